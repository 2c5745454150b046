/** What the GM takes off the fight board is kept for a while, so that it can be put back. */
import { Refusal } from "../../platform/notify.ts";
import { saveSetting, setting } from "../../platform/settings.ts";
import type { ActRecord } from "../history/acts.ts";
import { fightAt, findFight, storeFight, withEntrant } from "./fights.ts";
import { isOpen } from "./plea-notices.ts";
import type { Entrant, Fight, Removal } from "./state.ts";

const MAX_REMOVALS = 5;

export type Pairing = Extract<Removal, { parted: Fight[] }>;

const isUndone = (removal: Removal) => "parted" in removal && removal.undone;

/** Call before the thing is removed. A second try replaces the first, and what was undone can no longer be redone. */
export function keepRemoval(removal: Removal): Promise<void> {
  const others = setting("removals").filter((each) => each.id !== removal.id && !isUndone(each));
  return saveSetting("removals", [...others, removal].slice(-MAX_REMOVALS));
}

/** The player was told that their open requests had lapsed. */
export const returning = (entrant: Entrant): Entrant => ({
  ...entrant,
  pleas: entrant.pleas.filter((plea) => !isOpen(plea)),
});

/** The fight with the thing back in it, unless that is there already. */
function restored(removal: Exclude<Removal, Pairing>): Fight | undefined {
  if ("ended" in removal)
    return findFight(removal.fight) ? undefined : { ...removal.ended, entrants: removal.ended.entrants.map(returning) };
  const { who, edge } = removal;
  const fight = fightAt(removal.fight);
  const there = fight.entrants.find(({ target }) => target.actor === who.target.actor);
  if (!edge) return there ? undefined : { ...fight, entrants: [...fight.entrants, returning(who)] };
  if (!there) throw new Refusal("Fight.notInIt");
  if (there.edges.some(({ id }) => id === edge.id)) return undefined;
  return withEntrant(fight, there.id, { edges: [...there.edges, edge] });
}

/** The last thing removed that has somewhere to go back to. */
export const lastRemoval = (): Removal | undefined =>
  setting("removals").findLast((removal) => ("who" in removal ? findFight(removal.fight) : !isUndone(removal)));

/** The pairing that was undone last, while its melee is on the board. */
export const undonePairing = (): Removal | undefined =>
  setting("removals").find((removal) => isUndone(removal) && findFight(removal.fight));

async function putBack(removal: Exclude<Removal, Pairing>): Promise<void> {
  const fight = restored(removal);
  if (fight) await storeFight(fight);
  await saveSetting(
    "removals",
    setting("removals").filter(({ id }) => id !== removal.id),
  );
}

export function removalAct(key: string): ActRecord | undefined {
  const removal = setting("removals").find(({ id }) => id === key);
  return removal && !("parted" in removal) ? { strike: async ({ struck }) => struck && putBack(removal) } : undefined;
}
