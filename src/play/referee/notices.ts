import type { Phrase } from "../../models/cards/phrase.ts";
import type { Card, Character } from "../../models/documents.ts";
import { save } from "../../models/model.ts";
import { Refusal } from "../../platform/notify.ts";
import { owningPlayers } from "../characters/access.ts";
import { cardAt, cardsAbout, post } from "./messages.ts";
import { carryOut, forGM, type Requests } from "./requests.ts";

/** `given` is what the GM was asked for first, and is added to the choice's data. */
type ChooseRequest = { card: string; choice: number; given?: object };

type AnyRequest = { [Action in keyof Requests]: { action: Action; data: Requests[Action] } }[keyof Requests];

/** A button on a notice: its language key, and the request that it makes. */
export type Choice = AnyRequest & { label: string };

interface Notice {
  text: Phrase;
  choices?: Choice[];
  wound?: Card<"notice">["system"]["wound"];
}

/** Tells the GMs something in private, unless the log already holds a notice about the same thing. */
export async function tellGM(about: string, notice: Notice): Promise<void> {
  if (cardsAbout("notice", about).length) return;
  await post("notice", { to: about, ...notice }, { mode: "gm" });
}

/** Puts a question to the GMs, or opens it again if its answer has been undone. An answer that is an act has `about` for its key. */
export async function askGM(about: string, notice: Notice): Promise<void> {
  for (const card of cardsAbout("notice", about)) if (card.system.chosen) await save(card, { chosen: "" });
  await tellGM(about, notice);
}

/** Tells one user something in private, once. */
export async function tellUser(user: string, about: string, text: Phrase): Promise<void> {
  if (game.users.has(user) && !cardsAbout("notice", about).length)
    await post("notice", { to: about, text }, { whisper: [user] });
}

/** Closes a question in the chat log that was answered somewhere else, or takes it away if it has lapsed. */
export async function closeNotice(about: string, chosen?: string): Promise<void> {
  for (const card of cardsAbout("notice", about)) {
    if (!card.system.chosen) await (chosen ? save(card, { chosen }) : card.delete());
  }
}

export const noticeRequests = {
  choose: forGM<ChooseRequest>(async ({ card: id, choice: index, given }, context) => {
    const card = cardAt("notice", id);
    const choice = card?.system.choices[index];
    if (!card || !choice) throw new Refusal("Refusal.cardGone");
    if (card.system.chosen) return;
    await carryOut(choice.action, { ...choice.data, ...given }, { ...context, id });
    if (game.messages.has(id)) await save(card, { chosen: choice.label });
  }),
};

/** Tells a character's players or, if it has none, the GM. */
export async function tellOwners(actor: Character, about: string, text: Phrase): Promise<void> {
  const owners = owningPlayers(actor);
  for (const { id } of owners) await tellUser(id, `${about}-${id}`, text);
  if (!owners.length) await tellGM(about, { text });
}
