import { type Character, isCelestial, type ItemType, itemsOf } from "../../../models/documents.ts";
import { attempt, inform, Refusal } from "../../../platform/notify.ts";
import { templatePath } from "../../../platform/system.ts";
import { t } from "../../../platform/text.ts";
import { mode } from "../../../play/mode.ts";
import { type Bench, compose, type Composed } from "../../../play/preparing/building/compose.ts";
import type { Draft } from "../../../play/preparing/building/draft.ts";
import {
  addTypedToDraft,
  changeItem,
  chooseBeing,
  chooseService,
  removeItem,
  toggleItem,
} from "../../../play/preparing/building/edits.ts";
import { fillIn, newDraft } from "../../../play/preparing/building/fill.ts";
import { applyDraft, createFromDraft } from "../../../play/preparing/building/finish.ts";
import { ITEM_TYPES, loadStock } from "../../../play/preparing/stock.ts";
import { requireOwner } from "../../../play/referee/guards.ts";
import { request } from "../../../play/referee/requests.ts";
import { FIGURES } from "../../../rules/building/figures.ts";
import { BEING_KEYS, STRENGTHS, TALENT_KEYS } from "../../../rules/building/kinds.ts";
import { oneOf } from "../../../rules/input.ts";
import { keysOf, SIDES } from "../../../rules/vocabulary.ts";
import { openSheet } from "../../commands/use.ts";
import { confirm } from "../../dialogs/form.ts";
import { natureKey, superiorKey } from "../../parts/epithets.ts";
import { closest } from "../../parts/inputs.ts";
import { pressActions, pressOf } from "../../parts/presses.ts";
import { isBlank } from "../../sheets/character/blank.ts";
import { LiveWindow } from "../live-windows.ts";
import { figuresView } from "./figures-step.ts";
import { ITEM_STEPS, itemsView } from "./item-steps.ts";
import { BUILDER_ID } from "./load.ts";
import { budgetView, sheetView } from "./preview.ts";
import { forgetDraft, keepDraft, storedDraft } from "./storage.ts";
import { whoView } from "./who-step.ts";

export { openProposal } from "./proposal.ts";

type Step = "who" | "figures" | keyof typeof ITEM_STEPS;

const idFor = (actor?: Character) => (actor ? `${BUILDER_ID}-${actor.uuid.replaceAll(".", "-")}` : BUILDER_ID);

