import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, type BuildEnvironmentOptions, type InlineConfig, type Plugin } from "vite";
import { DIST, ROOT, SYSTEM, SYSTEM_ID } from "../paths.ts";
import { run } from "../programs.ts";

/** Returns the entry's chunk. */
export async function bundle(options: BuildEnvironmentOptions, more: Pick<InlineConfig, "plugins" | "resolve"> = {}) {
  const result = await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    ...more,
    build: { target: "es2023", reportCompressedSize: false, ...options },
  });
  const [built] = [result].flat();
  if (!built || !("output" in built)) throw new Error("Vite wrote no bundle.");
  return built.output[0];
}

/** Library mode keeps chunk addresses relative, so that they are found in the system's folder under any route prefix. */
export async function bundleSystem(outDir = SYSTEM, plugins: Plugin[] = []): Promise<void> {
  const options: BuildEnvironmentOptions = {
    outDir,
    emptyOutDir: false,
    sourcemap: true,
    lib: { entry: "src/main.ts", formats: ["es"] },
    rolldownOptions: {
      preserveEntrySignatures: "allow-extension",
      output: {
        // Foundry revives rolls, remembers sheets and names hooks by class. Function names are left to the source maps.
        minify: {
          compress: { keepNames: { class: true, function: false } },
          mangle: { keepNames: { class: true, function: false } },
          codegen: { removeWhitespace: true },
        },
        comments: false,
        // One file of start-up code compresses better than several.
        codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] },
        entryFileNames: "start-[hash].js",
        chunkFileNames: "[name]-[hash].js",
      },
    },
  };
  const { fileName: start } = await bundle(options, { plugins });
  // Were the manifest's module loaded with a query string, a chunk that imported it would run it a second time.
  writeFileSync(join(outDir, `${SYSTEM_ID}.js`), `import "./${start}";\n`);
}

export async function bundleRules(): Promise<void> {
  await bundle({
    outDir: join(DIST, "rules"),
    minify: false,
    lib: { entry: "src/api.ts", formats: ["es"], fileName: () => "index.js" },
  });
}

export function declareRules(): void {
  const folder = join(DIST, "rules");
  const emit = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--rootDir", "src", "--outDir", folder];
  if (!run("tsc", ["--project", "tsconfig.rules.json", ...emit])) throw new Error("The rules API has type errors.");
  renameSync(join(folder, "api.d.ts"), join(folder, "index.d.ts"));
}

/** The `in-nomine` command, which must run in an installed package, where there is no TypeScript. */
export async function bundleCommand(): Promise<void> {
  await bundle({ outDir: join(DIST, "cli"), ssr: "tools/cli/index.ts" });
}
