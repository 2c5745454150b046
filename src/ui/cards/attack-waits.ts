/** What an attack's card waits for. */
import type { Blow } from "../../models/cards/attack.ts";
import { translate } from "../../models/cards/phrase.ts";
import { characterAt } from "../../models/documents.ts";
import { counted, listed, t } from "../../platform/text.ts";
import { type AttackCard, stageOf, stands, strikerOf, unanswered, woundKey } from "../../play/attacks/blows.ts";
import { hindranceAt } from "../../play/attacks/order.ts";
import { mindOf } from "../../play/characters/acting.ts";
import { nameOf, sameBody } from "../../play/characters/identity.ts";
import { mode } from "../../play/mode.ts";
import {
  applyButton,
  blowView,
  defenceButtons,
  diceOf,
  playsTarget,
  wasMortal,
  willButtons,
  willIsDue,
  willRollsOn,
} from "./blow-view.ts";
import type { Wait } from "./definition.ts";
import { offersWaiting } from "./offers.ts";
import { inLine } from "./plain-text.ts";

export const releaseButton = () => ({ action: "release", label: t("Card.release"), icon: "eye", primary: true });

export const unseenButton = () => ({ action: "catchUnseen", label: t("Ground.catchUnseen"), icon: "eye-slash" });

const each = (names: string[]) => listed([...new Set(names)]);

/** Who struck some blows at whom, as far as this user may know. */
function describe(card: AttackCard, blows: Blow[]): string {
  const name = each(blows.map(({ target }) => nameOf(target)));
  const strikers = card.isContentVisible ? blows.map((blow) => strikerOf(card, blow)) : [];
  const attackers = new Set(strikers.flatMap(({ attacker }) => (attacker ? nameOf(attacker) : [])));
  const what = each(strikers.map(({ title }) => translate(title))) || t("Card.attack");
  if (!attackers.size) return t("Waiting.attack", { what, name });
  return counted("Waiting.attackBy", attackers.size, { who: listed([...attackers]), what, name });
}

/** What a dodge is up against, which decides whether it is worth Essence. */
function threatOf(card: AttackCard, blows: Blow[]): string | false {
  const digits = blows.flatMap((blow) => {
    const dice = diceOf(card, blow);
    return dice ? t(dice.double ? "Waiting.double" : "Waiting.single", { digit: dice.digit }) : [];
  });
  return digits.length > 0 && counted("Waiting.digits", digits.length, { digits: listed(digits) });
}

/** One entry for all the shots at a body. */
function dodges(card: AttackCard): Wait[] {
  const open = unanswered(card);
  const blows = [...card.system.blows.entries()].filter(([index]) => open.includes(index));
  return blows.flatMap(([first, shot]) => {
    const { target } = shot;
    const actor = characterAt(target.actor);
    const shots = blows.filter(([, blow]) => sameBody(blow.target, target));
    if (!actor || shots[0]?.[0] !== first || mode().answersByItself(actor)) return [];
    const hindered = playsTarget(actor) && hindranceAt(card, shot);
    const value = shots.map(([index]) => index).join();
    const hits = shots.map(([, blow]) => blow);
    return {
      key: `dodge ${target.actor} ${target.body}`,
      text: describe(card, hits),
      detail: inLine(threatOf(card, hits), hindered),
      by: mindOf(actor),
      buttons: playsTarget(actor) ? defenceButtons(value, Boolean(hindered), shots.length > 1 ? "All" : "") : [],
    };
  });
}

function forGM(card: AttackCard): Wait[] {
  const { blows, unseen } = card.system;
  const stages = blows.map((blow) => stageOf(card, blow));
  if (stages.includes("sealed")) return [{ key: "release", text: describe(card, blows), buttons: [releaseButton()] }];
  const held = blows.flatMap((blow, index) => {
    const { verdict, dodge, controls } = (stages[index] === "held" && blowView(card, blow, index)) || {};
    if (!verdict) return [];
    const dice = [diceOf(card, blow), dodge?.dice];
    return {
      key: `apply ${index}`,
      text: inLine(describe(card, [blow]), verdict.label),
      detail: inLine(...dice.map((each) => each && "intervention" in each && each.intervention?.label)),
      buttons: [applyButton(index), ...(controls?.buttons ?? [])],
    };
  });
  return unseen.length ? [...held, { key: "unseen", text: describe(card, unseen), buttons: [unseenButton()] }] : held;
}

const willRolls = (card: AttackCard): Wait[] =>
  card.system.blows.flatMap((blow, index) => {
    const actor = wasMortal(blow) && characterAt(blow.target.actor);
    if (!actor || !playsTarget(actor) || !willIsDue(actor, woundKey(card, blow, index))) return [];
    if (mode().answersByItself(actor) && !willRollsOn(card, blow, index).length) return [];
    const text = t("Waiting.will", { name: blow.target, degree: t(`Degree.${blow.verdict?.lands}`) });
    return { key: `will ${index}`, text, by: mindOf(actor), buttons: willButtons(index) };
  });

export function waitsOnAttack(card: AttackCard): Wait[] {
  const waits = [...dodges(card), ...(game.user.isGM ? forGM(card) : []), ...willRolls(card), ...offersWaiting(card)];
  return waits.length && stands(card) ? waits : [];
}
