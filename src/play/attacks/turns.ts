/** Attacks and the combat tracker: what each combatant last did, who acts next, and ending a turn. */
import type { Target } from "../../models/cards/target.ts";
import { asCharacter } from "../../models/documents.ts";
import { SYSTEM } from "../../platform/system.ts";
import { targetIn } from "../characters/identity.ts";
import { combatantOf, isNpc, isWithParty } from "./foes.ts";
import { awaitsAnswers, onceAnswered } from "./round-end.ts";

/** A combatant's last attack. `key` tells it from the one before, and `weapon` is a UUID, or empty for bare hands. */
export type LastAttack = Pick<Target, "actor" | "token"> & { key: string; weapon: string; round: number };

export const lastAttackOf = (attacker: Target): LastAttack | undefined =>
  combatantOf(attacker)?.getFlag(SYSTEM, "lastAttack");

/** Notes attacks on their makers' combatants, since chat may be cleared. */
export async function noteAttacks(made: { attacker: Target; target?: Target; weapon: string }[]): Promise<void> {
  const key = foundry.utils.randomID();
  for (const combat of game.combats) {
    const notes = made.flatMap(({ attacker, target, weapon }) => {
      const combatant = combatantOf(attacker);
      if (!target || combatant?.parent !== combat || !combatant.isOwner) return [];
      const lastAttack = { key, weapon, round: combat.round, actor: target.actor, token: target.token };
      return { _id: combatant.id, flags: { [SYSTEM]: { lastAttack } } };
    });
    if (notes.length) await combat.updateEmbeddedDocuments("Combatant", notes);
  }
}

export function targetOfCombatant(combatant: Combatant | undefined): Target | undefined {
  const actor = asCharacter(combatant?.actor);
  return actor && targetIn(actor, combatant?.token ?? null);
}

export function hasTurn(attacker: Target): boolean {
  const combatant = combatantOf(attacker);
  return Boolean(combatant?.parent?.started) && combatant?.parent?.combatant === combatant;
}

export const attackedThisRound = (attacker: Target): boolean =>
  (lastAttackOf(attacker)?.round ?? -1) === combatantOf(attacker)?.parent?.round;

/** The NPC whose turn it is, and those of the same side who follow in this round before anyone else does. */
export function npcsActingNext(combat: Combat | null | undefined = game.combat): Target[] {
  const coming = combat?.started ? combat.turns.slice(combat.turn ?? 0) : [];
  const run: Target[] = [];
  for (const combatant of coming.filter(({ isDefeated }) => !isDefeated)) {
    const next = targetOfCombatant(combatant);
    if (!next || !isNpc(next) || isWithParty(next) !== isWithParty(run[0] ?? next)) break;
    run.push(next);
  }
  return run;
}

/** Those with no place in the combat come last. */
export function inTurnOrder(attackers: Target[]): Target[] {
  const turns: unknown[] = game.combat?.turns ?? [];
  const place = (each: Target) => (combatantOf(each) ? turns.indexOf(combatantOf(each)) : turns.length);
  return attackers.toSorted((a, b) => place(a) - place(b));
}

/** Each user's own choice. */
export const attackEndsTurn = (): boolean => !game.user.getFlag(SYSTEM, "keepsTurn");

export const toggleAttackEndsTurn = (): Promise<unknown> => game.user.setFlag(SYSTEM, "keepsTurn", attackEndsTurn());

/** Ends a turn at once, and those of the defeated who follow it, as far as they are this user's to end. */
export async function passTurn(attacker: Target): Promise<void> {
  const combat = combatantOf(attacker)?.parent;
  if (!combat || !hasTurn(attacker)) return;
  let left = combat.turns.length;
  do await combat.nextTurn();
  while (--left && combat.combatant?.isDefeated && combat.combatant.isOwner);
}

/** Moves the tracker past these, for as long as it is the turn of one of them, and past the defeated too. */
export async function endTurns(attackers: Target[]): Promise<void> {
  const done = new Set(attackers.flatMap((each) => combatantOf(each) ?? []));
  const combat = [...done][0]?.parent;
  if (!combat?.started || !attackEndsTurn()) return;
  const { round } = combat;
  const isDone = (combatant: Combatant) => combatant.isDefeated || (combat.round === round && done.has(combatant));
  const first = combat.turns.slice(combat.turn ?? 0).find((each) => done.has(each) || !each.isDefeated);
  if (!first || !done.has(first)) return;
  // Foundry lets a player end only a turn of their own. One step at a time gives each turn its hooks.
  for (let left = combat.turns.length; left && combat.combatant?.isOwner && isDone(combat.combatant); left--) {
    const isLast = combat.turns.slice((combat.turn ?? 0) + 1).every(({ isDefeated }) => isDefeated);
    if (isLast && awaitsAnswers(combat)) return onceAnswered(combat, () => endTurns(attackers));
    await combat.nextTurn();
  }
}
