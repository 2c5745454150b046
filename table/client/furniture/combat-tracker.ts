import { config } from "../config.ts";
import { activeCombat, type Combat } from "../documents/combat.ts";
import type { Combatant } from "../documents/combatant.ts";
import { button, h, iconButton, redraw } from "../dom.ts";
import { Hooks } from "../hooks.ts";
import { me, watchLazily } from "../session.ts";

const element = h("section", { id: "combat", class: "tab sidebar-tab combat-sidebar flexcol" });

function defeatButton(combatant: Combatant): HTMLElement {
  return iconButton(`Mark ${combatant.name} defeated`, "fa-solid fa-skull", async () => {
    const active = !combatant.isDefeated;
    await combatant.update({ defeated: active });
    await combatant.actor?.toggleStatusEffect(config.specialStatusEffects.DEFEATED, { overlay: true, active });
  });
}

function hideButton(combatant: Combatant): HTMLElement {
  const { name, hidden } = combatant;
  const [label, glyph] = hidden ? [`Show ${name}`, "fa-eye-slash"] : [`Hide ${name}`, "fa-eye"];
  return iconButton(label, `fa-solid ${glyph}`, () => combatant.update({ hidden: !hidden }));
}

function row(combat: Combat, combatant: Combatant): HTMLElement {
  const { id, name, img, initiative, isOwner, isDefeated, actor } = combatant;
  const effects = actor?.appliedEffects.filter((effect) => effect.showsOnToken) ?? [];
  const icons = effects.map((effect) => h("img", { class: "token-effect", src: effect.img, alt: effect.name }));
  const roll = () => combat.rollInitiative(String(id));
  const classes = ["combatant", combatant === combat.combatant && "active", isDefeated && "defeated"];
  return h(
    "li",
    { class: classes.filter(Boolean).join(" "), "data-combatant-id": id },
    h("img", { class: "token-image", src: img, alt: "" }),
    h(
      "div",
      { class: "token-name" },
      h("strong", { class: "name" }, name),
      h(
        "div",
        { class: "combatant-controls" },
        me().isGM && hideButton(combatant),
        me().isGM && defeatButton(combatant),
        h("div", { class: "token-effects" }, ...icons),
      ),
    ),
    h(
      "div",
      { class: "token-initiative" },
      initiative?.toString() ?? (isOwner && iconButton(`Roll initiative for ${name}`, "fa-solid fa-dice-d20", roll)),
    ),
  );
}

function controls(combat: Combat): HTMLElement[] {
  const act = (label: string, work: () => unknown) => button({}, work, label);
  const always = [act("Roll all", () => combat.rollAll()), act("End combat", () => combat.endCombat())];
  if (!combat.started) return [act("Begin combat", () => combat.startCombat()), ...always];
  return [
    act("Previous turn", () => combat.previousTurn()),
    act("Next turn", () => combat.nextTurn()),
    act("Previous round", () => combat.previousRound()),
    act("Next round", () => combat.nextRound()),
    ...always,
  ];
}

function render(): void {
  const combat = activeCombat();
  const title = combat ? (combat.started ? `Round ${combat.round}` : "Not started") : "No combat";
  const rows = combat?.turns.filter(({ visible }) => visible).map((combatant) => row(combat, combatant)) ?? [];
  const list = h("ol", { class: "combat-tracker plain", tabindex: 0, "aria-label": "Combatants" }, ...rows);
  const top = element.querySelector(".combat-tracker")?.scrollTop ?? 0;
  redraw(
    element,
    h("header", { class: "combat-tracker-header" }, h("strong", { class: "encounter-title" }, title)),
    !combat && me().isGM && h("p", { class: "hint" }, "Right-click a token and choose Join combat."),
    list,
    combat && me().isGM && h("div", { class: "combat-controls" }, ...controls(combat)),
  );
  list.scrollTop = top;
  Hooks.callAll("renderCombatTracker", combatTracker, element, { combat }, { parts: ["header", "tracker", "footer"] });
}

export const combatTracker = {
  element,
  render,
  rendered: true,
  popout: undefined,
  get viewed(): Combat | null {
    return activeCombat();
  },
  /** A change to an actor's `system` alone does not redraw it. */
  start: () => watchLazily(["Combat", "Combatant", "ActiveEffect"], render),
};
