import { type PartialHouseRules, withDefaults } from "../house-rules.ts";
import { sum, type Modifier, type Realm, REALMS, type WeaponClass } from "../vocabulary.ts";
import { OUT, clampLevel } from "./damage.ts";
import { resolveMatch, type MatchResult } from "./match.ts";
import type { Stat, Stats } from "./stats.ts";

export const FIGHT_SIDES = [0, 1] as const;
export type FightSide = (typeof FIGHT_SIDES)[number];
export const otherSide = (side: FightSide): FightSide => (side === 0 ? 1 : 0);

/** What a weapon is suggested to add to a rating. Ruling: a Song or attunement with no attack of its own counts as light. */
export const suggestedBonus = (weapon: WeaponClass | undefined, houseRules?: PartialHouseRules): number =>
  withDefaults(houseRules).diceless.weapon[weapon ?? "light"];

/** Ruling: a weapon that wounds a body counts only in a corporeal fight. */
export const suitsFight = ({ corporeal }: { corporeal?: boolean }, realm: Realm): boolean =>
  !corporeal || realm === "corporeal";

/** Ruling: a rating counts one weapon, the best. A Song that attacks is a weapon, and anything else adds to it. */
export function countedEdges<Edge extends { value: number; weapon: boolean; corporeal?: boolean }>(
  edges: readonly Edge[],
  realm: Realm,
): Edge[] {
  const suited = edges.filter((edge) => suitsFight(edge, realm));
  const [best] = suited.filter(({ weapon }) => weapon).toSorted((a, b) => b.value - a.value);
  return suited.filter((edge) => !edge.weapon || edge === best);
}

/**
 * Ruling: whoever is at 4 in any realm is out, unless the GM has them fight on, and a dead body is at 4.
 * Gives the realm that puts them out.
 */
export function outIn(
  realm: Realm,
  levels: Record<Realm, number>,
  dead: boolean,
  fightsOn: boolean,
): Realm | undefined {
  const realms = fightsOn ? [realm] : [realm, ...REALMS];
  return realms.find((each) => levels[each] === OUT || (dead && each === "corporeal"));
}

/** Ruling: in a step everyone standing uses Action and the realm's Forces. */
export const statsUsedIn = (realm: Realm): Stat[] => ["action", realm];

/** Ruling: in a step everyone who fights is attacked by all who fight on the other side. */
export const foesIn = <Who extends { side: FightSide; used: readonly Stat[] }>(step: readonly Who[], who: Who): Who[] =>
  step.filter(({ side, used }) => who.used.length && used.length && side !== who.side);

export type Fighter = {
  side: FightSide;
  /** The combat rating, weapons and Songs included. */
  rating: number;
  /** The part of the rating that comes of effects for one use, which the next step uses up. */
  once?: number;
  /** Damage in the realm fought in. */
  level: number;
  /** Each adds 1 to the rating, for the next step only. */
  essence?: number;
  /** The GM has picked others to take this side's blows, for as long as any of them stands. */
  covered?: boolean;
  /** The level that the GM gives this fighter after the next step, whatever the rule says. */
  ruling?: number | null;
};

export type Balance = { ratings: [number, number]; ahead: FightSide | null; gap: number };

export const ratingLines = (stats: Stats, realm: Realm): Modifier[] => [
  { source: "action", value: stats.action },
  { source: realm, value: stats[realm] },
];

export const standing = <Who extends Fighter>(fighters: readonly Who[], side: FightSide): Who[] =>
  fighters.filter((fighter) => fighter.side === side && fighter.level < OUT);

/** A fight needs someone standing on each side. */
export const isContested = (fighters: readonly Fighter[]): boolean =>
  FIGHT_SIDES.every((side) => standing(fighters, side).length > 0);

export function balance(fighters: readonly Fighter[], houseRules?: PartialHouseRules): Balance {
  const rate = (side: FightSide) => sum(standing(fighters, side).map(({ rating, essence = 0 }) => rating + essence));
  const [first, second] = [rate(0), rate(1)];
  const smallerSide = Math.max(1, Math.min(standing(fighters, 0).length, standing(fighters, 1).length));
  const sharedAmong = withDefaults(houseRules).diceless.meleeGap === "perFighter" ? smallerSide : 1;
  return {
    ratings: [first, second],
    ahead: first === second ? null : first > second ? 0 : 1,
    gap: Math.ceil(Math.abs(first - second) / sharedAmong),
  };
}

