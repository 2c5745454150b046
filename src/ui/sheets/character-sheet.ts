import { type Character, isHuman } from "../../models/documents.ts";
import { contextMenuEntry } from "../../platform/context-menu.ts";
import { attempt, warn } from "../../platform/notify.ts";
import { templatePath } from "../../platform/system.ts";
import { t } from "../../platform/text.ts";
import { isOnlyBorrowed } from "../../play/characters/access.ts";
import { give, receive } from "../../play/belongings/give.ts";
import { mayObserve, shownName } from "../../play/characters/identity.ts";
import { mode, type ModeName } from "../../play/mode.ts";
import { SIDES } from "../../rules/vocabulary.ts";
import type { RollDrag } from "../commands/use.ts";
import type { PipDrag } from "../dialogs/gift.ts";
import { preparing } from "../dialogs/preparing/load.ts";
import { modeUI } from "../mode.ts";
import { HELP_CONTROL } from "../parts/help.ts";
import type { RenderOptions } from "../parts/application.ts";
import { closest } from "../parts/inputs.ts";
import { enterMenu, type Menu, openMenuByKey } from "../parts/menu-keys.ts";
import { awardActions } from "./character/awards.ts";
import { belongingsActions, belongingsPart } from "./character/belongings.ts";
import { isBlank } from "./character/blank.ts";
import { bodyActions } from "./character/bodies.ts";
import { bondActions } from "./character/bonds.ts";
import { budgetActions, budgetPart } from "./character/budget.ts";
import { damageActions, damagePart } from "./character/damage.ts";
import { dissonanceActions } from "./character/dissonance.ts";
import { headerActions, headerPart, headerSetters } from "./character/header.ts";
import { historyActions, historyPart } from "./character/history.ts";
import { carriedPart, hostHeaderPart } from "./character/host-sheet.ts";
import { itemActions } from "./character/item-list.ts";
import { naturePart, natureSetters } from "./character/nature.ts";
import { noiseActions, noisePart } from "./character/noise.ts";
import { notesPart } from "./character/notes.ts";
import { longLists } from "./character/overview.ts";
import { itemAround, type Part, type Setters, type Sheet } from "./character/part.ts";
import { playActions, playPart, playSetters } from "./character/play.ts";
import { riteActions } from "./character/rites.ts";
import { moveItem, moveRow, rowMenu } from "./character/row-menu.ts";
import { filterRows } from "./character/search.ts";
import { skillsPart } from "./character/skills.ts";
import { songsPart } from "./character/songs.ts";
import { soulActions } from "./character/soul.ts";
import { statsActions, statsPart, statsSetters } from "./character/stats.ts";
import { superiorActions } from "./character/superior.ts";
import { woundActions, woundsPart } from "./character/wounds.ts";
import { effectActions } from "./effect-list.ts";
import { descriptionActions, openedView, READING_CONTROLS } from "./descriptions.ts";
import type { FieldValue } from "./fields.ts";
import { glimpseOf } from "./glimpse.ts";
import { paper } from "./paper/load.ts";
import { SheetMixin } from "./sheet-mixin.ts";

const SHORT_HEIGHT = 620;
/** By how many of the Play tab's lists take two columns. */
const WIDTHS = [720, 890, 1040];
const ROW = "[data-item-id]";
const SETTERS: Setters = { ...headerSetters, ...playSetters, ...statsSetters, ...natureSetters };

export class CharacterSheet extends SheetMixin<Character>(foundry.applications.sheets.ActorSheetV2) implements Sheet {
  static override DEFAULT_OPTIONS = {
    classes: ["in-character"],
    position: { width: WIDTHS[0], height: 760 },
    actions: {
      ...headerActions,
      ...noiseActions,
      ...bodyActions,
      ...bondActions,
      ...effectActions,
      ...soulActions,
      ...woundActions,
      ...damageActions,
      ...playActions,
      ...statsActions,
      ...itemActions,
      ...descriptionActions,
      ...belongingsActions,
      ...dissonanceActions,
      ...awardActions,
      ...riteActions,
      ...superiorActions,
      ...historyActions,
      ...budgetActions,
      toggleEdit(this: CharacterSheet) {
        this.#editing = !this.#editing;
        return this.render();
      },
      saveForPrinting(this: CharacterSheet) {
        return paper().then(({ saveSheet }) => saveSheet(this.document));
      },
      copyStatBlock(this: CharacterSheet) {
        return preparing().then(({ openCopy }) => openCopy(this.document));
      },
    },
  };

  static override PARTS: Record<string, Part> = {
    header: headerPart,
    noise: noisePart,
    wounds: woundsPart,
    damage: damagePart,
    tabs: { template: templatePath("sheets/tabs") },
    play: playPart,
    stats: statsPart,
    skills: skillsPart,
    songs: songsPart,
    belongings: belongingsPart,
    nature: naturePart,
    notes: notesPart,
    history: historyPart,
    budget: budgetPart,
  };

