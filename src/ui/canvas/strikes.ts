/** Attacking from the acting combatant's row of the combat tracker, and from a token's controls. */
import type { Target } from "../../models/cards/target.ts";
import { attempt } from "../../platform/notify.ts";
import { SYSTEM } from "../../platform/system.ts";
import { t } from "../../platform/text.ts";
import { combatantOf, doubtAbout, usualTarget } from "../../play/attacks/foes.ts";
import {
  attackedThisRound,
  attackEndsTurn,
  endTurns,
  hasTurn,
  lastAttackOf,
  npcsActingNext,
  passTurn,
  targetOfCombatant,
  toggleAttackEndsTurn,
} from "../../play/attacks/turns.ts";
import { playedIn } from "../../play/characters/acting.ts";
import { characterIn, nameAmong, targetIn, tokenOf } from "../../play/characters/identity.ts";
import { characterOf, withinReach } from "../../play/characters/targets.ts";
import { warningFor } from "../../play/rolls/rolls.ts";
import type { Strike } from "../commands/strikes.ts";
import { useVolley } from "../commands/volley.ts";
import { modeUI } from "../mode.ts";
import { present } from "../parts/controls.ts";
import { closest } from "../parts/inputs.ts";
import { render } from "../parts/templates.ts";
import { DOCUMENT_CHANGES } from "../windows/live-windows.ts";
import { keepInSight } from "./acting-row.ts";

function doerOf(attacker: Target) {
  const body = characterOf(attacker);
  return { actor: playedIn(body), body, token: tokenOf(attacker) };
}

/** In a combat, a player is offered attacks only on their own turn. The defeated are offered only the end of theirs. */
function mayStrike(attacker: Target): boolean {
  const combatant = combatantOf(attacker);
  const waits = combatant?.isDefeated || (combatant?.parent?.started && !game.user.isGM);
  return characterOf(attacker).isOwner && (hasTurn(attacker) || !waits);
}

async function strike(attacker: Target, { use }: Strike, ask: boolean): Promise<void> {
  const [before, wasTheirTurn] = [lastAttackOf(attacker)?.key, hasTurn(attacker)];
  await use(doerOf(attacker), ask);
  // A dialog may have been closed with nothing done.
  if (wasTheirTurn && lastAttackOf(attacker)?.key !== before) await endTurns([attacker]);
}

/** What a panel shows, and what each of its buttons does, so that a click does just what was shown. */
function offerTo(attacker: Target) {
  const last = lastAttackOf(attacker);
  const target = usualTarget(attacker, last);
  const isNew = target && (target.actor !== last?.actor || target.token !== last.token);
  const doubt = isNew ? doubtAbout(attacker, target) : undefined;
  const name = target && nameAmong(target, withinReach());
  const isOut = combatantOf(attacker)?.isDefeated;
  const warning = warningFor(doerOf(attacker)) ?? (isOut ? t("Turn.defeated", { name: attacker }) : undefined);
  const strikes = (isOut ? [] : modeUI().strikes(attacker, target)).map((each) => ({
    ...each,
    asks: each.hasOptions && Boolean(each.asks || warning || doubt || !target),
  }));
  const [usual, ...others] = strikes.map(({ title: what, asks, unaimed }, value) => ({
    action: "strike",
    value,
    label: t(name && !value && !unaimed ? "Turn.at" : "Turn.with", { what, name: name ?? "" }) + (asks ? "…" : ""),
    tooltip: name && value && !unaimed ? t("Turn.at", { what, name }) : undefined,
  }));
  const isActing = hasTurn(attacker);
  // Why there is nothing left to do but end the turn.
  const done = isActing && (warning ?? (attackedThisRound(attacker) && t("Turn.attacked", { name: attacker })));
  const next = isActing && game.user.isGM && !isOut ? npcsActingNext(combatantOf(attacker)?.parent) : [];
  const snag = doubt ?? (strikes[0]?.outOfReach && "outOfReach");
  const pass = { action: "pass", label: t("Turn.pass"), icon: "forward-step" };
  const view = {
    label: t("Turn.attacksOf", { name: attacker }),
    done: done && { note: done, buttons: [{ ...pass, primary: true }] },
    first: present<object>(
      usual && { ...usual, icon: strikes[0]?.unaimed ? "rotate" : "crosshairs", primary: !done },
      strikes[0]?.hasOptions && { action: "options", value: 0, label: t("Turn.options"), icon: "sliders", bare: true },
    ),
    note: !done && (warning ?? (snag ? t(`Turn.${snag}`, { name: name ?? "" }) : strikes[0]?.outlook?.())),
    others: present<object>(
      ...others,
      next.length > 1 && { action: "volley", label: t("Turn.volley", { count: next.length }), icon: "people-line" },
      isActing && !done && pass,
    ),
    endsTurn: isActing && !isOut && { on: attackEndsTurn() },
  };
  return { attacker, strikes, next, view };
}

