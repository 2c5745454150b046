/** Bundles as plain scripts, which Node compiles once and runs at many seats. */
import { join } from "node:path";
import type { Plugin } from "vite";
import { ROOT } from "../paths.ts";
import { bundle } from "./bundles.ts";

/** A script cannot import or await, so the page gives it `importScript` and it becomes an async function. */
export function asScript(module: string): string {
  const body = module
    .replaceAll(/\bawait import\(|= import\(/g, (call) => call.replace("import(", "importScript("))
    .replace(/^export default /m, "return ");
  return `(async () => {"use strict"; ${body}\n})()`;
}

export async function bundleScript(entry: string, plugins: Plugin[] = []): Promise<string> {
  const { code } = await bundle(
    {
      write: false,
      minify: false,
      lib: { entry, formats: ["es"] },
      rolldownOptions: { output: { keepNames: true, codeSplitting: false } },
    },
    { plugins, resolve: { alias: { handlebars: join(ROOT, "node_modules/handlebars/dist/cjs/handlebars.js") } } },
  );
  return asScript(code);
}
