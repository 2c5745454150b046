/** Several of the GM's characters attack together. Each blow is its own roll, on one card for each target. */
import { translate } from "../../models/cards/phrase.ts";
import type { Target } from "../../models/cards/target.ts";
import type { Card } from "../../models/documents.ts";
import { Refusal, warn } from "../../platform/notify.ts";
import { t } from "../../platform/text.ts";
import { shareOut } from "../../rules/volley.ts";
import { distinctBodies, sameBody } from "../characters/identity.ts";
import { characterOf, selected, targeted, withinReach } from "../characters/targets.ts";
import { requireDice, requireGM } from "../referee/guards.ts";
import { enqueueRoll, hindrance, type RollOptions } from "../rolls/rolls.ts";
import { armsOf, usualArm } from "./arms.ts";
import {
  type AttackOptions,
  type AttackSource,
  planBlows,
  postAttacks,
  rollAttack,
  type RolledCard,
} from "./attack.ts";
import { foesOf, isAlive, isNpc } from "./foes.ts";
import { aimedAt, reaches, yardsTo } from "./ground.ts";
import { inTurnOrder, npcsActingNext } from "./turns.ts";

export const MAX_ATTACKERS = 50;

/** One attacker's part in a volley. */
export interface Order {
  attacker: Target;
  source: AttackSource;
  target: Target;
  shots: number;
  options: RollOptions;
}

/** The NPCs who act next, unless the GM has selected several, or someone else. Choosing a row of the tracker selects one. */
export function unselectedVolley(): Target[] {
  const [next, chosen] = [npcsActingNext(), selected()];
  return chosen.length < 2 && chosen.every((one) => next.some((each) => sameBody(each, one))) ? next : [];
}

/** Who attacks whom, where the GM has not said: the selected NPCs, at those targeted or else at their foes. */
export function volleySides(named?: Target[], aim = targeted()) {
  const chosen = named ?? selected();
  const attackers = distinctBodies(named ?? inTurnOrder(chosen.some(isNpc) ? chosen.filter(isNpc) : chosen));
  const others = (some: Target[]) =>
    distinctBodies(some).filter((each) => !attackers.some((one) => sameBody(one, each)));
  const party = withinReach().filter((each) => !isNpc(each) && isAlive(each) && !each.hidden);
  const foes = attackers[0] ? foesOf(attackers[0]) : party;
  return { attackers, targets: [aim, chosen, foes].map(others).find(({ length }) => length) ?? [] };
}

export const npcsInReach = (): Target[] => distinctBodies(withinReach()).filter((each) => isNpc(each) && isAlive(each));

/** A weapon and a target for each attacker. One who is stunned or dead holds fire, and one who reaches nobody faces the nearest. */
export function muster(attackers: Target[], targets: Target[]) {
  const rows = attackers.map((attacker) => {
    const arms = armsOf(characterOf(attacker));
    const offered = hindrance(characterOf(attacker), attacker.body) ? [] : targets;
    const choices = offered.map((target) => {
      const arm = usualArm(arms, attacker, target);
      const isReached = Boolean(arms[arm] && reaches(arms[arm], attacker, target));
      return { target, arm, isReached, yards: yardsTo(attacker, target) ?? 0 };
    });
    return { attacker, arms, choices };
  });
  const shares = shareOut(rows.map(({ choices }) => choices.map((each) => (each.isReached ? each.yards : Infinity))));
  return rows.map(({ attacker, arms, choices }, row) => {
    const choice = choices[shares[row] ?? -1] ?? choices.toSorted((a, b) => a.yards - b.yards)[0];
    return { attacker, arms, target: choice?.target, arm: choice?.arm ?? usualArm(arms, attacker) };
  });
}

const optionsOf = ({ attacker, source, target, shots, options }: Order): AttackOptions => ({
  ...options,
  attacker: source.from ? undefined : attacker,
  ...aimedAt(source.profile, Array<Target>(source.profile.area ? 1 : shots).fill(target)),
});

export function requireFewEnough({ length }: unknown[]): void {
  if (length > MAX_ATTACKERS) throw new Refusal("Volley.tooMany", { max: MAX_ATTACKERS });
}

/** Each attacker's blows with their modifiers, and why any is left out. Or a refusal that names whoever cannot attack. */
export function planVolley(orders: Order[]) {
  if (!orders.length) throw new Refusal("Volley.nobody");
  requireFewEnough(orders);
  const near = orders.filter(({ source, attacker, target }) => reaches(source, attacker, target));
  const leftOut = orders
    .filter((order) => !near.includes(order))
    .map(({ attacker: name, source, target }) => t("Volley.leftOut", { name, target, what: translate(source.title) }))
    .join(" ");
  if (!near.length) throw new Refusal("Phrase.name", { name: leftOut });
  const plans = near.map((order) => {
    const { source, shots } = order;
    try {
      if (source.profile.area && shots > 1) throw new Refusal("Refusal.tooManyShots", { max: 1, shots });
      return { ...planBlows(source, optionsOf(order)), ...order };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      throw new Refusal("Volley.cannot", { name: order.attacker, why: error.message });
    }
  });
  return { plans, leftOut };
}

/** Blows of one realm at one target share a card. A blast has its own. */
const sharesCard = (a: Order, b: Order) =>
  sameBody(a.target, b.target) && a.source.realm === b.source.realm && !a.source.profile.area && !b.source.profile.area;

/** Nothing is rolled unless everyone within reach can attack, and nothing is posted or paid until all have rolled. */
export const volley = (orders: Order[]): Promise<Card<"attack">[]> =>
  enqueueRoll(async () => {
    requireGM();
    requireDice();
    const { plans, leftOut } = planVolley(orders);
    const rolled: (RolledCard & { order: Order })[] = [];
    for (const order of plans) {
      const attack = await rollAttack(order.source, optionsOf(order));
      const shared = rolled.find((card) => sharesCard(card.order, order));
      if (attack && shared) shared.parts.push(attack);
      else if (attack) rolled.push({ order, parts: [attack], options: order.options });
    }
    const cards = await postAttacks(rolled);
    if (leftOut) warn("Phrase.name", { name: leftOut });
    for (const [index, { order }] of rolled.entries())
      if (!cards[index]) warn("Volley.lost", { name: order.target }, true);
    return cards.filter((card) => card !== undefined);
  });
