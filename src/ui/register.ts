import { listen, onDetachedWindow } from "../platform/hooks.ts";
import { attempt } from "../platform/notify.ts";
import { tokensInView } from "../play/characters/targets.ts";
import { redrawCards, registerCards } from "./cards/watch.ts";
import { registerCommands } from "./commands/register.ts";
import { diceUI } from "./commands/dice-mode.ts";
import { dicelessUI } from "./commands/diceless-mode.ts";
import { registerModeUI } from "./mode.ts";
import { registerDrops } from "./canvas/drops.ts";
import { claimKeys } from "./parts/focus.ts";
import { redrawWindows } from "./windows/live-windows.ts";
import { registerApi } from "./commands/api.ts";
import { redrawDyingMarks, registerDyingMarks } from "./canvas/dying-marks.ts";
import { redrawHosts, registerHostIcons } from "./canvas/host-icons.ts";
import { concealInitiative } from "./canvas/order-of-action.ts";
import { registerPossessions } from "./canvas/possessions.ts";
import { redrawStrikes, registerStrikes } from "./canvas/strikes.ts";
import { registerSheets } from "./sheets/register.ts";
import { loadPartials } from "./parts/templates.ts";
import { registerTools } from "./windows/tools.ts";
import { openBoard } from "./windows/fight-board/board.ts";
import { registerAdventure } from "./adventure.ts";
import { registerFirstNight } from "./windows/first-night/register.ts";

export function redrawEverything(): void {
  redrawWindows();
  redrawCards();
  redrawDyingMarks();
  redrawHosts();
  redrawStrikes();
  void attempt(() => ui.combat?.render());
  void attempt(() => ui.actors?.render());
  // v14 draws the bars that a token's document last prepared.
  for (const scene of game.scenes) for (const token of scene.tokens) token.reset();
  for (const token of tokensInView()) token.renderFlags.set({ refreshBars: true });
}

/** Call in `init`. */
export function registerInterface(): void {
  registerModeUI({ dice: diceUI, diceless: dicelessUI });
  void attempt(loadPartials);
  registerSheets();
  registerDrops();
  registerTools();
  registerDyingMarks();
  registerHostIcons();
  registerPossessions();
  registerStrikes();
  registerCommands();
  registerApi();
  registerAdventure();
  registerCards();
  const watchKeys = ({ document }: Window) => document.body.addEventListener("keydown", claimKeys, { capture: true });
  watchKeys(window);
  onDetachedWindow(watchKeys);
  Hooks.on("renderCombatTracker", concealInitiative);
  Hooks.on("updateWorldTime", redrawWindows);
  listen("diceless", redrawWindows);
  listen<{ fight: string }>("fightPicked", ({ fight }) => void attempt(() => openBoard(fight)));
  registerFirstNight();
}
