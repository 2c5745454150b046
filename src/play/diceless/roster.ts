/** The referee's edits to a fight between steps: who is in it, and with what. */
import type { Target } from "../../models/cards/target.ts";
import { isItem } from "../../models/documents.ts";
import { Refusal } from "../../platform/notify.ts";
import { houseRules, setting } from "../../platform/settings.ts";
import { OUT } from "../../rules/diceless/damage.ts";
import { FIGHT_SIDES, type FightSide, suggestedBonus } from "../../rules/diceless/fight.ts";
import { oneOf } from "../../rules/input.ts";
import { type Realm, REALMS } from "../../rules/vocabulary.ts";
import type { AttackItem } from "../attacks/attack.ts";
import { mindOf } from "../characters/acting.ts";
import { characterOf } from "../characters/targets.ts";
import { requireDiceless, requireEssence, wholeNumber } from "../referee/guards.ts";
import { forGM, type RequestContext } from "../referee/requests.ts";
import { finishSteps } from "./apply-step.ts";
import {
  entrantIn,
  essenceDue,
  fightAt,
  findFight,
  nextStepId,
  storeFight,
  storeFights,
  withEntrant,
} from "./fights.ts";
import { keepRemoval } from "./removals.ts";
import type { Edge, Entrant, Fight } from "./state.ts";
import { fireTriggers, holdsOn, undoForTriggers } from "./triggers.ts";

const MAX_ENTRANTS = 100;
export const MAX_EDGE = 99;

export const MAX_NAME = 100;

/** Something to add to a rating. Its `cost` in Essence is charged once. */
export type NewEdge = Pick<Edge, "name" | "value" | "cost" | "corporeal"> & { weapon?: boolean };
export type Newcomer = { target: Target; side: FightSide };
export type EntrantAt = { fight: string; entrant: string };

type StartFightRequest = { fight: string; name?: string; realm?: Realm; newcomers?: Newcomer[] };

type EditFightRequest = { fight: string; change: Partial<Pick<Fight, "name" | "realm" | "secret">> };

type EditEntrantRequest = EntrantAt & {
  change: Partial<Pick<Entrant, "side" | "claims" | "essence" | "covered" | "ruling" | "fightsOn"> & { fled: false }>;
};

export const isArm = (item: unknown): item is AttackItem => isItem(item, "weapon", "song", "attunement");

/** What an item is suggested to add. */
export function edgeOf({ name, system }: AttackItem, rules = houseRules()): NewEdge {
  const weapon = !("attacks" in system) || system.attacks;
  const value = suggestedBonus(weapon ? system.profile.class : undefined, rules);
  const corporeal = weapon && (!("realm" in system) || system.realm === "corporeal");
  return { name, value, weapon, corporeal, cost: "attacks" in system ? system.essence : 0 };
}

export const heldEdge = (id: string, { name, value, cost, weapon = false, corporeal = false }: NewEdge): Edge => ({
  id,
  name,
  value,
  weapon,
  corporeal,
  cost,
  price: cost,
  paidIn: [],
});

function checkName(name: string): string {
  if (name.length > MAX_NAME) throw new Refusal("Fight.longName", { max: MAX_NAME });
  return name;
}

export const newFight = (id: string, realm: Realm = "corporeal", name = ""): Fight => ({
  id,
  name: checkName(name),
  realm: oneOf("realm", realm, REALMS),
  secret: false,
  sprungIn: null,
  entrants: [],
  steps: [],
  played: 0,
  touched: 0,
});

export const newEntrant = ({ target, side }: Newcomer): Entrant => ({
  id: foundry.utils.randomID(),
  target,
  side: oneOf("side", side, FIGHT_SIDES),
  edges: [],
  essence: 0,
  covered: false,
  ruling: null,
  fightsOn: false,
  fled: false,
  fledIn: [],
  pleas: [],
});

/** A fight with these added. Anyone already on that side stays as they are. */
export function joined(fight: Fight, newcomers: Newcomer[]): Fight {
  const entrants = [...fight.entrants];
  for (const { target, side } of newcomers) {
    characterOf(target);
    const there = entrants.find((entrant) => entrant.target.actor === target.actor);
    if (there && there.side !== side) throw new Refusal("Fight.bothSides", { name: target });
    if (!there) entrants.push(newEntrant({ target, side }));
  }
  if (entrants.length > MAX_ENTRANTS) throw new Refusal("Fight.tooMany", { max: MAX_ENTRANTS });
  return { ...fight, entrants };
}

