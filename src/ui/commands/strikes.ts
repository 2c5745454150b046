/** The attacks that the combat tracker and a token's controls offer, in each mode of play. */
import { translate } from "../../models/cards/phrase.ts";
import type { Target } from "../../models/cards/target.ts";
import { type Character, itemsOf } from "../../models/documents.ts";
import { Refusal } from "../../platform/notify.ts";
import { t } from "../../platform/text.ts";
import { armsOf, usualArm } from "../../play/attacks/arms.ts";
import { type AttackSource, loadedWeapon, planBlows, reload } from "../../play/attacks/attack.ts";
import { reaches } from "../../play/attacks/ground.ts";
import { characterOf } from "../../play/characters/targets.ts";
import { edgeOf } from "../../play/diceless/roster.ts";
import { pickFight } from "../dialogs/declare.ts";
import { chanceView } from "../dialogs/roll-options.ts";
import type { Acting } from "./acting.ts";
import { useAttack } from "./use.ts";

export interface Strike {
  title: string;
  /** It costs Essence, catches others or falls short, so its dialog opens first. */
  asks?: boolean;
  outOfReach?: boolean;
  /** It readies a weapon, and attacks nobody. */
  unaimed?: boolean;
  /** Whether there is a dialog to ask for. */
  hasOptions?: boolean;
  /** How likely it is to succeed, or why it cannot be made. */
  outlook?: () => string;
  use: (who: Acting, ask: boolean) => Promise<unknown>;
}

function outlookOf(source: AttackSource, attacker: Target, target: Target): string {
  try {
    const [blow] = planBlows(source, { attacker, targets: [target] }).blows.map(({ terms }) => chanceView(terms));
    return blow ? t("Turn.outlook", { target: blow.target, chance: blow.chance }) : "";
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

export function diceStrikes(attacker: Target, target?: Target): Strike[] {
  const arms = armsOf(characterOf(attacker));
  arms.unshift(...arms.splice(usualArm(arms, attacker, target), 1));
  const strikes = arms.map((source): Strike => {
    const gun = loadedWeapon(source);
    if (gun?.system.ammunition.value === 0)
      return { title: t("Belongings.reload", { name: gun.name }), unaimed: true, use: () => reload(gun) };
    const outOfReach = target && !reaches(source, attacker, target);
    return {
      title: translate(source.title),
      asks: outOfReach || source.cost > 0 || source.profile.area,
      outOfReach,
      hasOptions: true,
      outlook: target && (() => outlookOf(source, attacker, target)),
      use: (who, ask) => useAttack(who, source, { shiftKey: !ask }, target ? [target] : []),
    };
  });
  // Reloading comes before a knife that does not reach.
  const reloading = strikes[0]?.outOfReach && strikes.find(({ unaimed }) => unaimed);
  return reloading ? [reloading, ...strikes.filter((each) => each !== reloading)] : strikes;
}

/** A body's equipped weapons, best first. */
export const weaponsByEdge = (body: Character) =>
  itemsOf(body, "weapon")
    .filter(({ system }) => system.equipped)
    .sort((a, b) => edgeOf(b).value - edgeOf(a).value);

/** Each starts or joins a fight on the board. */
export const dicelessStrikes = (attacker: Target, target?: Target): Strike[] =>
  [...weaponsByEdge(characterOf(attacker)), { id: "", name: t("Attack.bare.corporeal") }].map(({ id, name }) => ({
    title: name,
    use: (who) => pickFight(who, id, target ? [target] : []),
  }));
