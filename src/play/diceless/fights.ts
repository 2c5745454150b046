/** Reads fights: the stored entrants, joined to their actors as these are now. */
import type { Target } from "../../models/cards/target.ts";
import { type Character, characterAt } from "../../models/documents.ts";
import { Refusal } from "../../platform/notify.ts";
import { saveSetting, setting } from "../../platform/settings.ts";
import { OUT } from "../../rules/diceless/damage.ts";
import { foldFights } from "../../rules/diceless/fight-log.ts";
import {
  countedEdges,
  FIGHT_SIDES,
  type Fighter,
  isContested,
  otherSide,
  outIn,
  ratingLines,
  standing,
} from "../../rules/diceless/fight.ts";
import type { Stats } from "../../rules/diceless/stats.ts";
import { type Realm, REALMS, sum, tabulate, total } from "../../rules/vocabulary.ts";
import { BARE_HANDS, isAttackItem, namesOf } from "../attacks/attack.ts";
import { hostsOf, mindOf, statsOf } from "../characters/acting.ts";
import type { EffectLine } from "../rolls/effect-lines.ts";
import { type Figure, linesFor } from "../rolls/modifiers.ts";
import { targetOf, tokenOf } from "../characters/identity.ts";
import { showPleas } from "./plea-notices.ts";
import type { Entrant, Fight, FightStep } from "./state.ts";

export const MAX_FIGHTS = 50;

/** An entrant who is there. One who is `out`, by damage in that realm, is at the last level whichever realm this is. */
export type Participant = Entrant &
  Required<Fighter> & { actor: Character; stats: Stats; figure: Figure; lines: EffectLine[]; out?: Realm };

export const findFight = (id: string): Fight | undefined => setting("fights").find((fight) => fight.id === id);

export function fightAt(id: string): Fight {
  const fight = findFight(id);
  if (!fight) throw new Refusal("Fight.gone");
  return fight;
}

export function entrantIn(fight: Fight, id: string): Entrant {
  const entrant = fight.entrants.find((each) => each.id === id);
  if (!entrant) throw new Refusal("Fight.notInIt");
  return entrant;
}

/** Changes the fights that are kept for putting back, so that they come back true. */
export async function amendRemoved(change: (fight: Fight) => Fight): Promise<void> {
  const before = setting("removals");
  const after = before.map((removal) => ({
    ...removal,
    ...("ended" in removal && { ended: change(removal.ended) }),
    ...("parted" in removal && { parted: removal.parted.map(change) }),
  }));
  if (JSON.stringify(after) !== JSON.stringify(before)) await saveSetting("removals", after);
}

/** For the referee. A fight that can be put back is kept as it was when it left the board. */
export async function storeFights(fights: Fight[]): Promise<void> {
  if (fights.length > MAX_FIGHTS) throw new Refusal("Fight.tooManyFights", { max: MAX_FIGHTS });
  const [before, now] = [setting("fights"), foldFights(fights)];
  const leaving = [...fights, ...before].filter(({ id }) => now.every((fight) => fight.id !== id));
  if (leaving.length) await amendRemoved((kept) => leaving.find(({ id }) => id === kept.id) ?? kept);
  await saveSetting("fights", now);
  await showPleas(before, now);
}

/** A fight, marked as the one that was changed last. */
export const touch = (fight: Fight): Fight => ({
  ...fight,
  touched: Math.max(0, ...setting("fights").map(({ touched }) => touched)) + 1,
});

export function storeFight(changed: Fight): Promise<void> {
  const all = setting("fights");
  const index = all.findIndex(({ id }) => id === changed.id);
  const fight = touch(changed);
  return storeFights(index < 0 ? [...all, fight] : all.with(index, fight));
}

/** A step has its id before it is played, so that a trigger can fire ahead of it. */
export const nextStepId = ({ id, played }: Fight): string => `${id}-${played + 1}`;

export const lastStep = ({ steps }: Fight): FightStep | undefined => steps.findLast(({ undone }) => !undone);

export const withEntrant = (fight: Fight, id: string, change: Partial<Entrant>): Fight => ({
  ...fight,
  entrants: fight.entrants.map((entrant) => (entrant.id === id ? { ...entrant, ...change } : entrant)),
});

