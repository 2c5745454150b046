import { asText, getProperty } from "../../shared/objects.ts";
import { setDragData } from "../apps/drag-drop.ts";
import { canvas } from "../canvas.ts";
import { Macro } from "../documents/macro.ts";
import { fromUuid } from "../documents/uuid.ts";
import { closest, h, redraw } from "../dom.ts";
import { notificationList } from "../notifications.ts";
import { me, session, watchLazily } from "../session.ts";
import { board } from "./board.ts";
import { chatPanel } from "./chat.ts";
import { chatScroll, popUps } from "./chat-log.ts";
import { combatTracker } from "./combat-tracker.ts";
import { hotbar } from "./hotbar.ts";
import { JournalSheet } from "./journal-sheet.ts";
import { bindCoreKeys } from "./keyboard.ts";
import { sceneNavigation } from "./scene-navigation.ts";
import { directories, sidebar } from "./sidebar.ts";
import { offerTooltips, tooltip } from "./tooltips.ts";
import { applyTheme, topBar } from "./top-bar.ts";
import { pauseBanner } from "./world-controls.ts";

function whatToTry(): HTMLElement | undefined {
  const tips = getProperty(canvas.scene?.flags, `world.tips.${me().isGM ? "gm" : "player"}`);
  if (!canvas.scene || !Array.isArray(tips)) return undefined;
  const steps = tips.map((tip) => h("li", {}, asText(tip)));
  return h("details", { id: "tips", open: true }, h("summary", {}, canvas.scene.name), h("ol", {}, ...steps));
}

/** The tips belong to a scene, and go when it does. */
function tipsInView(): HTMLElement {
  const holder = h("div", { style: "display: contents" });
  watchLazily(["Scene"], () => redraw(holder, whatToTry()));
  return holder;
}

/** As in Foundry, a link to a macro runs it, and one to a page turns its journal there. */
async function follow({ uuid, hash }: DOMStringMap = {}): Promise<unknown> {
  const found = await fromUuid(uuid);
  if (found instanceof Macro) return found.execute();
  const sheet = found?.sheet;
  await sheet?.render({ force: true });
  return sheet instanceof JournalSheet && sheet.goToPage(found?.id, { anchor: hash });
}

function followLinks(): void {
  const linkIn = (event: Event) => closest(event, "a[data-link]")?.dataset;
  document.addEventListener("click", (event) => linkIn(event) && follow(linkIn(event)));
  document.addEventListener("dragstart", (event) => {
    const { type, uuid } = linkIn(event) ?? {};
    if (uuid) setDragData(event, { type, uuid });
  });
}

/** Where Foundry lets packages put a panel. Here it stands above the chat. */
const columnBesideSidebar = () => h("div", { id: "ui-right-column-1" });

export function furnish(): void {
  applyTheme(matchMedia("(prefers-color-scheme: dark)").matches);
  if (session.stream) return document.body.append(h("main", { id: "stream" }, chatScroll));
  const stage = h("main", { id: "stage" }, board(), tipsInView(), sceneNavigation(), pauseBanner(), hotbar(), popUps);
  document.body.append(
    h("div", { id: "interface" }, topBar(), sidebar(), stage, chatPanel(), columnBesideSidebar()),
    notificationList,
    tooltip,
  );
  for (const panel of [...Object.values(directories), combatTracker]) panel.start();
  offerTooltips();
  bindCoreKeys();
  followLinks();
}
