/** Cards store data, and each client draws them for its own user. */
import { SYSTEM } from "../../platform/system.ts";
import { t } from "../../platform/text.ts";
import { render } from "../parts/templates.ts";
import type { CardView } from "./definition.ts";
import { type AnyCard, definitionOf } from "./definitions.ts";
import { mentionedIn, onSignal, SIGNALS } from "./dependencies.ts";
import { setDependencies } from "./dependents.ts";
import { noteDrawn } from "./drawn.ts";
import { press } from "./press.ts";
import { enriched } from "./words.ts";

/** The card whose button was last pressed by keyboard, which takes the focus back when it is redrawn. */
let keyed: string | undefined;

/** The settled cards that this user has opened, which stay open when they are redrawn. */
const opened = new Set<string>();

/** Shows a card as its fold now is. Only a settled card's is remembered. */
function followFold(id: string, content: HTMLElement, { open }: HTMLDetailsElement, settled = false): void {
  if (content.classList.contains("in-folded") !== open) return;
  content.classList.toggle("in-folded", !open);
  if (open && settled) opened.add(id);
  else opened.delete(id);
  if (open) content.scrollIntoView({ block: "nearest" });
}

export function viewOf(card: AnyCard): CardView {
  const definition = definitionOf(card);
  if (!definition) return { note: t("Card.void") };
  return definition.drawnOn?.(card) ? { off: true } : { alias: card.alias, ...definition.view(card) };
}

export function plainTextOf(card: AnyCard): string[] {
  const definition = definitionOf(card);
  if (!definition) return [t("Card.void")];
  return definition.view(card).off ? [] : definition.text(card);
}

/** Has a card looked at again when anything that it now depends on changes. */
export function watch(card: AnyCard): void {
  const { id, system } = card;
  setDependencies(id, [
    onSignal(SIGNALS.about(id)),
    ...("to" in system && system.to ? [onSignal(SIGNALS.message(system.to))] : []),
    ...mentionedIn(system._source),
    ...(definitionOf(card)?.dependsOn?.(card) ?? []),
  ]);
}

/** Fills core's frame for a message. */
export async function drawCard(card: AnyCard, frame: HTMLElement): Promise<void> {
  const content = frame.querySelector<HTMLElement>(".message-content");
  if (!content) return;
  watch(card);
  const view = viewOf(card);
  const filled = fill(card, view, frame, content).then(() => content);
  noteDrawn(card.id, JSON.stringify(view), filled);
  await filled;
}

async function fill(card: AnyCard, view: CardView, frame: HTMLElement, content: HTMLElement): Promise<void> {
  frame.classList.add(SYSTEM, "in-card", `in-side-${view.side ?? "none"}`);
  if (view.off) {
    // The frame stays, for core's sound and for modules such as Dice So Nice, which look for it.
    frame.classList.add("in-left-out");
    frame.style.display = "none";
    return content.replaceChildren();
  }
  const html = view.prose && (await enriched(view.prose));
  const open = !view.settled || opened.has(card.id);
  content.innerHTML = await render(`cards/${definitionOf(card) ? card.type : "notice"}`, { ...view, html, open });
  const fold = content.querySelector<HTMLDetailsElement>(".in-summary");
  content.classList.toggle("in-folded", fold !== null && !open);
  fold?.addEventListener("toggle", () => followFold(card.id, content, fold, view.settled));
  content.tabIndex = -1;
  content.dataset.card = card.id;
  content.addEventListener("click", (event) => {
    keyed = event.detail === 0 ? card.id : undefined;
    void press(event);
  });
  if (keyed !== card.id) return;
  setTimeout(() => content.ownerDocument.activeElement === content.ownerDocument.body && content.focus());
}
