/** An attack and all that came of it, or a wound that the GM dealt without one. */
import { blowSchema, strikerSchema } from "../../models/cards/attack.ts";
import { billsField } from "../../models/cards/bill.ts";
import { takenField } from "../../models/cards/use.ts";
import { characterAt } from "../../models/documents.ts";
import {
  arrayField,
  booleanField,
  choiceField,
  integerField,
  nullableSchemaField,
  objectField,
  schemaField,
  stringField,
} from "../../models/fields.ts";
import { listed, qualified, t } from "../../platform/text.ts";
import { type AttackCard, attackCheck, blowKey, isOpen, stands, woundKey } from "../../play/attacks/blows.ts";
import { defend } from "../../play/attacks/dodge.ts";
import { nameOf } from "../../play/characters/identity.ts";
import { characterOf } from "../../play/characters/targets.ts";
import { request } from "../../play/referee/requests.ts";
import { successDigit } from "../../rules/check.ts";
import type { HouseRules } from "../../rules/house-rules.ts";
import { DEGREES, REALMS } from "../../rules/vocabulary.ts";
import { useWill } from "../commands/use.ts";
import { redo, undo } from "../dialogs/revise.ts";
import { choiceNotes } from "../dialogs/situation.ts";
import { type ButtonView, present } from "../parts/controls.ts";
import { releaseButton, unseenButton, waitsOnAttack } from "./attack-waits.ts";
import { blowView, defenceButtons, diceOf, onBlow } from "./blow-view.ts";
import { goneNote, headView, sideOf, waitingForGM } from "./card.ts";
import type { Actions } from "./definition.ts";
import type { Dependency } from "./dependencies.ts";
import { offerActions, offersText, offersView, onOffers } from "./offers.ts";
import { diceText, headText, inLine, linesText, textLines } from "./plain-text.ts";
import { verdictText } from "./verdict-view.ts";
import { onWords, wordsView } from "./words.ts";

export const data = () => ({
  ...strikerSchema(),
  realm: choiceField(REALMS, "corporeal"),
  surprise: booleanField(),
  /** The call for a roll that it answers, if any. */
  to: stringField(),
  essence: integerField(),
  song: nullableSchemaField({ loud: booleanField() }),
  /** In place of a roll: a degree or, with `none`, a severity. */
  given: nullableSchemaField({ degree: choiceField(DEGREES, "none"), severity: integerField() }),
  /** Whether the GM has let a blind attack go on. */
  released: booleanField(),
  rules: objectField<HouseRules>(),
  blows: arrayField(schemaField(blowSchema())),
  /** Blows at those in a blast whom it would have given away, for the GM to deal in private. */
  unseen: arrayField(schemaField(blowSchema())),
  /** When its dice were rolled, if they are an earlier card's. */
  rolled: integerField(0, 0, Number.MAX_SAFE_INTEGER),
  bills: billsField(),
  taken: takenField(),
});

export const postedBy = "anyone";

/** A card with more blows than this would fill a laptop's log, so it folds even while it waits for answers. */
const MOST_UNFOLDED = 3;

const numbers = (value: string) => value.split(",").map(Number);

type Row = NonNullable<ReturnType<typeof blowView>>;

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** Keeps a burst short: what every shot's target number shares is said once, as are severity modifiers that recur. */
function withoutRepeats(rows: Row[]) {
  const inEveryRow = (line: object) => rows.every(({ dice }) => dice?.lines?.some((other) => same(line, other)));
  let lastSaid: unknown;
  return {
    lines: rows[0]?.dice?.lines?.filter(inEveryRow),
    rows: rows.map(({ dice, verdict, ...row }) => {
      const recurs = verdict && same(verdict.lines, lastSaid);
      if (verdict && verdict.lines.length) lastSaid = verdict.lines;
      return {
        ...row,
        dice: dice && { ...dice, lines: dice.lines?.filter((line) => !inEveryRow(line)) },
        verdict: recurs ? { ...verdict, lines: [] } : verdict,
      };
    }),
  };
}

/** How a blow ended, and then its Will roll. */
const gistOf = ({ name, stage, verdict, wills }: Pick<Row, "name" | "stage" | "verdict" | "wills">): string[] =>
  stage === "settled" && verdict
    ? textLines(t("Waiting.blow", { name, what: verdict.label }), ...wills.map(({ result }) => result))
    : [];

