import type { TableOptions } from "../../../table/server/start.ts";

/** What a test is given, in Node and in a browser alike. */
export interface FixturesOf<Table, Seat> {
  /** Set with `test.use({ world: { ... } })`. By default, the ready scene. */
  world: TableOptions;
  table: Table;
  gm: Seat;
  gm2: Seat;
  player: Seat;
  player2: Seat;
}

/** A world in which the GM answers for NPCs, so that a test can look at each step. */
export const NPCS_WAIT = { settings: { "in-nomine.npcsAnswer": false } };
