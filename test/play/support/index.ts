import { test as base, expect } from "@playwright/test";
import type { Seat } from "./seat.ts";
import { Table } from "./table.ts";
import { Venue } from "./venue.ts";
import type { FixturesOf } from "./worlds.ts";

type Fixtures = FixturesOf<Table, Seat>;

/** Each test has a world of its own. Only the seats that it names are taken, and any error on any page fails it. */
export const test = base.extend<Fixtures, { venue: Venue }>({
  world: [{}, { option: true }],
  venue: [
    async ({ browser }, use) => {
      const venue = await Venue.open(browser);
      await use(venue);
      await venue.close();
    },
    { scope: "worker" },
  ],
  // Playwright's own sum of all that `test.use` says about a new page.
  async table({ browser, venue, world, _combinedContextOptions: pageOptions }, use) {
    await venue.expectPages(pageOptions);
    // The venue's pages have cached the usual build.
    const isApart = process.env.FRESH_PAGES || world.systemDir || world.tableDir || world.port;
    const table = await Table.open(isApart ? browser : venue, world);
    await use(table);
    await table.close();
    expect(table.errors, "errors on the seats' pages").toEqual([]);
  },
  gm: async ({ table }, use) => use(await table.sit("gm")),
  gm2: async ({ table }, use) => use(await table.sit("gm2")),
  player: async ({ table }, use) => use(await table.sit("player")),
  player2: async ({ table }, use) => use(await table.sit("player2")),
});

export { expect, Table, type Seat };
