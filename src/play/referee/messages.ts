import type { Target } from "../../models/cards/target.ts";
import { type Card, type CardType, type Character, characterAt, isCard, postedBy } from "../../models/documents.ts";
import type { Patch } from "../../models/model.ts";
import type { CardModels } from "../../models/register.ts";
import { Refusal } from "../../platform/notify.ts";
import { applyRollMode, type RollMode } from "../../platform/roll-mode.ts";
import { SYSTEM } from "../../platform/system.ts";
import { fleshOf, publicName, tokenOf } from "../characters/identity.ts";
import { isByGM, maySpeakFor } from "./rights.ts";

interface Posting {
  id?: string;
  speaker?: Target;
  rolls?: Roll[];
  /** Who sees it. By default, everyone. */
  mode?: RollMode;
  /** The ids of the only users who see it, whatever the mode. */
  whisper?: string[];
}

/** Core and modules show the speaker to everyone, so it holds only what any player may know. */
function speakerFor(target: Target | undefined) {
  if (!target || target.hidden) return { alias: game.user.name };
  const token = tokenOf(target);
  const actor = characterAt(fleshOf(target).actor);
  const speaker = token || actor?.hasPlayerOwner ? ChatMessage.getSpeaker({ actor, token }) : {};
  return { ...speaker, alias: publicName(target) };
}

/** A card, ready to post. It stores data alone; each viewer's client draws it. */
export function draftCard<Type extends CardType>(
  type: Type,
  system: Patch<CardModels[Type]["_source"]>,
  { id, speaker, rolls = [], mode = "public", whisper }: Posting = {},
): ChatMessage.CreateData {
  const sound = rolls.length ? CONFIG.sounds.dice : null;
  const flags = { [SYSTEM]: { at: game.time.worldTime, ...(speaker && { speaker }) } };
  // `system` is checked above, against the model that the types cannot see.
  const data = { _id: id, type, system, rolls, sound, flags, speaker: speakerFor(speaker) } as ChatMessage.CreateData;
  applyRollMode(data, mode);
  if (whisper) data.whisper = whisper;
  return data;
}

/** The world time at which a card was posted. A card from before format 3 does not say. */
export const postedAt = (card: ChatMessage): number | undefined => card.getFlag(SYSTEM, "at");

/** Posts the cards of one gesture in one write, so that a tab that closes leaves all of them or none. */
export const postAll = (drafts: ChatMessage.CreateData[]): Promise<ChatMessage[]> =>
  ChatMessage.createDocuments(drafts, { keepId: true });

export async function post<Type extends CardType>(
  ...card: Parameters<typeof draftCard<Type>>
): Promise<Card<Type> | undefined> {
  return (await postAll([draftCard(...card)]))[0] as Card<Type> | undefined;
}

/** Whether a message's author may speak for an actor. Nothing in a message is believed without this. */
export const authorOwnsActor = (message: ChatMessage, actor: Character | undefined): actor is Character =>
  actor !== undefined && maySpeakFor(message, actor);

/** Whether a player has posted a card of a kind that only GMs post, or passed off another's match as admitted. */
export function isForged(message: ChatMessage): boolean {
  if (!message.author || isByGM(message)) return false;
  const card: unknown = message;
  if (!isCard(card, "match")) return postedBy(message) === "gm";
  const user = characterAt(card.system.user.actor);
  if (!user || ["declared", "void"].includes(card.system.status)) return false;
  return !(card.id in user.system.facts) && !authorOwnsActor(message, user);
}

const subjectOf = ({ system }: ChatMessage) => ("to" in system && typeof system.to === "string" ? system.to : "");

// Cards that point at something, by what they point at, so that no attack has to search the whole log.
let index: Map<string, Set<ChatMessage>> | undefined;

function remember(message: ChatMessage): void {
  const subject = subjectOf(message);
  if (index && subject && !isForged(message)) index.set(subject, (index.get(subject) ?? new Set()).add(message));
}

/** The cards whose `to` is this id or key, oldest first. */
export function messagesAbout(subject: string): ChatMessage[] {
  if (!index) {
    index = new Map();
    for (const message of game.messages) remember(message);
  }
  return [...(index.get(subject) ?? [])].filter(({ id }) => game.messages.has(id ?? ""));
}

export function cardsAbout<Type extends CardType>(type: Type, subject: string): Card<Type>[] {
  const about: unknown[] = messagesAbout(subject);
  return about.filter((message) => isCard(message, type));
}

/** The card that another one answers. */
export const answeredBy = (message: ChatMessage): ChatMessage | undefined => game.messages.get(subjectOf(message));

export function cardAt<Type extends CardType>(type: Type, id: string): Card<Type> | undefined {
  const message: unknown = game.messages.get(id);
  return isCard(message, type) && !isForged(message) ? message : undefined;
}

export function requireCard<Type extends CardType>(type: Type, id: string): Card<Type> {
  const card = cardAt(type, id);
  if (!card) throw new Refusal("Refusal.cardGone");
  return card;
}

/** Call in `init`, so that the index hears of a message before anything that reads it. */
export function indexMessages(): void {
  Hooks.on("createChatMessage", remember);
  Hooks.on("deleteChatMessage", (message) => void index?.get(subjectOf(message))?.delete(message));
}
