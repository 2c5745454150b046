import { test as base, beforeAll, expect as plainExpect, onTestFinished } from "vitest";
import type { TableOptions } from "../../../table/server/start.ts";
import { SEATS } from "../../../table/shared/protocol.ts";
import { MATCHERS } from "./matchers.ts";
import { type Options, type Seat, Table } from "./table.ts";
import type { FixturesOf } from "../../play/support/worlds.ts";

type Fixtures = FixturesOf<Table, Seat>;

const ON_V13 = " (on v13)";

/** By file or group. Vitest's own overrides would outlast a file, since files share this module. */
const worlds = new WeakMap<object, TableOptions>();
const worldOf = (task): TableOptions =>
  worlds.get(task) ?? (task === task.file ? {} : worldOf(task.suite ?? task.file));

let tableInUse: Table;

/** Opens a table for the rest of a test, which any error at any of its seats fails. */
export function openTable(options: Options): Table {
  const table = (tableInUse = new Table(options));
  onTestFinished(async (context) => {
    // Vitest keeps each test's context to the end of the run, and a seat is megabytes.
    for (const name of ["table", ...Object.keys(SEATS)]) Reflect.deleteProperty(context, name);
    await table.close();
    if (table.errors.length) throw new Error(`There were errors at the seats:\n${table.errors.join("\n")}`);
  });
  return table;
}

/** As Playwright's `expect.poll`, by the clock of the table that was opened last. */
function poll(read: () => unknown, { message }: { message?: string } = {}, isNot = false) {
  async function waitFor(matcher: string | symbol, ...args: unknown[]): Promise<void> {
    const check = async () => {
      const assertion = plainExpect(await read(), message);
      (isNot ? assertion.not : assertion)[matcher](...args);
      return true;
    };
    if (!(await tableInUse.comesTrue(() => check().catch(() => false)))) await check();
  }
  const get = (_, name) => (name === "not" ? poll(read, { message }, true) : waitFor.bind(null, name));
  return new Proxy({}, { get });
}

plainExpect.extend(MATCHERS);
const expect = Object.assign((...args: Parameters<typeof plainExpect>) => plainExpect(...args), plainExpect, { poll });

const seated = base.extend<Fixtures>({
  world: ({ task }, use) => use(worldOf(task)),
  table: ({ world, task }, use) => use(openTable({ ...(task.name.endsWith(ON_V13) && { generation: 13 }), ...world })),
  gm: async ({ table }, use) => use(await table.sit("gm")),
  gm2: async ({ table }, use) => use(await table.sit("gm2")),
  player: async ({ table }, use) => use(await table.sit("player")),
  player2: async ({ table }, use) => use(await table.sit("player2")),
});

type Body = (fixtures: Fixtures) => unknown;

/**
 * Each test has a world of its own. Only the seats that it names are taken, and any error at any seat fails it.
 * One with `@v13` in its title runs on both generations, unless `FOUNDRY_GENERATION` names one.
 */
export function test(title: string, body: Body, timeout?: number): void {
  seated(title, body, timeout);
  if (title.includes("@v13") && !process.env.FOUNDRY_GENERATION) seated(title + ON_V13, body, timeout);
}

test.use = ({ world }: Pick<Fixtures, "world">) => beforeAll(({}, suite) => void worlds.set(suite, world));
/** Skips the rest of a file or group on one generation. */
test.skipOn = (generation: number, why: string) =>
  seated.beforeEach(({ table, skip }) => skip(table.generation === generation, why));
test.describe = seated.describe;
test.beforeEach = (body: Body) => seated.beforeEach(body);
test.afterEach = (body: Body) => seated.afterEach(body);

export { expect, type Seat, type Table };
