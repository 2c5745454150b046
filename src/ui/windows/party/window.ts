import type { Character } from "../../../models/documents.ts";
import { SYSTEM, templatePath } from "../../../platform/system.ts";
import { t } from "../../../platform/text.ts";
import { requireGM } from "../../../play/referee/guards.ts";
import type { RenderOptions } from "../../parts/application.ts";
import { wrap } from "../../parts/wrap.ts";
import { LazyWindow } from "../lazy-window.ts";
import { besideChat, openWindow } from "../live-windows.ts";

const WIDTH = 1000;

/** The GM's one window between fights: the party at a glance, their advancement, everyone dying, and the time. */
export class PartyWindow extends LazyWindow {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM}-party`,
    tag: "form",
    classes: ["in-party"],
    window: { title: "INNOMINE.Party.title", icon: "fa-solid fa-users" },
    position: { width: WIDTH, top: 12 },
    actions: {
      // Each click of a double click passes time.
      async pass(this: PartyWindow, _event: PointerEvent, target: HTMLElement) {
        return (await this._loadContents()).passTime(Number(target.dataset.value));
      },
    },
  };

  static override PARTS = {
    bar: { template: templatePath("party/bar") },
    glance: { template: templatePath("party/glance"), scrollable: [""] },
    advancement: { template: templatePath("party/advancement"), scrollable: [""] },
    time: { template: templatePath("party/time") },
    dying: { template: templatePath("party/dying"), scrollable: [""] },
  };

  static override TABS = {
    primary: { tabs: [{ id: "glance" }, { id: "advancement" }], initial: "glance", labelPrefix: "INNOMINE.Party.tab" },
  };

  /** The UUID of the character from whose sheet Advancement was opened, who comes first there. */
  opener = "";
  /** The UUIDs of those whom the GM has ticked. */
  readonly ticked = new Set<string>();

  constructor() {
    super(besideChat(WIDTH));
  }

  protected override _loadContents() {
    return import("./contents.ts");
  }

  protected override _prepareView(partId: string) {
    return { ...super._prepareView(partId), ...(partId === "bar" && { tabs: this._prepareTabs("primary") }) };
  }

  protected override async _preparePartContext(partId: string, context: object, options: RenderOptions) {
    return {
      ...(await super._preparePartContext(partId, context, options)),
      tab: this._prepareTabs("primary")[partId],
    };
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    wrap([this.parts.time, this.parts.dying], { className: "in-clocks", role: "region", ariaLabel: t("Clocks.title") });
  }
}

export function openParty(): Promise<PartyWindow> {
  requireGM();
  return openWindow(PartyWindow);
}

export async function openAdvancement({ uuid }: Character): Promise<void> {
  const app = await openParty();
  app.opener = uuid;
  app.changeTab("advancement", "primary");
  await app.render();
}
