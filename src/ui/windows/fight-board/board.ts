/** The fight board: the GM's window on every fight in progress. */
import { SYSTEM, templatePath } from "../../../platform/system.ts";
import { requireDiceless, requireGM } from "../../../play/referee/guards.ts";
import { besideChat, openWindow } from "../live-windows.ts";
import { LazyWindow } from "../lazy-window.ts";

const WIDTH = 960;

/** The id of the fight that this GM has turned to. */
export const turnedTo = { fight: "" };

export class FightBoard extends LazyWindow {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM}-fight-board`,
    classes: ["in-panel"],
    window: { title: "INNOMINE.Fight.board", icon: "fa-solid fa-hand-fist", resizable: true },
    position: { width: WIDTH, height: 740 },
  };

  static override PARTS = {
    head: { template: templatePath("diceless/board-head") },
    sides: { template: templatePath("diceless/board"), scrollable: [""] },
    foot: { template: templatePath("diceless/foot") },
  };

  #stopListening?: () => void;

  constructor(options: { position?: object } = {}) {
    super({ ...besideChat(WIDTH), ...options });
  }

  protected override _loadContents() {
    return import("./contents.ts");
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.#stopListening = (await this._loadContents()).listen(this.element);
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.#stopListening?.();
  }
}

export async function openBoard(fight = turnedTo.fight): Promise<void> {
  requireGM();
  requireDiceless();
  turnedTo.fight = fight;
  await openWindow(FightBoard);
}