/** A target as it is now: its vessel, its name and whether it is hidden may all have changed. */
function current(actor: Character, target: Target): Target {
  const token = tokenOf(target);
  return token ? targetOf(actor, token) : { ...targetOf(actor), token: "", body: actor.system.wornId };
}

/** Every name of the weapon that counts for a fighter. */
function wieldedBy(actor: Character, { edges }: Entrant, realm: Realm): string[] {
  const name = countedEdges(edges, realm).find(({ weapon }) => weapon)?.name;
  if (name === undefined) return realm === "corporeal" ? BARE_HANDS : [];
  const item: unknown = actor.items.getName(name) ?? mindOf(actor).items.getName(name);
  return isAttackItem(item) ? namesOf(item) : [name];
}

/** An entrant, joined to their actor as that is now. */
export function participantIn(realm: Realm, entrant: Entrant, actor: Character): Participant {
  const target = current(actor, entrant.target);
  const stats = statsOf(actor, target);
  const wielded = wieldedBy(actor, entrant, realm);
  const figure: Figure = {
    kind: "rating",
    actor: mindOf(actor),
    through: actor,
    base: ratingLines(stats, realm),
    wielded,
  };
  const lines: EffectLine[] = linesFor(figure, { claims: entrant.claims });
  const levels = tabulate(REALMS, (each) => actor.system.damageIn(each, target.body));
  const out = outIn(realm, levels, actor.system.body(target.body)?.dead ?? false, entrant.fightsOn);
  const rating = total(lines) + sum(countedEdges(entrant.edges, realm).map(({ value }) => value));
  const once = total(lines.filter(({ effect }) => effect));
  const ruling = out ? null : entrant.ruling;
  return {
    ...entrant,
    target,
    actor,
    stats,
    figure,
    lines,
    out,
    level: out ? OUT : levels[realm],
    rating,
    once,
    ruling,
  };
}

/** Those who have neither broken off nor been deleted. */
export const participants = ({ entrants, realm }: Fight): Participant[] =>
  entrants.flatMap((entrant) => {
    const actor = characterAt(entrant.target.actor);
    return actor && !entrant.fled ? participantIn(realm, entrant, actor) : [];
  });

/** The Essence that someone's next step will cost. */
export const essenceDue = ({ essence, edges }: Pick<Entrant, "essence" | "edges">, realm: Realm): number =>
  essence + sum(countedEdges(edges, realm).map(({ cost }) => cost));

/** Why the next step cannot be played, if it cannot. */
export function obstacle(fight: Fight): Refusal | undefined {
  const lost = fight.entrants.find(({ target, fled }) => !fled && !characterAt(target.actor));
  if (lost) return new Refusal("Fight.deleted", { name: lost.target });
  if (FIGHT_SIDES.some((side) => fight.entrants.every((entrant) => entrant.side !== side))) {
    return new Refusal("Fight.emptySide");
  }
  const present = participants(fight);
  if (!isContested(present)) return new Refusal("Fight.isOver");
  for (const who of FIGHT_SIDES.flatMap((side) => standing(present, side))) {
    const name = who.target;
    if (fight.realm === "corporeal" && !who.actor.system.body(who.target.body))
      return new Refusal("Fight.noBody", { name });
    if (fight.realm === "corporeal" && who.actor.system.isInForm(name.body))
      return new Refusal("Form.unwoundable", { name });
    const [needed, held] = [essenceDue(who, fight.realm), mindOf(who.actor).system.essence.value];
    if (needed > held) return new Refusal("Refusal.essence", { name, needed, held });
  }
  return undefined;
}

/** The fights that a character is standing in, as far as their player may know. */
export const fightsOf = (actor: Character): { fight: Fight; who: Participant; foes: Target[] }[] =>
  setting("fights").flatMap((fight) => {
    const bodies = [actor, ...hostsOf(actor)].map(({ uuid }) => uuid);
    if (fight.secret || fight.entrants.every(({ target }) => !bodies.includes(target.actor))) return [];
    const present = participants(fight);
    const who = present.find((each) => bodies.includes(each.actor.uuid) && each.level < OUT);
    if (!who || !isContested(present)) return [];
    return { fight, who, foes: standing(present, otherSide(who.side)).map(({ target }) => target) };
  });
