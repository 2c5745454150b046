import type { KeyedWound } from "../../models/body.ts";
import { phrase } from "../../models/cards/phrase.ts";
import type { Card, Character } from "../../models/documents.ts";
import { Refusal } from "../../platform/notify.ts";
import { houseRules } from "../../platform/settings.ts";
import { iconPath } from "../../platform/system.ts";
import { owesWill } from "../../rules/history/condition.ts";
import { woundWillLines } from "../../rules/targets.ts";
import { isBurstOver } from "../attacks/blows.ts";
import { mindOf } from "../characters/acting.ts";
import { mode } from "../mode.ts";
import { cardAt, cardsAbout } from "../referee/messages.ts";
import { attackBehind, isSecretAttack } from "../rolls/blind-answers.ts";
import { authorOwnsRoller, postCheck, type Rollable } from "../rolls/checks.ts";
import { figured } from "../rolls/modifiers.ts";
import { enqueueRoll, type RollOptions } from "../rolls/rolls.ts";
import { mention, targetInBody } from "../characters/identity.ts";

export const willCards = (actor: Character, key: string): Card<"check">[] =>
  cardsAbout("check", key).filter((card) => card.system.roller.actor === actor.uuid && authorOwnsRoller(card));

/** Whether a wound's Will roll can be made now: dice are in play, it is owed and not rolled yet, and its burst has finished. */
export function canRollWill(actor: Character, wound: KeyedWound): boolean {
  if (mode().name !== "dice") return false;
  if (!owesWill(wound) || actor.system.body(wound.body)?.dead !== false || !mindOf(actor).isOwner) return false;
  if (willCards(actor, wound.key).some((card) => card.system.status === "open")) return false;
  const [id = "", index] = wound.key.split("-");
  const card = cardAt("attack", id);
  const blow = card?.system.blows[Number(index)];
  return !card || !blow || isBurstOver(card, blow);
}

export function rollableWill(actor: Character, key: string): Rollable {
  const wound = actor.system.openWounds.find((each) => each.key === key);
  if (!wound || !canRollWill(actor, wound)) throw new Refusal("Refusal.noWillDue", { name: mention(actor) });
  return {
    actor,
    title: phrase("Will.title", {}, { degree: `Degree.${wound.degree}` }),
    img: iconPath(`status-${wound.degree}`),
    ...figured({
      kind: "check",
      actor: mindOf(actor),
      through: actor,
      base: woundWillLines(mindOf(actor).system, houseRules()),
    }),
    as: targetInBody(actor, wound.body),
    secret: isSecretAttack(attackBehind(key)),
    answers: { purpose: "will", to: key },
  };
}

export const rollWill = (actor: Character, key: string, options: RollOptions = {}) =>
  enqueueRoll(() => postCheck(rollableWill(actor, key), options));