/** A fighter without what counts for one step only. */
const spent = <Who extends Fighter>(fighter: Who): Who => ({
  ...fighter,
  rating: fighter.rating - (fighter.once ?? 0),
  once: 0,
  essence: 0,
});

/**
 * One step. The side behind takes a level; then each fighter ahead takes one, if that leaves them at least the gap
 * below the worst-hurt opponent. The step uses up Essence, effects for one use and the GM's rulings.
 */
export function playStep<Who extends Fighter>(fighters: readonly Who[], houseRules?: PartialHouseRules): Who[] {
  const { ahead, gap } = balance(fighters, houseRules);
  const hit = new Set<Fighter>();
  const after = (fighter: Fighter) => clampLevel(fighter.ruling ?? fighter.level + Number(hit.has(fighter)));
  if (ahead !== null && isContested(fighters)) {
    const behind = standing(fighters, otherSide(ahead));
    const exposed = behind.filter((fighter) => !fighter.covered);
    for (const fighter of exposed.length > 0 ? exposed : behind) hit.add(fighter);
    const worst = Math.max(...behind.map(after));
    for (const fighter of standing(fighters, ahead)) if (fighter.level + 1 <= worst - gap) hit.add(fighter);
  }
  return fighters.map((fighter) => ({ ...spent(fighter), level: after(fighter), ruling: null }));
}

/** How far one press of a button takes a fight. An exchange is as many steps as the gap. */
export const PACES = ["step", "exchange", "end"] as const;
export type Pace = (typeof PACES)[number];

/** Everyone's state after each step. An exchange stops early when someone drops or the lead changes. */
export function playSteps<Who extends Fighter>(
  fighters: readonly Who[],
  pace: Pace,
  houseRules?: PartialHouseRules,
): Who[][] {
  const start = balance(fighters, houseRules);
  const steps: Who[][] = [];
  for (let before = fighters; isContested(before);) {
    const after = playStep(before, houseRules);
    steps.push(after);
    const { ahead } = balance(after);
    const dropped = after.some(({ level }, index) => level === OUT && before[index]?.level !== OUT);
    const exchangeOver = dropped || ahead !== start.ahead || steps.length >= start.gap;
    if (pace === "step" || ahead === null || (pace === "exchange" && exchangeOver)) break;
    before = after;
  }
  return steps;
}

export type Forecast<Who> = { winner: FightSide | null; steps: number; fighters: readonly Who[] };

/** Where the same steps lead from present wounds, if nothing changes. With no winner, it ends in stalemate. */
export function forecast<Who extends Fighter>(fighters: readonly Who[], houseRules?: PartialHouseRules): Forecast<Who> {
  const steps = playSteps(fighters, "end", houseRules);
  const end = steps.at(-1) ?? fighters;
  const winner = isContested(end) ? undefined : FIGHT_SIDES.find((side) => standing(end, side).length > 0);
  return { winner: winner ?? null, steps: steps.length, fighters: end };
}

const MARGINS = ["narrowly", "clearly", "decisively", "overwhelmingly"] as const;

/** How decisively a side wins: by its lasting lead, which is how many levels less hurt it ends. */
export function decisiveness(
  fighters: readonly Fighter[],
  winner: FightSide,
  houseRules?: PartialHouseRules,
): (typeof MARGINS)[number] {
  const { ahead, gap } = balance(fighters.map(spent), houseRules);
  return MARGINS[Math.min(ahead === winner ? gap : 1, OUT) - 1] ?? "narrowly";
}

/** To break off, beat the highest opposing value of the stat that the GM allows. */
export const breakOff = (value: number, opposing: readonly number[]): MatchResult =>
  resolveMatch(value, Math.max(0, ...opposing));

export type FightOutcome = { winner: FightSide | null; levels: [number, number] };

/** The forecast for two unhurt sides, each given as its members' combat ratings. */
export function dicelessFight(
  { sides }: { sides: readonly [readonly number[], readonly number[]] },
  houseRules?: PartialHouseRules,
): FightOutcome {
  const fighters = FIGHT_SIDES.flatMap((side) => sides[side].map((rating) => ({ side, rating, level: 0 })));
  const end = forecast(fighters, houseRules);
  const level = (side: FightSide) => end.fighters.find((fighter) => fighter.side === side)?.level ?? 0;
  return { winner: end.winner, levels: [level(0), level(1)] };
}