  /** All that a possessor is shown of a host: its body, its wounds and what it carries. */
  static HOST_PARTS: Record<string, Part> = {
    hostHeader: hostHeaderPart,
    wounds: woundsPart,
    damage: damagePart,
    carried: carriedPart,
  };

  /** The parts that belong to one mode of play. Every other part is in both. */
  static MODE_PARTS: Record<string, ModeName> = {
    wounds: "dice",
    play: "dice",
    skills: "dice",
    damage: "diceless",
    stats: "diceless",
  };

  /** A tab is the part of the same name, and shows when that does. */
  static override TABS = {
    primary: {
      tabs: ["play", "stats", "skills", "songs", "belongings", "nature", "notes", "history"].map((id) => ({ id })),
      labelPrefix: "INNOMINE.Tab",
    },
  };

  owesForChange = false;
  readonly opened = new Set<string>();
  openLedger = "";
  #editing = false;
  #width = WIDTHS[0];
  /** The items that the sheet last drew. */
  #itemIds = new Set<string>();
  #partIds: string[] = [];
  /** What is typed in each list's search box. */
  #searches: Record<string, string> = {};

  get isEditing(): boolean {
    return this.#editing && this.isEditable && !isOnlyBorrowed(this.document);
  }

  get mode() {
    return modeUI().sheet;
  }

  /** Core's title names the actor and its type, which a glimpse should not reveal, and calls every token of an actor the same. */
  override get title(): string {
    if (isOnlyBorrowed(this.document)) return shownName(this.document);
    const { limited, token, type } = this.document;
    if (limited) return glimpseOf(this.document).name;
    return token
      ? t("Sheet.tokenTitle", { type: game.i18n.localize(`TYPES.Actor.${type}`), name: token.name })
      : super.title;
  }

  /** A human NPC's stat block is short, and a GM may have several open. */
  protected override _initializeApplicationOptions(given: never) {
    const options = super._initializeApplicationOptions(given);
    const { document } = given as { document: Character };
    // A glimpse or a host is short whatever it is of, or its size would tell.
    if (!mayObserve(document) || (isHuman(document) && !document.hasPlayerOwner))
      options.position.height = SHORT_HEIGHT;
    return options;
  }

  protected override _getHeaderControls() {
    // Core's would show the portrait and the token's settings.
    if (isOnlyBorrowed(this.document) || this.document.limited) return [HELP_CONTROL];
    const copy = { action: "copyStatBlock", icon: "fa-solid fa-copy", label: "INNOMINE.StatBlock.copy" };
    const print = { action: "saveForPrinting", icon: "fa-solid fa-print", label: "INNOMINE.Paper.save" };
    const build = { action: "build", icon: "fa-solid fa-user-pen", label: "INNOMINE.Builder.open" };
    return [...super._getHeaderControls(), ...(this.isEditable && !this.document.pack ? [build] : []), copy, print];
  }

  protected override _configureRenderParts(options: RenderOptions) {
    const { HOST_PARTS, MODE_PARTS } = this.constructor as typeof CharacterSheet;
    const parts = isOnlyBorrowed(this.document) ? { ...HOST_PARTS } : super._configureRenderParts(options);
    for (const [id, name] of Object.entries(MODE_PARTS)) if (name !== mode().name) delete parts[id];
    this.#partIds = Object.keys(parts);
    return parts;
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender) this.#editing = isBlank(this.document);
    if (options.isFirstRender || !this.#editing) this.#fitWidth(options);
    const named = options.parts;
    super._configureRenderOptions(options);
    options.window = { ...options.window, title: this.title };
    const tabs = this._getTabsConfig("primary").tabs.map(({ id }) => id);
    const shown = (this.tabGroups.primary = tabs.find((id) => id === this.tabGroups.primary) ?? tabs[0] ?? null);
    // A tab that is out of sight catches up when it is turned to.
    const isHidden = (id: string) => tabs.includes(id) && id !== shown && this.parts[id]?.isConnected;
    if (!named && !options.isFirstRender) options.parts = options.parts?.filter((id) => !isHidden(id));
  }

  /** A veteran's lists need a wider window, unless the user has chosen a width. */
  #fitWidth(options: RenderOptions): void {
    const actor = this.document;
    const width = WIDTHS[actor.hasPlayerOwner && mayObserve(actor) ? longLists(actor).length : 0];
    if (width !== this.#width && this.position.width === this.#width)
      options.position = Object.assign({ width }, options.position);
    this.#width = width;
  }

