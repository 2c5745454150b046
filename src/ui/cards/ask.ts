/** The GM's call for a roll. Each answer is a check, an attack or a match that points to it. */
import { d666In } from "../../dice/d666-roll.ts";
import { linesView } from "../../dice/dice-view.ts";
import { targetSchema } from "../../models/cards/target.ts";
import { asCharacter, type Card, characterAt, isCard, worldCharacters } from "../../models/documents.ts";
import { arrayField, objectField, schemaField, signedField, stringField } from "../../models/fields.ts";
import { iconPath } from "../../platform/system.ts";
import { listed, qualified, t } from "../../platform/text.ts";
import { hasOwnRight } from "../../play/characters/access.ts";
import { fleshOf, mayObserve, nameOf, sameBody, shownName } from "../../play/characters/identity.ts";
import { messagesAbout } from "../../play/referee/messages.ts";
import { type AnswerCard, answerer, answersTo, questionOf } from "../../play/rolls/answers.ts";
import { callTitle } from "../../play/calls/calls.ts";
import type { RollOptions } from "../../play/rolls/rolls.ts";
import { circumstanceLines } from "../../rules/targets.ts";
import { answer } from "../commands/perform.ts";
import { choiceNotes } from "../dialogs/situation.ts";
import { modeUI } from "../mode.ts";
import { type ButtonView, present } from "../parts/controls.ts";
import type { Actions, Wait } from "./definition.ts";
import { type Dependency, mentionedIn, SIGNALS } from "./dependencies.ts";
import { headText, inLine } from "./plain-text.ts";

export const data = () => ({
  /** A characteristic, a skill or the like by name, or a target number. */
  what: stringField(),
  modifier: signedField(),
  reason: stringField(),
  /** What the dialog of each answer starts from. */
  options: objectField<RollOptions>(),
  /** With nobody, anyone may answer. */
  asked: arrayField(schemaField(targetSchema())),
});

export const postedBy = "gm";

/** A call for one body that was answered from another would tell everyone that the same mind is in both. */
function mayLink({ system: { asked } }: Card<"ask">, card: AnswerCard): boolean {
  const who = answerer(card);
  if (!who || !asked.length || mayObserve(characterAt(who.actor))) return true;
  return asked.some((target) => sameBody(fleshOf(target), fleshOf(who)));
}

function answerView(card: AnswerCard) {
  const who = answerer(card);
  const name = who ? nameOf(who) : (card.author?.name ?? "");
  if (isCard(card, "match")) return { name, outcome: "hidden", result: t("Call.declared") };
  // Several blows have several results, which are on their own card.
  const isPlain = isCard(card, "check") || card.system.blows.length === 1;
  const check = card.isContentVisible && isPlain ? d666In(card)?.check : undefined;
  if (!check) return { name, outcome: "hidden", result: t("Call.rolled") };
  const outcome = check.success ? "success" : "failure";
  const result = t(`Roll.${check.intervention ?? outcome}`);
  return { name, outcome, result: t("Call.result", { result, digit: check.checkDigit }) };
}

const answerButton = (value?: string): ButtonView => ({
  action: "answer",
  value,
  label: t(modeUI().words.answer),
  icon: modeUI().emblem.icon,
  primary: true,
});

export function view(card: Card<"ask">) {
  const { id, system } = card;
  return {
    head: {
      img: iconPath(modeUI().emblem.picture),
      title: t(modeUI().words.ask, { what: callTitle(system) }),
      notes: present(
        system.asked.length > 0 && t("Party.ask.for", { names: listed(system.asked.map(nameOf)) }),
        system.reason,
        ...linesView(circumstanceLines(system.options)).map(({ label, value }) => `${label} ${value}`),
        ...choiceNotes(system.options),
        system.options.mode && qualified(t("Options.mode"), t(`RollMode.${system.options.mode}`)),
      ),
    },
    answers: answersTo(id)
      .filter((each) => mayLink(card, each))
      .map(answerView),
    buttons: questionOf(card).actors?.length !== 0 ? [answerButton()] : [],
  };
}

export function text(card: Card<"ask">): string[] {
  const { head, answers } = view(card);
  return [headText(head), ...answers.map(({ name, result }) => inLine(name, result))];
}

export const dependsOn = ({ id, system }: Card<"ask">): Dependency[] => [
  ...(system.asked.length ? [] : [onPlayersOnline]),
  ...messagesAbout(id).flatMap((message) => mentionedIn(message._source.system)),
];

const playersOnline = (): User[] => game.users.filter(({ active, isGM }) => active && !isGM);

const onPlayersOnline: Dependency = {
  key: "players",
  signals: [SIGNALS.users],
  read: () => playersOnline().map(({ id }) => id),
};

const speaksFor = (card: AnswerCard, user: User) =>
  card.author === user || characterAt(answerer(card)?.actor ?? "")?.testUserPermission(user, "OWNER");

/** For whom the GM answers in a player's place. */
const characterPlayedBy = (user: User) =>
  asCharacter(user.character) ?? worldCharacters().find((actor) => hasOwnRight(actor, user, "OWNER"));

/** A call waits for each character that it names or, if it names nobody, for each player who is here. */
export function waiting(card: Card<"ask">): Wait[] {
  const { id, system } = card;
  const what = inLine(t(modeUI().words.ask, { what: callTitle(system) }), system.reason);
  if (system.asked.length) {
    // One answer is all that is waited for, though each of a character's bodies may give one.
    const answered = answersTo(id).map((each) => answerer(each)?.actor);
    return (questionOf(card).actors ?? [])
      .filter(({ uuid }) => !answered.includes(uuid))
      .map((actor) => {
        const name = system.asked.find((target) => target.actor === actor.uuid) ?? shownName(actor);
        return {
          key: actor.uuid,
          text: t("Waiting.use", { name, what }),
          by: actor,
          buttons: [answerButton(actor.uuid)],
        };
      });
  }
  const answers = answersTo(id);
  const by = playersOnline().filter((user) => !answers.some((each) => speaksFor(each, user)));
  if (!game.user.isGM) return [{ key: "anyone", text: what, buttons: by.includes(game.user) ? [answerButton()] : [] }];
  return by.map((user) => {
    const actor = characterPlayedBy(user);
    return {
      key: `user ${user.id}`,
      text: actor ? t("Waiting.use", { name: shownName(actor), what }) : what,
      by: [user],
      buttons: [answerButton(actor?.uuid)],
    };
  });
}

export const actions: Actions<"ask"> = { answer: (card, who, event) => answer(card, event, characterAt(who)) };
