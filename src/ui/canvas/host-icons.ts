/** Linked tokens share their actor's effects, so what holds for one host alone is drawn on its token by each viewer. */
import { asCharacter, type Character, characterAt } from "../../models/documents.ts";
import { markOf } from "../../models/effects.ts";
import { listen } from "../../platform/hooks.ts";
import { attempt } from "../../platform/notify.ts";
import { setting } from "../../platform/settings.ts";
import { iconPath } from "../../platform/system.ts";
import { t } from "../../platform/text.ts";
import { characterIn } from "../../play/characters/identity.ts";
import { cameThroughHost, mayKnowEffect } from "../../play/characters/known-effects.ts";
import { tokensInView } from "../../play/characters/targets.ts";
import { isPlayed } from "../../play/mode.ts";
import { hasHosts, hostStatuses, noteToken } from "../../play/statuses/statuses.ts";

type Icon = { src: string; alt: string };

const iconOf = (status: string) => iconPath(`status-${status}`);

/** Those who are in a host, or lately were. */
const possessorsOf = (actor: Character | undefined) =>
  new Set(setting("possessions").flatMap(({ host, holder }) => (host === actor?.uuid && characterAt(holder)) || []));

/** What a possessor has sung on themselves in a host shows on that host until it ends, as if the host had sung it. */
function possessorIcons(token: TokenDocument | null): Icon[] {
  const host = characterIn(token);
  return [...possessorsOf(host)]
    .flatMap((holder) => Object.values(holder.system.condition.effects).filter((each) => cameThroughHost(holder, each)))
    .filter((effect) => effect.from?.host === host?.uuid && mayKnowEffect(effect))
    .map(({ name, img }) => ({ src: img || iconPath("effect"), alt: name }));
}

const iconsOf = (token: TokenDocument | null): Icon[] => [
  ...hostStatuses(token).map((status) => ({ src: iconOf(status), alt: t(`Status.${status}`) })),
  ...possessorIcons(token),
];

/** The icons that we have put in the tracker. Nothing on the page tells them from core's. */
const added = new WeakSet<Element>();

function markTracker({ element, viewed }: foundry.applications.sidebar.tabs.CombatTracker): void {
  for (const icon of element.querySelectorAll(".token-effect")) if (added.has(icon)) icon.remove();
  for (const { id, token } of viewed?.combatants ?? []) {
    const icons = iconsOf(token).map((icon) =>
      Object.assign(element.ownerDocument.createElement("img"), { className: "token-effect", ...icon }),
    );
    for (const icon of icons) added.add(icon);
    element.querySelector(`[data-combatant-id="${id}"] .token-effects`)?.append(...icons);
  }
}

/**
 * Leaves a token's controls the statuses that are played.
 * Core reads from a button's class whether a click turns it on or off, and does not say which token it was for.
 */
function markControls({ document: token }: foundry.applications.hud.TokenHUD, element: HTMLElement): void {
  const own = hostStatuses(token);
  for (const button of element.querySelectorAll<HTMLElement>("[data-status-id]")) {
    const { statusId = "" } = button.dataset;
    if (!isPlayed(statusId)) button.remove();
    if (own.includes(statusId)) button.classList.add("active");
    for (const type of ["click", "auxclick", "contextmenu"])
      button.addEventListener(type, () => noteToken(token, statusId), { capture: true });
  }
}

const wasPossessed = (actor: Character | undefined) => possessorsOf(actor).size > 0;

/** The tokens that show icons of ours. Time that passes can only take an icon away. */
const marked = new WeakSet<foundry.canvas.placeables.Token>();

export function redrawHosts(
  isHost: (actor: Character | undefined) => boolean = hasHosts,
  among = tokensInView(),
): void {
  const hosts = among.filter(({ document }) => isHost(characterIn(document)));
  for (const token of hosts) token.renderFlags.set({ redrawEffects: true });
  if (hosts.some(({ document }) => document.inCombat)) void attempt(() => ui.combat?.render());
}

/** Call in `init`. */
export function registerHostIcons(): void {
  CONFIG.Token.objectClass = class InNomineHostObject extends CONFIG.Token.objectClass {
    protected override async _drawEffects(): Promise<void> {
      await super._drawEffects();
      const own = iconsOf(this.document);
      for (const { src } of own) await (src === iconOf("dead") ? this._drawOverlay(src) : this._drawEffect(src));
      if (!own.length) return void marked.delete(this);
      marked.add(this);
      this.renderFlags.set({ refreshEffects: true });
    }
  };
  Hooks.on("renderCombatTracker", markTracker);
  Hooks.on("renderTokenHUD", markControls);
  Hooks.on("updateActor", (actor) => {
    if (hasHosts(asCharacter(actor))) redrawHosts();
  });
  Hooks.on("updateWorldTime", (_now, by) =>
    redrawHosts(
      hasHosts,
      tokensInView().filter((token) => by < 0 || marked.has(token)),
    ),
  );
  for (const hook of ["createActiveEffect", "deleteActiveEffect"] as const)
    Hooks.on(hook, (effect: ActiveEffect) => {
      if (markOf(effect).from?.host) redrawHosts(wasPossessed);
    });
  listen("possessionsChanged", () => redrawHosts(() => true));
}