/** Makes a character step by step, or spends what one has been awarded. */
export class CharacterBuilder extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["in-builder"],
    window: { icon: "fa-solid fa-user-plus", resizable: true },
    position: { width: 1120, height: 710 },
    actions: pressActions<CharacterBuilder>({
      step: ({ value }, app) => app.#turnTo(value),
      pick({ value }, { draft, bench }) {
        const item = bench.stock.items.find(({ source }) => source === value);
        if (item) toggleItem(draft, bench, item);
      },
      attune: ({ value: name }, { draft, bench }) =>
        toggleItem(draft, bench, { ...bench.stock.blanks.attunement, type: "attunement", name }),
      remove: ({ key }, { draft }) => removeItem(draft, key),
      release: ({ value }, { draft }) => delete draft.figures[oneOf("figure", value, FIGURES)],
      ledger: (_press, app) => (app.#showsLedger = !app.#showsLedger),
      fill: (_press, app) => (app.draft = fillIn(app.draft, app.bench)),
      startAgain: (_press, app) => app.#startAgain(),
      finish: (_press, app) => app.#finish(),
    }),
  };

  static override PARTS = {
    steps: { template: templatePath("builder/steps") },
    step: { template: templatePath("builder/step"), scrollable: ["", "ul", ".in-shelf"] },
    sheet: { template: templatePath("builder/sheet"), scrollable: [""] },
    foot: { template: templatePath("builder/foot") },
  };

  draft: Draft;
  #step: string;
  #composed: Composed;
  /** What is in each add box, which a refusal leaves there. */
  #typed: Partial<Record<ItemType, string>> = {};
  #showsLedger = false;
  #hasTurned = true;
  #isFinishing = false;
  /** The draft as it was when it was sent to the GM. */
  #sent = "";

  constructor(readonly bench: Bench) {
    const { actor } = bench;
    super({
      id: idFor(actor),
      window: { title: actor ? t("Builder.titleFor", { name: actor.name }) : t("Builder.title") },
    });
    ({ draft: this.draft, step: this.#step } = storedDraft(bench));
    this.#composed = compose(this.draft, bench);
  }

  get #steps(): Step[] {
    const { unused } = mode().building;
    const lists = keysOf(ITEM_STEPS).filter((step) => ITEM_STEPS[step].some((type) => !unused.includes(type)));
    return [...(this.bench.isInPlay ? [] : (["who"] as const)), "figures", ...lists];
  }

  get #shownStep(): Step {
    return this.#steps.find((step) => step === this.#step) ?? this.#steps[0] ?? "figures";
  }

  #turnTo(step: string): void {
    this.#step = step;
    this.#hasTurned = true;
  }

  async #startAgain(): Promise<void> {
    if (
      !(await confirm("CharacterBuilder", t("Builder.startAgain"), t("Builder.startAgainAsk"), t("Builder.startAgain")))
    )
      return;
    this.draft = newDraft(this.bench);
    this.#typed = {};
    this.#turnTo("");
  }

  #add(type: ItemType, typed: string): void {
    this.#typed[type] = typed;
    if (typed.trim()) addTypedToDraft(this.draft, this.bench, type, typed);
    delete this.#typed[type];
  }

  /** Takes in a box of a scale, a tile or a field. */
  #set(input: HTMLInputElement): void {
    const { draft, bench } = this;
    const { set, field = "" } = input.dataset;
    const { value, key } = pressOf(input);
    if (set === "add") {
      this.#add(oneOf("type", field, ITEM_TYPES), value);
      input.value = "";
    } else if (set === "figure") this.#setFigure(field, Number(value));
    else if (set === "itemFigure") changeItem(draft, bench, key, { [field]: Number(value) });
    else if (set === "speciality") changeItem(draft, bench, key, { speciality: value.trim() });
    else if (set === "charisma") draft.charisma = Number(value);
    else if (set === "name") draft.chosen.name = value.trim();
    else if (set === "being") chooseBeing(draft, bench, oneOf(set, value, BEING_KEYS));
    else if (set === "nature") chooseService(draft, bench, set, natureKey(value));
    else if (set === "superior") chooseService(draft, bench, set, superiorKey(value));
    else if (set === "strength") draft.strength = oneOf(set, value, STRENGTHS);
    else if (set === "talent") draft.talent = TALENT_KEYS.find((talent) => talent === value) ?? "";
  }

  /** A celestial's Vessel level is that of its best vessel. */
  #setFigure(figure: string, level: number): void {
    const { draft, bench } = this;
    const { preview, items } = this.#composed;
    if (figure !== "vessel" || !isCelestial(preview)) {
      draft.figures[oneOf("figure", figure, FIGURES)] = level;
      return;
    }
    const [best] = [
      ...(bench.actor ? itemsOf(bench.actor, "vessel") : []).map(({ id, system }) => ({ key: id, held: system.level })),
      ...Object.entries(items).flatMap(([key, item]) =>
        item.type === "vessel" ? { key, held: Number(item.level) } : [],
      ),
    ].sort((a, b) => b.held - a.held);
    if (!best) throw new Refusal("Builder.noVessel");
    changeItem(draft, bench, best.key, { level });
  }

  async #finish(): Promise<void> {
    if (this.#isFinishing) return;
    const { draft, bench } = this;
    // What an add box could not read is refused again, and so is not left behind.
    for (const type of ITEM_TYPES) this.#add(type, this.#typed[type] ?? "");
    this.#isFinishing = true;
    try {
      if (!bench.actor && !game.user.can("ACTOR_CREATE")) {
        await request("proposeCharacter", { draft });
        this.#sent = JSON.stringify(draft);
        return inform("Builder.sent");
      }
      const actor = bench.actor ?? (await createFromDraft(draft, bench));
      if (!actor) throw new Refusal("Builder.notMade");
      if (bench.actor) await applyDraft(draft, bench, actor);
      else if (!game.user.isGM && !game.user.character) await game.user.update({ character: actor.id });
      await this.close();
      forgetDraft(bench);
      await openSheet(actor);
    } finally {
      this.#isFinishing = false;
    }
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const take = (input: HTMLInputElement | null) => {
      if (!input) return;
      void attempt(() => this.#set(input));
      // A field changes as it is left, when the focus is nowhere. Drawing waits until the focus has arrived.
      setTimeout(() => void attempt(() => this.render()));
    };
    // A click on the box that is lit already changes nothing, but chooses it.
    this.element.addEventListener("click", (event) => take(closest(event, "[data-set][type=radio]")));
    this.element.addEventListener("change", (event) => take(closest(event, "[data-set]:not([type=radio])")));
    this.element.addEventListener("input", (event) => {
      const input = closest<HTMLInputElement>(event, "[data-set=name]");
      if (!input) return;
      this.#set(input);
      void attempt(() => this.render({ parts: ["sheet"] }));
    });
  }

  protected override async _prepareContext() {
    // While the draft is being written to its actor, the two together would show everything twice.
    if (!this.#isFinishing) {
      this.#composed = compose(this.draft, this.bench);
      keepDraft(this.bench, this.draft, this.#step);
    }
    return {};
  }

  #stepView() {
    const [{ draft, bench }, step] = [this, this.#shownStep];
    const next = this.#steps[this.#steps.indexOf(step) + 1];
    const around = {
      title: t(`Builder.step.${step}`),
      next: next && { value: next, label: t("Builder.next", { step: t(`Builder.step.${next}`) }) },
    };
    if (step === "who") return { ...around, ...whoView(draft, bench) };
    if (step === "figures") return { ...around, ...figuresView(draft, this.#composed) };
    return { ...around, ...itemsView(ITEM_STEPS[step], bench, this.#composed, this.#typed) };
  }

  #footView() {
    const { draft, bench } = this;
    const finish = bench.actor ? "save" : game.user.can("ACTOR_CREATE") ? "create" : "send";
    return {
      ...budgetView(this.#composed.preview, this.#showsLedger),
      talents: ["", ...TALENT_KEYS].map((value) => ({
        value,
        label: t(`Builder.talent.${value || "any"}`),
        selected: value === draft.talent,
      })),
      finish: t(`Builder.finish.${this.#sent === JSON.stringify(draft) ? "again" : finish}`),
    };
  }

  protected override _prepareView(partId: string) {
    if (partId === "step") return this.#stepView();
    if (partId === "foot") return this.#footView();
    if (partId === "sheet") return { sheet: sheetView(this.#composed.preview, this.#showsLedger) };
    return {
      steps: this.#steps.map((value, at) => ({
        value,
        number: at + 1,
        label: t(`Builder.step.${value}`),
        current: value === this.#shownStep,
      })),
    };
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    for (const side of SIDES)
      this.element.classList.toggle(`in-side-${side}`, side === this.#composed.preview.system.side);
    const { step } = this.parts;
    if (!this.#hasTurned || step?.dataset.step !== t(`Builder.step.${this.#shownStep}`)) return;
    this.#hasTurned = false;
    step.scrollTop = 0;
    (step.querySelector<HTMLElement>("[data-first]") ?? step.querySelector<HTMLElement>(":checked"))?.focus();
  }
}

export async function openBuilder(actor?: Character): Promise<void> {
  if (actor) requireOwner(actor);
  const bench = { stock: await loadStock(), actor, isInPlay: actor && !isBlank(actor) };
  const app = foundry.applications.instances.get(idFor(actor)) ?? new CharacterBuilder(bench);
  await app.render({ force: true });
}