export function view(card: AttackCard) {
  const { blows, attacker, pointBlank, surprise, released } = card.system;
  const [first] = blows;
  if (!first || !stands(card)) {
    const gone = attacker && !characterAt(attacker.actor);
    return { note: gone ? goneNote(attacker, nameOf(attacker)) : t("Card.void") };
  }
  const rows = blows.flatMap((blow, index) => blowView(card, blow, index) ?? []);
  const asking = rows.filter(({ asks }) => asks);
  const held = rows.filter(({ stage }) => stage === "held" && game.user.isGM);
  const indices = (some: typeof rows) => some.map(({ index }) => index).join();
  const sealed = card.blind && !released;
  const notes = choiceNotes({ pointBlank, surprise });
  const unseen = game.user.isGM && !sealed ? card.system.unseen.map(({ target }) => nameOf(target)) : [];
  const seen = card.isContentVisible;
  const settled = !sealed && !rows.some(({ stage }) => isOpen(stage));
  const aim = seen && attacker && blows.length === 1 && t("Card.at", { name: first.target });
  return {
    side: seen ? sideOf(attacker) : undefined,
    settled: settled || rows.length > MOST_UNFOLDED,
    gist: rows.flatMap(gistOf).join(" "),
    aimed: Boolean(aim),
    head: seen
      ? { ...headView(card, attackCheck(card, first), notes), aim }
      : rows.length > 0 && { title: t("Card.attack") },
    dice: seen ? blows.length === 1 && diceOf(card, first) : { concealed: true },
    ...(seen && wordsView(attacker, card.system, successDigit(attackCheck(card, first)))),
    offers: offersView(card),
    several: blows.length > 1,
    ...withoutRepeats(rows),
    note: sealed && !game.user.isGM && card.isAuthor && waitingForGM(),
    unseen: unseen.length > 0 && {
      note: t("Ground.unseen", { names: listed(unseen) }),
      buttons: [unseenButton()],
    },
    buttons: present<ButtonView>(
      ...(asking.length > 1
        ? defenceButtons(
            indices(asking),
            asking.every(({ hindered }) => hindered),
            "All",
          )
        : []),
      held.length > 1 && { action: "apply", value: indices(held), label: t("Card.applyAll"), primary: true },
      sealed && game.user.isGM && releaseButton(),
    ),
  };
}

export function text(card: AttackCard): string[] {
  const shown = view(card);
  if (!("rows" in shown)) return [shown.note];
  const { head, dice, lines, words, rows } = shown;
  const blows = rows.map(({ name, dice: shot, dodge, verdict, notes }) =>
    inLine(name, diceText(shot), dodge && qualified(dodge.label, diceText(dodge.dice)), verdictText(verdict), ...notes),
  );
  return textLines(headText(head), diceText(dice), linesText(lines), words?.line, ...blows, ...offersText(card));
}

export const dependsOn = (card: AttackCard): Dependency[] => [
  ...card.system.blows.flatMap((blow, index) => onBlow(card, blow, index)),
  ...onWords(card.system.attacker, card.system),
  ...onOffers(card),
];

export const waiting = waitsOnAttack;

function rollWill(card: AttackCard, value: string, ask: boolean) {
  const blow = card.system.blows[Number(value)];
  return blow && useWill(characterOf(blow.target), woundKey(card, blow, Number(value)), ask);
}

const placeOf = (card: AttackCard, index: number) => ({
  actor: card.system.blows[index]?.target.actor ?? "",
  key: blowKey(card, index),
});

export const actions: Actions<"attack"> = {
  ...offerActions,
  dodge: (card, value) => defend(card, numbers(value), "dodge"),
  take: (card, value) => defend(card, numbers(value), "take"),
  dodgeWith: async (card, value) => (await import("../dialogs/answers.ts")).openDodge(card, numbers(value)),
  will: (card, value) => rollWill(card, value, false),
  willWith: (card, value) => rollWill(card, value, true),
  release: ({ id }) => request("release", { card: id }),
  catchUnseen: ({ id }) => request("catchUnseen", { card: id }),
  apply: ({ id }, value) => request("applyBlows", { card: id, blows: numbers(value) }),
  undo: (card, value) => undo(placeOf(card, Number(value))),
  redo: (card, value) => redo(placeOf(card, Number(value))),
  change: async (card, value) => (await import("../dialogs/change.ts")).openChange(card, Number(value)),
};
