/** Whom someone would attack, where nobody has said. Only those whom this user can see are ever named. */
import type { Target } from "../../models/cards/target.ts";
import { characterAt } from "../../models/documents.ts";
import { owningPlayers } from "../characters/access.ts";
import { mindOf } from "../characters/acting.ts";
import { centreOf } from "../characters/distance.ts";
import { fleshOf, sameBody, tokenOf } from "../characters/identity.ts";
import { characterOf, targeted, withinReach } from "../characters/targets.ts";
import { yardsTo } from "./ground.ts";

export const isNpc = (target: Target): boolean => !mindOf(characterOf(target)).hasPlayerOwner;

export const isAlive = (target: Target): boolean => characterOf(target).system.body(target.body)?.dead === false;

/** A player goes by appearances, and so learns nothing of who is in someone else's body. */
export function isWithParty(target: Target): boolean {
  const actor = characterOf(target);
  const isPlayed = game.user.isGM ? !isNpc(target) : actor.isOwner || owningPlayers(actor).length > 0;
  return isPlayed || tokenOf(target)?.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
}

/** Someone's place in the combat in view. With no token, it is their actor's. */
export function combatantOf(target: Target): Combatant | undefined {
  const [token, body] = [tokenOf(target), characterAt(fleshOf(target).actor)];
  return token
    ? (token.combatant ?? undefined)
    : game.combat?.combatants.find((each) => !each.token && each.actor?.uuid === body?.uuid);
}

/** The living whom someone could aim at. From a scene that is not in view, nobody. */
function othersAround(attacker: Target): Target[] {
  if (tokenOf(attacker)?.parent?.isView === false) return [];
  return withinReach().filter((each) => !sameBody(each, attacker) && isAlive(each) && !combatantOf(each)?.isDefeated);
}

/** A grid may count a diagonal as a straight step, so that several are as near as each other. */
function pixelsTo(from: Target, to: Target): number {
  const [a, b] = [tokenOf(from), tokenOf(to)].map((token) => token && centreOf(token));
  return a && b ? Math.hypot(a.x - b.x, a.y - b.y) : 0;
}

const isHostile = (target: Target) => tokenOf(target)?.disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE;

/** Why a target may be left over from a Song or a resonance: they are a friend, or no part of the attacker's combat. */
export function doubtAbout(attacker: Target, target: Target): "friend" | "bystander" | undefined {
  if (isWithParty(target)) return isWithParty(attacker) ? "friend" : undefined;
  return combatantOf(attacker) && !combatantOf(target)?.visible && !isHostile(target) ? "bystander" : undefined;
}

/** The other side, nearest first: those in the combat or, failing any, the hostile, or else all of them. */
export function foesOf(attacker: Target): Target[] {
  const side = isWithParty(attacker);
  const foes = othersAround(attacker).filter((each) => !each.hidden && isWithParty(each) !== side);
  const fighting = foes.filter((each) => combatantOf(each)?.visible);
  const hostile = foes.filter((each) => side && isHostile(each));
  const away = (foe: Target) => yardsTo(attacker, foe) ?? 0;
  return ([fighting, hostile].find(({ length }) => length) ?? foes).sort(
    (a, b) => away(a) - away(b) || pixelsTo(attacker, a) - pixelsTo(attacker, b),
  );
}

/** Whom this user has targeted, or else the attacker's last target, or else the nearest foe. */
export function usualTarget(attacker: Target, last?: Pick<Target, "actor" | "token">): Target | undefined {
  const around = othersAround(attacker);
  // A GM plays many, and may have left one of them targeted for another's sake.
  const isMeant = (each: Target) => !game.user.isGM || isWithParty(each) !== isWithParty(attacker);
  return (
    targeted().find((each) => isMeant(each) && around.some((other) => sameBody(other, each))) ??
    around.find(({ actor, token }) => actor === last?.actor && token === last.token) ??
    foesOf(attacker)[0]
  );
}
