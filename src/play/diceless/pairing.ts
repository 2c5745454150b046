/** Pairing a melee off into smaller fights. */
import { Refusal } from "../../platform/notify.ts";
import { saveSetting, setting } from "../../platform/settings.ts";
import { canPairOff, pairOff } from "../../rules/diceless/pairing.ts";
import { yardsTo } from "../attacks/ground.ts";
import type { ActRecord } from "../history/acts.ts";
import { requireDiceless } from "../referee/guards.ts";
import { forGM, type RequestContext } from "../referee/requests.ts";
import { finishSteps } from "./apply-step.ts";
import { fightAt, findFight, MAX_FIGHTS, participants, storeFights, touch } from "./fights.ts";
import { keepRemoval, type Pairing, returning } from "./removals.ts";
import { dropHeldStep, newFight } from "./roster.ts";
import type { Entrant, Fight } from "./state.ts";

const isSame = (a: Entrant, b: Entrant) => a.target.actor === b.target.actor;

/** The melee, with whoever is in none of the other fights, and then those. */
function partInto(melee: Fight, others: Fight[]): Fight[] {
  const moved = others.flatMap(({ entrants }) => entrants);
  return [{ ...melee, entrants: melee.entrants.filter((entrant) => !moved.includes(entrant)) }, ...others];
}

const storeParted = (melee: Fight, parted: Fight[]) =>
  storeFights(setting("fights").flatMap((fight) => (fight.id === melee.id ? parted : fight)));

/** The melee goes on as the first of the fights, with its steps so far and with whoever is out or has fled. */
async function pairFightOff({ fight: id }: { fight: string }, { id: act }: RequestContext): Promise<void> {
  requireDiceless();
  await finishSteps();
  if (findFight(`${act}0`)) return;
  const melee = fightAt(id);
  const present = participants(melee);
  if (!canPairOff(present)) throw new Refusal("Fight.tooFewToPair");

  const groups = pairOff(present, (a, b) => yardsTo(a.target, b.target) ?? 0).slice(1);
  if (setting("fights").length + groups.length > MAX_FIGHTS)
    throw new Refusal("Fight.tooManyFights", { max: MAX_FIGHTS });
  const others = groups.map((group, index): Fight => ({
    ...newFight(`${act}${index}`, melee.realm),
    sprungIn: melee.secret ? [] : null,
    entrants: melee.entrants.filter((entrant) => group.some((who) => who.id === entrant.id)),
  }));
  const parted = partInto(melee, others);
  await dropHeldStep(melee);
  const order = melee.entrants.map((entrant) => entrant.id);
  await keepRemoval({ id: act, fight: id, parted, order });
  await storeParted(melee, parted);
}

/** Makes one melee again of the fights as they are now, or as they were when they left the board. Damage stays. */
async function rejoin({ parted, order }: Pairing): Promise<void> {
  const fights = parted.map((kept) => findFight(kept.id) ?? touch({ ...kept, entrants: kept.entrants.map(returning) }));
  const [first, ...others] = fights;
  if (!first) return;
  const place = ({ id }: Entrant) => (order.includes(id) ? order.indexOf(id) : order.length);
  const entrants = fights
    .flatMap((fight) => fight.entrants)
    .filter((entrant, index, all) => all.findIndex((each) => isSame(each, entrant)) === index)
    .sort((a, b) => place(a) - place(b));
  const melee = { ...first, entrants };
  for (const fight of fights) await dropHeldStep(fight);
  const rest = setting("fights").filter(({ id }) => others.every((other) => other.id !== id));
  await storeFights(findFight(melee.id) ? rest.map((each) => (each.id === melee.id ? melee : each)) : [...rest, melee]);
}

/** Parts the melee into the same fights again, with their steps. Whoever has joined it since stays in the first. */
async function partAgain({ fight: id, parted }: Pairing): Promise<void> {
  const melee = fightAt(id);
  const others = parted.slice(1).flatMap((kept) => {
    const entrants = melee.entrants.filter((entrant) => kept.entrants.some((each) => isSame(each, entrant)));
    return entrants.length ? { ...kept, entrants } : [];
  });
  await dropHeldStep(melee);
  await storeParted(melee, partInto(melee, others));
}

export function pairingAct(key: string): ActRecord | undefined {
  const pairing = setting("removals").find(({ id }) => id === key);
  if (!pairing || !("parted" in pairing)) return undefined;
  return {
    async strike({ struck: undone }) {
      if (Boolean(pairing.undone) === undone) return;
      await (undone ? rejoin(pairing) : partAgain(pairing));
      await saveSetting(
        "removals",
        setting("removals").map((removal) => (removal.id === key ? { ...removal, undone } : removal)),
      );
    },
  };
}

export const pairingRequests = { pairOff: forGM(pairFightOff) };