/** An attack is on its way, and a second click would make another. */
let isStriking = false;

async function press(event: MouseEvent, { attacker, strikes, next }: ReturnType<typeof offerTo>): Promise<unknown> {
  const { action, value } = closest(event, "[data-action]")?.dataset ?? {};
  if (action === "endsTurn") return toggleAttackEndsTurn();
  if (event.detail > 1 || isStriking || !mayStrike(attacker)) return undefined;
  if (action === "pass") return passTurn(attacker);
  if (action === "volley") return useVolley(next);
  const chosen = strikes[Number(value)];
  if (!chosen) return undefined;
  const ask = Boolean(chosen.asks) || action === "options";
  isStriking = !ask && Boolean(chosen.hasOptions);
  return strike(attacker, chosen, ask).finally(() => (isStriking = false));
}

/** The panels on screen, and whose each is. */
const panels = new Map<HTMLElement, { whose: () => Target | undefined; shown?: string }>();

async function draw(element: HTMLElement): Promise<void> {
  const panel = panels.get(element);
  const attacker = panel?.whose();
  const offer = attacker && mayStrike(attacker) ? offerTo(attacker) : undefined;
  const html = offer ? await render("strikes", offer.view) : "";
  if (!panel) return;
  element.onclick = (event) => {
    // The tracker would take the click for its row's.
    event.stopPropagation();
    if (offer) void attempt(() => press(event, offer));
  };
  if (html === panel.shown) return;
  element.innerHTML = panel.shown = html;
  element.hidden = !html;
}

async function mount(root: HTMLElement, parent: Element | null, whose: () => Target | undefined): Promise<void> {
  root.querySelector(".in-strikes")?.remove();
  if (!parent) return;
  const element = Object.assign(root.ownerDocument.createElement("div"), {
    className: `${SYSTEM} in-strikes`,
    hidden: true,
    ondblclick: (event: Event) => event.stopPropagation(),
  });
  parent.append(element);
  panels.set(element, { whose });
  await draw(element);
}

export function redrawStrikes(): void {
  for (const element of panels.keys()) {
    if (element.isConnected) void attempt(() => draw(element));
    else panels.delete(element);
  }
}

/** Besides characters and tokens, what may change a target, a warning or whose turn it is. */
const CHANGES = [
  "targetToken",
  "sightRefresh",
  "canvasReady",
  "updateUser",
  "updateCombat",
  "updateCombatant",
  "deleteCombat",
  "updateWorldTime",
] as const;

/** Call in `init`. */
export function registerStrikes(): void {
  Hooks.on("renderCombatTracker", ({ element, viewed }) => {
    const acting = viewed?.started && viewed.combatant?.isOwner ? viewed.combatant : undefined;
    const row = acting ? element.querySelector(`.combatant[data-combatant-id="${acting.id}"]`) : null;
    void attempt(() => mount(element, row, () => targetOfCombatant(acting)));
    if (row) keepInSight(element, row, `${viewed?.round} ${acting?.id}`);
  });
  Hooks.on("renderTokenHUD", ({ document: token }, element) => {
    const whose = () => {
      const actor = characterIn(token);
      return actor && token?.object ? targetIn(actor, token) : undefined;
    };
    void attempt(() => mount(element, element.querySelector(".col.left"), whose));
  });
  const redraw = foundry.utils.debounce(redrawStrikes, 0);
  for (const hook of [...DOCUMENT_CHANGES, ...CHANGES])
    Hooks.on(hook, () => {
      if (panels.size) redraw();
    });
}
