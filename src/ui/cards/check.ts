/** One d666 roll that is not an attack or a dodge. The dice and their modifiers are in the message's roll. */
import { d666In } from "../../dice/d666-roll.ts";
import { billsField } from "../../models/cards/bill.ts";
import { phraseSchema } from "../../models/cards/phrase.ts";
import { targetSchema } from "../../models/cards/target.ts";
import { useSchema } from "../../models/cards/use.ts";
import type { Card } from "../../models/documents.ts";
import {
  booleanField,
  choiceField,
  integerField,
  nullableSchemaField,
  schemaField,
  stringField,
  timeField,
} from "../../models/fields.ts";
import { save } from "../../models/model.ts";
import { listed, signed, t } from "../../platform/text.ts";
import { stands } from "../../play/attacks/blows.ts";
import { nameOf } from "../../play/characters/identity.ts";
import { characterOf } from "../../play/characters/targets.ts";
import { factAt } from "../../play/history/revise.ts";
import { cardAt } from "../../play/referee/messages.ts";
import { request } from "../../play/referee/requests.ts";
import { aimedBy, repliesBy, replyTo, rollableCharacteristic, rollReply } from "../../play/rolls/checks.ts";
import { factOfCheck } from "../../play/with-dice/settle-check.ts";
import { successDigit } from "../../rules/check.ts";
import { SHOCKS } from "../../rules/history/condition.ts";
import { CHARACTERISTICS } from "../../rules/vocabulary.ts";
import { openHealing } from "../dialogs/healing.ts";
import { redo, switchShock, undo } from "../dialogs/revise.ts";
import { present } from "../parts/controls.ts";
import { answerActions, answersView, diceOfCheck, onAnswers } from "./answers.ts";
import { showsBlow, willRollsOn } from "./blow-view.ts";
import { headView, sideOf } from "./card.ts";
import { isResisted, onSequel, sequelOf, sequelWaiting } from "./check-sequel.ts";
import type { Actions, Wait } from "./definition.ts";
import { type Dependency, onSignal, SIGNALS } from "./dependencies.ts";
import { offerActions, offersText, offersView, offersWaiting, onOffers } from "./offers.ts";
import { diceText, headText, textLines } from "./plain-text.ts";
import { onWords, wordsView } from "./words.ts";

export const data = () => ({
  roller: schemaField(targetSchema()),
  title: schemaField(phraseSchema()),
  img: stringField(),
  /** A `contest` invites its target to roll against it; a `resonance`, which may be a Song, invites them to `resist`. */
  purpose: choiceField(["plain", "contest", "resonance", "reply", "will", "healing", "firstAid", "wake"], "plain"),
  target: nullableSchemaField(targetSchema()),
  /** The card that a `reply` answers, or the wound that a `will` roll is for. */
  to: stringField(),
  essence: integerField(),
  bills: billsField(),
  /** The id of the reliquary that its Essence comes from first, if any. */
  reliquary: stringField(),
  song: nullableSchemaField({ loud: booleanField() }),
  ...useSchema(),
  /** The id of the skill rolled or, unskilled, its key. */
  skill: stringField(),
  resist: choiceField(CHARACTERISTICS, "will"),
  /** How the referee left a roll that changes something. */
  status: choiceField(["open", "applied", "void", "undone"], "open"),
  /** What a Will roll came to: the seconds on the clock that it started, if it did, and its shock. */
  result: nullableSchemaField({ seconds: timeField(), shock: choiceField(SHOCKS, "none") }),
  /** An Undo or a Change of something earlier has altered it. */
  reworked: booleanField(),
});

export const postedBy = "anyone";

type CheckCard = Card<"check">;

const repliesTo = (card: CheckCard): CheckCard[] =>
  ["contest", "resonance"].includes(card.system.purpose)
    ? aimedBy(card).flatMap((target) =>
        repliesBy(card, target).filter((reply) => reply.system.status === "undone" || reply === replyTo(card, target)),
      )
    : [];

/** The blow whose wound a Will roll is for, by the wound's key. */
function blowBehind({ system }: CheckCard) {
  const [id = "", index] = system.purpose === "will" ? system.to.split("-") : [];
  const attack = cardAt("attack", id);
  const blow = attack?.system.blows[Number(index)];
  return attack && blow && { attack, blow, index: Number(index) };
}

export function drawnOn(card: CheckCard): ChatMessage | undefined {
  const isAmong = (answers: CheckCard[]) => answers.some(({ id }) => id === card.id);
  if (card.system.purpose === "reply") {
    const answered = cardAt("check", card.system.to);
    return answered && isAmong(repliesTo(answered)) ? answered : undefined;
  }
  const { attack, blow, index = 0 } = blowBehind(card) ?? {};
  if (!attack?.visible || !blow || !stands(attack) || !showsBlow(attack, blow)) return undefined;
  return isAmong(willRollsOn(attack, blow, index)) ? attack : undefined;
}

export function view(card: CheckCard) {
  const { roller, target } = card.system;
  const roll = d666In(card);
  const sequel = sequelOf(card);
  const replies = repliesTo(card);
  const answers = answersView(replies);
  // A result would be read before the dice that bring it had landed.
  const result = answers.length === replies.length && sequel.result;
  const outcome = { ...sequel, result, answers, gist: result || "" };
  if (!roll || !card.isContentVisible) return { dice: { concealed: true }, ...outcome };
  const { contact } = roll.reading;
  const notes = present(
    target && t("Card.target", { name: listed(aimedBy(card).map((each) => nameOf(each))) }),
    Boolean(contact) && t("Contact.note", { digits: signed(contact ?? 0) }),
  );
  return {
    side: sideOf(roller),
    head: headView(card, roll.check, notes),
    dice: diceOfCheck(card),
    settled: !sequel.buttons?.some(({ primary }) => primary),
    ...outcome,
    ...wordsView(roller, card.system, isResisted(card) ? 0 : successDigit(roll.check)),
    offers: offersView(card),
  };
}

export function text(card: CheckCard): string[] {
  const shown = view(card);
  if (!("head" in shown)) return textLines(diceText(shown.dice), shown.result);
  const { head, dice, words, result, note } = shown;
  return textLines(headText(head), diceText(dice), words?.line, result, note, ...offersText(card));
}

export const dependsOn = (card: CheckCard): Dependency[] => [
  ...present(blowBehind(card)).map(({ attack }) => onSignal(SIGNALS.message(attack.id))),
  ...onAnswers(repliesTo(card)),
  ...onSequel(card),
  ...onWords(card.system.roller, card.system),
  ...onOffers(card),
];

export const waiting = (card: CheckCard): Wait[] => [...sequelWaiting(card), ...offersWaiting(card)];

export const actions: Actions<"check"> = {
  ...answerActions,
  ...offerActions,
  resist(card, value) {
    const by = aimedBy(card)[Number(value)];
    return by && rollReply(card, by, rollableCharacteristic(characterOf(by), card.system.resist), {});
  },
  async reply(card, value) {
    const by = aimedBy(card)[Number(value)];
    return by && (await import("../dialogs/answers.ts")).openReply(card, by);
  },
  async undoResistance(card) {
    const proof = factAt(factOfCheck(card));
    if (proof && !proof.struck) await undo(factOfCheck(card));
    await save(card, { status: "undone" });
  },
  heal: (card) => openHealing(card),
  apply: ({ id }) => request("applyCheck", { card: id }),
  undo: (card) => undo(factOfCheck(card)),
  redo: (card) => redo(factOfCheck(card)),
  otherShock: (card) => switchShock(factOfCheck(card)),
};
