/** Keeps open windows up to date with the world. */
import { attempt } from "../../platform/notify.ts";
import { refereeHasPaused } from "../../play/referee/referee.ts";
import { Application } from "../parts/application.ts";

/** Redraws the windows that show the time or a setting. They carry the class `in-live`. */
export function redrawWindows(): void {
  for (const app of foundry.applications.instances.values()) {
    // Foundry queues this behind a drawing that is under way, and drops it for a window that has closed.
    if (app.options.classes.includes("in-live")) void attempt(() => app.render());
  }
}

export const DOCUMENT_CHANGES = [
  "createActor",
  "updateActor",
  "deleteActor",
  "createItem",
  "updateItem",
  "deleteItem",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
  "createToken",
  "updateToken",
  "deleteToken",
  "deleteScene",
  "updateChatMessage",
] as const;

/** A window that shows many characters, and so follows every document. */
export class LiveWindow extends Application {
  static override DEFAULT_OPTIONS: object = { classes: ["in-live"] };

  #isBehind = false;

  readonly #redraw = (): void => {
    if (this.#isBehind) return;
    this.#isBehind = true;
    const catchUp = async () => {
      await refereeHasPaused();
      this.#isBehind = false;
      await this.render();
    };
    setTimeout(() => void attempt(catchUp));
  };

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    for (const hook of DOCUMENT_CHANGES) Hooks.on(hook, this.#redraw);
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    for (const hook of DOCUMENT_CHANGES) Hooks.off(hook, this.#redraw);
  }
}

/** Opens the one window of a class, or brings it to the front. */
export async function openWindow<App extends foundry.applications.api.ApplicationV2.Any>(
  Window: new () => App,
): Promise<App> {
  const app =
    [...foundry.applications.instances.values()].find((open): open is App => open instanceof Window) ?? new Window();
  await app.render({ force: true });
  return app;
}

const CHAT_LOG = 332;

/** Where a wide window opens so as to leave the chat log in sight, where the cards that it posts appear. */
export const besideChat = (width: number) => ({
  position: { left: Math.max(0, window.innerWidth - CHAT_LOG - width) },
});