async function startFight({ fight: id, name, realm, newcomers = [] }: StartFightRequest): Promise<void> {
  requireDiceless();
  if (!findFight(id)) await storeFight(joined(newFight(id, realm, name), newcomers));
}

async function editFight({ fight: id, change }: EditFightRequest): Promise<void> {
  const fight = fightAt(id);
  const { name = fight.name, realm = fight.realm, secret } = change;
  const sprungIn = secret === undefined ? fight.sprungIn : secret ? [] : null;
  // A step that was held up for a proviso would now be another step.
  if (realm !== fight.realm) await fireTriggers(nextStepId(fight), [], id);
  await storeFight({ ...fight, name: checkName(name), realm: oneOf("realm", realm, REALMS), sprungIn });
}

/** For a fight whose next step will now never be played: any trigger that holds that step up lets go. */
export async function dropHeldStep(fight: Fight): Promise<void> {
  if (holdsOn(fight.id).length) await undoForTriggers([nextStepId(fight)], true);
}

async function endFight({ fight: id }: { fight: string }, context: RequestContext): Promise<void> {
  await finishSteps();
  const fight = findFight(id);
  if (!fight) return;
  await dropHeldStep(fight);
  if (fight.entrants.length) await keepRemoval({ id: context.id, fight: id, ended: fight });
  await storeFights(setting("fights").filter((each) => each.id !== id));
}

const joinFight = async ({ fight, newcomers }: { fight: string; newcomers: Newcomer[] }): Promise<void> =>
  storeFight(joined(fightAt(fight), newcomers));

async function leaveFight({ fight: id, entrant }: EntrantAt, context: RequestContext): Promise<void> {
  const fight = fightAt(id);
  const who = fight.entrants.find((each) => each.id === entrant);
  if (who) await keepRemoval({ id: context.id, fight: id, who });
  await storeFight({ ...fight, entrants: fight.entrants.filter((each) => each.id !== entrant) });
}

/** Stores a change to an entrant, unless it promises more Essence than they hold. */
export async function amend(fight: Fight, entrant: Entrant, change: Partial<Entrant>): Promise<void> {
  const due = essenceDue({ ...entrant, ...change }, fight.realm);
  if (due > essenceDue(entrant, fight.realm)) requireEssence(mindOf(characterOf(entrant.target)), due);
  await storeFight(withEntrant(fight, entrant.id, change));
}

async function editEntrant({ fight: id, entrant, change }: EditEntrantRequest): Promise<void> {
  const fight = fightAt(id);
  wholeNumber("Fight.essence", change.essence ?? 0, 0, MAX_EDGE);
  wholeNumber("Damage.title", change.ruling ?? 0, 0, OUT);
  await amend(fight, entrantIn(fight, entrant), { ...change, ...(change.fled === false && { fledIn: [] }) });
}

async function addEdge(
  { fight: fightId, entrant, edge }: EntrantAt & { edge: NewEdge },
  { id }: RequestContext,
): Promise<void> {
  const fight = fightAt(fightId);
  const who = entrantIn(fight, entrant);
  if (!checkName(edge.name).trim()) throw new Refusal("Fight.edgeName");
  wholeNumber("Fight.adds", edge.value, -MAX_EDGE, MAX_EDGE);
  wholeNumber("Fight.cost", edge.cost, 0, MAX_EDGE);
  if (who.edges.every((each) => each.id !== id)) await amend(fight, who, { edges: [...who.edges, heldEdge(id, edge)] });
}

async function removeEdge(
  { fight: id, entrant, edge }: EntrantAt & { edge: string },
  context: RequestContext,
): Promise<void> {
  const fight = fightAt(id);
  const who = entrantIn(fight, entrant);
  const held = who.edges.find((each) => each.id === edge);
  if (held) await keepRemoval({ id: context.id, fight: id, who, edge: held });
  await amend(fight, who, { edges: who.edges.filter((each) => each.id !== edge) });
}

export const rosterRequests = {
  startFight: forGM(startFight),
  editFight: forGM(editFight),
  endFight: forGM(endFight),
  joinFight: forGM(joinFight),
  leaveFight: forGM(leaveFight),
  editEntrant: forGM(editEntrant),
  addEdge: forGM(addEdge),
  removeEdge: forGM(removeEdge),
};
