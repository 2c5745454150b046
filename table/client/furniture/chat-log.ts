import { probe, track } from "../activity.ts";
import type { ChatMessage } from "../known.ts";
import { h } from "../dom.ts";
import { all } from "../session.ts";
import { Semaphore } from "../utilities.ts";

/** How many messages Foundry draws when the page loads. */
const BATCH = 100;
const POP_UP_MS = 5000;
/** How far from its foot the log may be and still count as there. */
const SLACK_PX = 8;

const list = h("ol", { class: "chat-log plain themed theme-light" });
export const chatScroll = h("div", { class: "chat-scroll", role: "log", "aria-label": "Chat log", tabindex: 0 }, list);

/** Where cards pop up while the log is out of sight. */
export const popUps = h("ol", { id: "chat-notifications", class: "chat-log plain themed theme-light" });

/** `ui.sidebar`. Here the chat has a panel of its own, which is all that folds away. */
export const chatSidebar = { expanded: true };

const popUpsOf = (id: unknown) => [...popUps.children].filter((card) => card.getAttribute("data-message-id") === id);

const drawn = new Map<unknown, HTMLElement>();
const turns = new Semaphore();
/** A message that cannot be drawn is reported, and holds up no other. */
const inTurn = (work: () => unknown) => track(turns.add(work).catch(console.error));

function remove(id: unknown): void {
  for (const element of [drawn.get(id), ...popUpsOf(id)]) element?.remove();
  drawn.delete(id);
}

function insert(message: ChatMessage, element: HTMLElement): void {
  const timeOf = (other: Element) => all("ChatMessage").get(other.getAttribute("data-message-id"))?.timestamp ?? 0;
  let next: Element | null = null;
  for (let at = list.lastElementChild; at && timeOf(at) > message.timestamp; at = at.previousElementSibling) next = at;
  list.insertBefore(element, next);
}

/** Foundry also draws a message for its notification and its pop-out, so the first drawing here is thrown away. */
async function draw(message: ChatMessage): Promise<void> {
  if (!message.visible || !all("ChatMessage").has(message.id)) return remove(message.id);
  await message.renderHTML();
  const element = await message.renderHTML();
  const old = drawn.get(message.id);
  if (old) old.replaceWith(element);
  else insert(message, element);
  drawn.set(message.id, element);
}

async function popUp(message: ChatMessage): Promise<void> {
  if (chatSidebar.expanded || !message.visible) return;
  const element = await message.renderHTML();
  popUps.append(element);
  setTimeout(() => element.remove(), POP_UP_MS);
}

/** A message that is announced as new plays its sound, whether or not the log is in sight. */
function announce(message: ChatMessage): Promise<void> {
  if (message.visible && message._source.sound) probe.sounds.push(message.id);
  return popUp(message);
}

let room = 0;

/** The log gives up room to the column above it, as Foundry's never does. That does not take it from its foot. */
function distanceFromFoot(): number {
  const distance = () => chatScroll.scrollHeight - chatScroll.scrollTop - chatScroll.clientHeight;
  const lost = room - chatScroll.clientHeight;
  room -= lost;
  if (lost > 0 && distance() <= lost + SLACK_PX) chatScroll.scrollBy(0, lost);
  return distance();
}

new ResizeObserver(distanceFromFoot).observe(chatScroll);

export const chatLog = {
  element: chatScroll,
  active: true,
  get isAtBottom(): boolean {
    return distanceFromFoot() <= SLACK_PX;
  },
  /** The log follows a new message, if it was at its foot or the message is this user's. */
  postOne: (message: ChatMessage, { notify = false } = {}) =>
    inTurn(async () => {
      const follows = message.visible && (message.isAuthor || chatLog.isAtBottom);
      await draw(message);
      if (follows) await chatLog.scrollBottom();
      if (notify) await announce(message);
    }),
  /** A message that was not in the log is added to it. The log does not follow one that grows, and nothing pops up. */
  updateMessage: (message: ChatMessage) =>
    inTurn(async () => {
      await draw(message);
      for (const old of popUpsOf(message.id)) old.replaceChildren(...(await message.renderHTML()).childNodes);
    }),
  deleteMessage: (id: unknown) => inTurn(() => remove(id)),
  notify(message: ChatMessage, { newMessage = false } = {}): void {
    if (newMessage) void inTurn(() => announce(message));
  },
  scrollBottom: async (): Promise<void> => chatScroll.scrollTo({ top: chatScroll.scrollHeight }),
};

export async function drawRecentMessages(): Promise<void> {
  const recent = all("ChatMessage").contents.slice(-BATCH);
  await Promise.all(recent.map((message) => inTurn(() => draw(message))));
  await chatLog.scrollBottom();
  // Laying the cards out is what asks for their fonts, which change their heights.
  void track(document.fonts.ready).then(chatLog.scrollBottom);
}
