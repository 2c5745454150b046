/** Keeps cards true. Each change in the world raises a signal, and a card is looked at again if that alters what it depends on. */
import { asCharacter, characterAt } from "../../models/documents.ts";
import { chatLog, isLogAtFoot, popUp, returnToFoot } from "../../platform/chat-log.ts";
import { listen } from "../../platform/hooks.ts";
import { attempt } from "../../platform/notify.ts";
import { SYSTEM } from "../../platform/system.ts";
import { everyone } from "../../play/characters/everyone.ts";
import { answeredBy } from "../../play/referee/messages.ts";
import { refereeHasPaused } from "../../play/referee/referee.ts";
import { waitsForDice } from "../../play/referee/rolling-dice.ts";
import { present } from "../parts/controls.ts";
import { type AnyCard, definitionOf, hasDefinition, registerCardModels } from "./definitions.ts";
import { SIGNALS } from "./dependencies.ts";
import { cardsChangedBy, isWatched, setDependencies, watchedCards } from "./dependents.ts";
import { viewOf, watch } from "./draw.ts";
import { drawings, takeNews } from "./drawn.ts";
import { tellOutcome } from "./outcomes.ts";
import { isDying, owedBy, owesFrom } from "./owed.ts";
import { dropWaits, mountWaitingList, showWaits, waitsOn, watchCombats } from "./waiting-list.ts";

/** The cards to look at next, each with whether it may pop up. */
const due = new Map<string, boolean>();
const turns = new foundry.utils.Semaphore(1);

/** Lists what a card waits for, redraws it if its view is no longer the one drawn, and says whether it has changed since the last look. */
async function look(card: AnyCard, mayPopUp: boolean): Promise<boolean> {
  const waits = waitsOn(card);
  if (waits.length || isWatched(card.id)) watch(card);
  await showWaits(card, waits);
  tellOutcome(card);
  const drawing = drawings.get(card.id);
  if (!drawing) return false;
  if (JSON.stringify(viewOf(card)) !== drawing.view) {
    // A card that has been popped out of the log is a window of its own.
    card.render();
    await chatLog().updateMessage(card);
  }
  const { changed, gained } = await takeNews(card.id);
  if (gained && mayPopUp) popUp(card);
  return changed;
}

function forget(id: string): Promise<void> {
  setDependencies(id, []);
  drawings.delete(id);
  return dropWaits(id);
}

async function lookAtDue(wasAtFoot: boolean): Promise<void> {
  const cards = [...due];
  due.clear();
  let changed = false;
  for (const [id, mayPopUp] of cards) {
    const message = game.messages.get(id);
    if (!message) await forget(id);
    if (!message || !hasDefinition(message) || waitsForDice(message, () => messageChanged(message, mayPopUp))) continue;
    await attempt(async () => (changed = (await look(message, mayPopUp)) || changed));
  }
  // The log does not follow a card that grows.
  if (changed && wasAtFoot) returnToFoot();
}

function lookAt(ids: string[], mayPopUp: boolean): void {
  const wasIdle = !due.size;
  for (const id of ids) due.set(id, mayPopUp || Boolean(due.get(id)));
  if (!wasIdle || !due.size) return;
  const wasAtFoot = isLogAtFoot();
  setTimeout(() => void turns.add(() => attempt(() => refereeHasPaused().then(() => lookAtDue(wasAtFoot)))));
}

const raise = (signals: string[], mayPopUp = false) => void attempt(() => lookAt(cardsChangedBy(...signals), mayPopUp));

function messageChanged(message: ChatMessage, mayPopUp = true): void {
  if (!hasDefinition(message)) return;
  const { id, system } = message;
  // The card that it answers may be too old to be drawn, and have something waiting again.
  const answered = definitionOf(message)?.drawnOn?.(message) ?? answeredBy(message);
  lookAt(present(id, answered?.id), mayPopUp);
  raise([SIGNALS.message(id), ...("to" in system ? [SIGNALS.about(system.to)] : [])], mayPopUp);
}

interface Changed {
  id: string | null;
  documentName: string;
  parent: Changed | null;
}