  protected override _getTabsConfig(group: string) {
    const config = super._getTabsConfig(group);
    const tabs = config?.tabs ?? [];
    return { ...config, tabs: group === "primary" ? tabs.filter(({ id }) => this.#partIds.includes(id)) : tabs };
  }

  protected override async _prepareView(partId: string) {
    const editing = this.isEditing;
    if (partId === "tabs") return { editable: this.isEditable, editing, tabs: this._prepareTabs("primary") };
    const view = await super._prepareView(partId);
    const hasRows = view && ["lanes", "lists", "list"].some((key) => key in view);
    return view && { ...view, editing, opened: hasRows && (await openedView(this.document, this.opened)) };
  }

  protected override async _preparePartContext(partId: string, context: object, options: RenderOptions) {
    const own = { tab: this._prepareTabs("primary")[partId], searches: this.#searches };
    return { ...(await super._preparePartContext(partId, context, options)), ...own };
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    // The types know only v13's entries.
    const entries = () => rowMenu(this).map(contextMenuEntry) as never;
    const menu: Menu | null = this._createContextMenu(entries, ROW, {
      hookName: "getInNomineItemContextOptions",
      parentClassHooks: false,
      fixed: true,
      jQuery: false,
      onOpen: () => void setTimeout(() => menu && enterMenu(menu)),
    });
    this.element.addEventListener("keydown", (event) => {
      const row = closest(event, ROW);
      if (row) openMenuByKey(event, row);
      if (!row || !event.altKey || !this.isEditable || !["ArrowUp", "ArrowDown"].includes(event.key)) return;
      event.preventDefault();
      void attempt(() => moveRow(this.document, row, event.key === "ArrowUp" ? -1 : 1));
    });
  }

  protected override _attachPartListeners(partId: string, element: HTMLElement, options: RenderOptions): void {
    super._attachPartListeners(partId, element, options);
    for (const box of element.querySelectorAll<HTMLInputElement>("[data-search]")) {
      if (box.value) filterRows(box);
      box.addEventListener("input", () => {
        this.#searches[box.dataset.search ?? ""] = box.value;
        filterRows(box);
      });
    }
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    const { limited, system } = this.document;
    const shownSide = isOnlyBorrowed(this.document) ? "none" : !limited && system.side;
    for (const side of SIDES) this.element.classList.toggle(`in-side-${side}`, side === shownSide);
    this.element.classList.toggle("in-editing", this.isEditing);
    // Not `:has()`, which would have the browser restyle the whole sheet whenever a part is drawn.
    this.element.classList.toggle("in-glimpse", limited);
    this.#pointOutNewRows();
    if (this.isEditable) return;
    // Core disables every control on a sheet that cannot be edited, but an observer may still look around.
    for (const control of this.element.querySelectorAll(
      `.tabs button, [data-action=open], [data-action=ledger], [data-search], ${READING_CONTROLS}`,
    ))
      control.removeAttribute("disabled");
  }

  /** A row that was just typed in takes its place in the list's order, which may be out of sight. */
  #pointOutNewRows(): void {
    const before = this.#itemIds;
    this.#itemIds = new Set(this.document.items.keys());
    const list = this.element.ownerDocument.activeElement?.closest(".in-add")?.closest(".in-list");
    for (const row of list?.querySelectorAll<HTMLElement>(ROW) ?? []) {
      if (before.has(row.dataset.itemId ?? "")) continue;
      row.classList.add("in-added");
      row.scrollIntoView({ block: "nearest" });
    }
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.owesForChange = false;
    this.openLedger = "";
    this.#searches = {};
    this.opened.clear();
  }

  override changeTab(...args: [tab: string, group: string]): void {
    super.changeTab(...args);
    void attempt(() => this.render());
  }

  protected override async _saveField(field: HTMLInputElement, value: FieldValue): Promise<unknown> {
    const [item, setter] = [itemAround(this.document, field), SETTERS[field.name]];
    if (item) return item.update({ [field.name]: value });
    return setter ? setter(this.document, value) : super._saveField(field, value);
  }

  protected override async _onDragStart(event: DragEvent): Promise<void> {
    const [{ roll, action }, actor] = [(event.currentTarget as HTMLElement).dataset, this.document.uuid];
    if (!roll && action !== "pip") return super._onDragStart(event);
    const drag: RollDrag | PipDrag = roll ? { type: "InNomineRoll", actor, roll } : { type: "InNomineEssence", actor };
    event.dataTransfer?.setData("text/plain", JSON.stringify(drag));
  }

  protected override async _onDropDocument(event: DragEvent, dropped: { documentName: string; name?: string }) {
    if (["Item", "ActiveEffect"].includes(dropped.documentName)) return super._onDropDocument(event, dropped);
    warn("Refusal.notAnItem", { name: dropped.name ?? dropped.documentName });
    return null;
  }

  protected override async _onSortItem(event: DragEvent, item: Item): Promise<unknown> {
    return moveItem(this.document, item, this.document.items.get(closest(event, ROW)?.dataset.itemId ?? ""));
  }

  protected override async _onDropItem(event: DragEvent, item: Item) {
    if (item.parent?.uuid === this.document.uuid) return super._onDropItem(event, item);
    let received: Item | undefined;
    await attempt(async () => {
      if (item.parent) await give(item, this.document);
      else received = await receive(this.document, item);
    });
    return received ?? null;
  }
}
