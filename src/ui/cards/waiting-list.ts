/** "Waiting for you": what is unanswered on any card, oldest first, beside the sidebar. */
import { characterAt, isCard } from "../../models/documents.ts";
import { attempt, warn } from "../../platform/notify.ts";
import { SYSTEM } from "../../platform/system.ts";
import { counted, listed, t } from "../../platform/text.ts";
import { owningPlayers } from "../../play/characters/access.ts";
import { postedAt } from "../../play/referee/messages.ts";
import { SECONDS_PER } from "../../rules/vocabulary.ts";
import { closest } from "../parts/inputs.ts";
import { render } from "../parts/templates.ts";
import type { Wait } from "./definition.ts";
import { type AnyCard, definitionOf } from "./definitions.ts";
import { followOutcome } from "./outcomes.ts";
import { inLine } from "./plain-text.ts";
import { press } from "./press.ts";

/** A card or, for what is owed with no card, a character by UUID, whose entries come first. */
type Source = { id: string; timestamp?: number | null };

type Entry = ReturnType<typeof entryFor>;

/** How many things a warning names, and how many cards can wait before the list offers to dismiss them all. */
const FEW = 3;

/** Each card's entries, and the list items that show them. */
const shown = new Map<string, { entries: Entry[]; items: HTMLElement[] }>();
let panel: HTMLElement | undefined;

export const waitsOn = (card: AnyCard): Wait[] => (card.visible && definitionOf(card)?.waiting?.(card)) || [];

/** The ids of the entries that this user has taken off their list. */
const dismissed = (): string[] => game.user.getFlag(SYSTEM, "dismissed") ?? [];

/** For a GM, the players whose answer it is. */
function othersAwaited({ by }: Wait): string | false {
  if (!game.user.isGM || !by) return false;
  const users = Array.isArray(by) ? by : owningPlayers(by);
  return users.length > 0 && listed(users.map(({ name }) => name));
}

function entryFor(card: Source, wait: Wait) {
  const { key, text, buttons, ladder } = wait;
  const name = othersAwaited(wait);
  const hint = inLine(name && t("Waiting.for", { name }), wait.detail);
  const [id, time] = [`${card.id} ${key}`, card.timestamp ?? 0];
  return { id, card: card.id, time, text, hint, buttons, ladder, others: Boolean(name) };
}

function insert(item: HTMLElement, { time, others }: Entry): void {
  const list = panel?.querySelector(others ? "[data-list=others]" : "[data-list=own]");
  let next: Element | null = null;
  for (
    let at = list?.lastElementChild;
    at && Number(at.getAttribute("data-time")) > time;
    at = at.previousElementSibling
  )
    next = at;
  list?.insertBefore(item, next);
}

async function itemFor(entry: Entry): Promise<HTMLElement> {
  const item = document.createElement("li");
  Object.assign(item.dataset, { card: entry.card, entry: entry.id, time: entry.time });
  item.innerHTML = await render("waiting/entry", entry);
  return item;
}

/** Puts a card's entries in place of those that it had, and touches no other card's. */
async function replaceEntries(card: string, entries: Entry[]): Promise<void> {
  if (!panel || JSON.stringify(entries) === JSON.stringify(shown.get(card)?.entries ?? [])) return;
  const items = await Promise.all(entries.map(async (entry) => ({ entry, item: await itemFor(entry) })));
  const old = shown.get(card)?.items ?? [];
  if (old.some((item) => item.contains(document.activeElement))) panel.focus();
  for (const item of old) item.remove();
  for (const { item, entry } of items) insert(item, entry);
  if (entries.length) shown.set(card, { entries, items: items.map(({ item }) => item) });
  else shown.delete(card);

  panel.hidden = !shown.size;
  panel.querySelector(".in-dismiss-all")?.toggleAttribute("hidden", shown.size <= FEW);
  for (const list of panel.querySelectorAll("[data-list]"))
    list.parentElement?.toggleAttribute("hidden", !list.firstChild);
}

const entriesFor = (card: Source, waits: Wait[]) =>
  waits.filter(({ buttons }) => buttons.length).map((wait) => entryFor(card, wait));

export const showWaits = (card: Source, waits: Wait[]): Promise<void> =>
  replaceEntries(
    card.id,
    entriesFor(card, waits).filter(({ id }) => !dismissed().includes(id)),
  );

export const dropWaits = (card: string): Promise<void> => replaceEntries(card, []);

const allEntries = () => [...shown.values()].flatMap(({ entries }) => entries).sort((a, b) => a.time - b.time);

/** Takes entries off this user's list for good. Their cards keep their buttons. */
async function dismiss(ids: string[]): Promise<void> {
  const isThere = ([source = ""]: string[]) => game.messages.has(source) || characterAt(source);
  const kept = dismissed().filter((id) => isThere(id.split(" ")));
  await game.user.setFlag(SYSTEM, "dismissed", [...kept, ...ids]);
  for (const [card, { entries }] of shown)
    await replaceEntries(
      card,
      entries.filter(({ id }) => !ids.includes(id)),
    );
}

function clicked(event: MouseEvent): unknown {
  const { card, entry } = closest(event, "[data-entry]")?.dataset ?? {};
  if (closest(event, "[data-dismiss]") && event.detail < 2)
    return dismiss(entry ? [entry] : allEntries().map(({ id }) => id));
  if (card && game.messages.has(card) && closest(event, "[data-action]")) followOutcome(card);
  return press(event);
}

/** Blows that this user has dismissed, no more than a round old. Left unanswered, they would never land. */
function dismissedBlows(): Entry[] {
  const ids = dismissed();
  return [...new Set(ids.map((id) => id.split(" ")[0] ?? ""))].flatMap((id) => {
    const card: unknown = game.messages.get(id);
    if (!isCard(card, "attack") || (postedAt(card) ?? 0) < game.time.worldTime - SECONDS_PER.rounds) return [];
    return entriesFor(card, waitsOn(card)).filter((entry) => ids.includes(entry.id));
  });
}

/** Tells this user what a round or a combat has left unanswered. */
function warnOfUnanswered(ended: "round" | "combat"): void {
  const entries = [...dismissedBlows(), ...allEntries()];
  if (!entries.length) return;
  const first = entries.slice(0, FEW).map(({ text }) => text);
  const what = [...first, ...(entries.length > FEW ? ["…"] : [])].join("; ");
  warn(`Waiting.ended.${ended}`, { things: counted("Waiting.things", entries.length), what });
}

export function watchCombats(): void {
  const rounds = new Map<string | null, number>(game.combats.map(({ id, round }) => [id, round]));
  Hooks.on("updateCombat", ({ id, round }) => {
    const before = rounds.get(id) ?? 0;
    rounds.set(id, round);
    if (before > 0 && round > before) warnOfUnanswered("round");
  });
  Hooks.on("deleteCombat", ({ id, started }) => {
    rounds.delete(id);
    if (started) warnOfUnanswered("combat");
  });
}

/** The column is core's, and stays in sight whichever tab of the sidebar is open. The stream view has none. */
export async function mountWaitingList(): Promise<void> {
  const column = document.getElementById("ui-right-column-1");
  if (!column) return;
  const section = Object.assign(document.createElement("section"), { hidden: true, tabIndex: -1 });
  section.classList.add(SYSTEM, "in-waiting");
  section.setAttribute("aria-label", t("Waiting.title"));
  section.innerHTML = await render("waiting/list", {});
  section.addEventListener("click", (event) => void attempt(() => clicked(event)));
  column.prepend(section);
  panel = section;
}