/** An unlinked token's actor shares its id with its base actor, so it goes by its token's. */
function holderOf(document: Changed): string {
  return document.documentName === "Token" || !document.parent ? (document.id ?? "") : holderOf(document.parent);
}

const documentChanged = (document: Changed) => raise([SIGNALS.document(holderOf(document))], true);

/** The fields of a token that say who it is and who may know. No card depends on where it stands. */
const IDENTITY = ["name", "displayName", "hidden", "disposition", "actorId", "actorLink", "delta", "flags"];

function settingChanged({ key }: { key: string }): void {
  const [scope, name = ""] = key.split(".");
  if (scope === SYSTEM) raise([SIGNALS.settings, SIGNALS.setting(name)]);
}

/** For a change that any card may show, such as one of the settings in Foundry's window. */
export const redrawCards = (): void => lookAt(watchedCards(), false);

/** The world time from which each dying character needs looking at, by UUID. */
const dying = new Map<string, number>();

async function lookAtDying(): Promise<void> {
  await refereeHasPaused();
  const now = game.time.worldTime;
  for (const [id, from] of dying) {
    if (from > now) continue;
    const actor = characterAt(id);
    if (actor && isDying(actor)) dying.set(id, owesFrom(actor));
    else dying.delete(id);
    await showWaits({ id }, actor ? owedBy(actor) : []);
  }
}

/** Calls `find` now, and again whenever the mode of play is changed. */
function inEachMode(find: () => void): void {
  find();
  listen("modeChanged", find);
}

/** Lists what the dying owe, so that clearing the chat hides none of it. */
function watchDying(): void {
  const soon = foundry.utils.debounce(() => void turns.add(() => attempt(lookAtDying)), 0);
  const lookAgain = () => {
    if (dying.size) soon();
  };
  const note = (document: unknown) => {
    const actor = asCharacter(document);
    if (!actor || actor.pack) return;
    if (!dying.has(actor.uuid) && (actor.system.past.unreadable || !isDying(actor))) return;
    dying.set(actor.uuid, -Infinity);
    soon();
  };
  for (const hook of ["createActor", "updateActor", "deleteActor"] as const) Hooks.on(hook, note);
  for (const hook of ["deleteChatMessage", "deleteToken", "deleteScene", "updateWorldTime"] as const)
    Hooks.on(hook, lookAgain);
  Hooks.on("createChatMessage", (message) => {
    if (message.type !== "base") lookAgain();
  });
  inEachMode(() => everyone().forEach(note));
}

/** Finds what waits in the whole log, of which core draws only the end. */
async function listWaits(): Promise<void> {
  await mountWaitingList();
  watchCombats();
  watchDying();
  inEachMode(() => {
    const messages: ChatMessage[] = game.messages.contents;
    for (const card of messages.filter(hasDefinition))
      void attempt(() => waitsOn(card).length && lookAt([card.id], false));
  });
}

/** Call in `init`. */
export function registerCards(): void {
  registerCardModels();
  for (const action of ["create", "update", "delete"] as const) {
    Hooks.on(`${action}ChatMessage`, (message: ChatMessage) => void attempt(() => messageChanged(message)));
    Hooks.on(`${action}Setting`, settingChanged);
    Hooks.on(`${action}ActiveEffect`, (effect: Changed) => raise([SIGNALS.effectsOn(holderOf(effect))], true));
    for (const name of ["Actor", "Item", "Scene"] as const) Hooks.on(`${action}${name}`, documentChanged);
  }
  for (const hook of ["createToken", "deleteToken"] as const) Hooks.on(hook, documentChanged);
  Hooks.on("updateToken", (token, changes) => {
    if (IDENTITY.some((field) => field in changes)) documentChanged(token);
  });
  Hooks.once("ready", () => void attempt(listWaits));
  Hooks.on("updateWorldTime", () => raise([SIGNALS.time]));
  Hooks.on("userConnected", () => raise([SIGNALS.users]));
  // The log is drawn before the canvas, which decides what a player may know of a token.
  Hooks.on("canvasReady", () => raise([SIGNALS.canvas]));
}
