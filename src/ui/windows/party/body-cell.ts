/** The body that a character wears, and how hurt they are. */
import { type Character, isCelestial } from "../../../models/documents.ts";
import { qualified, t } from "../../../platform/text.ts";
import { chosenHost, hostsOf } from "../../../play/characters/acting.ts";
import { shownName } from "../../../play/characters/identity.ts";
import { deathClockOf } from "../../../play/injuries/dying.ts";
import { hitsOf } from "../../../play/injuries/hits.ts";
import { isPlayed } from "../../../play/mode.ts";
import { REALMS } from "../../../rules/vocabulary.ts";
import { present } from "../../parts/controls.ts";
import { damageView, levelName } from "../../parts/damage-view.ts";
import { timeLeft } from "../../parts/time.ts";
import { trackView } from "../../parts/track-view.ts";
import type { Cell, Strip, Tag } from "./columns.ts";

/** A stowed vessel's clock runs on, so every body has its say. */
function clockTags(actor: Character): Tag[] {
  return actor.system.bodies.flatMap((body) => {
    const clock = deathClockOf(actor, body);
    if (!clock) return [];
    const dying = clock.deadline === null ? t("Status.dying") : t("Clocks.badge", { time: timeLeft(clock.deadline) });
    const label = body.id === actor.system.wornId ? dying : qualified(dying, body.name);
    return { label, tier: "fatal", icon: "hourglass-half" };
  });
}

export function bodyCell(actor: Character): Cell {
  const host = chosenHost(actor);
  if (host) return { text: shownName(host) };
  return { text: isCelestial(actor) ? (actor.system.body()?.name ?? t("Sheet.noVessel")) : t("Party.ownBody") };
}

/** A cell of wounds or damage, with what they have led to. */
export function withStates(actor: Character, cell: Cell): Cell {
  const { system } = chosenHost(actor) ?? actor;
  const [body, now] = [system.body(), game.time.worldTime];
  const shock = system.shockOf(body, now);
  const states = present<Tag>(
    body?.dead && { label: t("Status.dead"), tier: "killed", icon: "skull" },
    ...[actor, ...hostsOf(actor)].flatMap(clockTags),
    shock !== "none" && isPlayed(shock) && { label: t(`Status.${shock}`), tier: "serious" },
    system.isFullDodging(now) && isPlayed("full-dodge") && { label: t("Status.full-dodge") },
    actor.system.isInForm() && { label: t("Status.celestial-form"), icon: "feather-pointed" },
    isCelestial(actor) && actor.system.inTrauma && { label: t("Status.trauma"), tier: "killed" },
  );
  return { ...cell, tags: [...states, ...(cell.tags ?? [])] };
}

export function trackCell(actor: Character): Cell {
  const body = (chosenHost(actor) ?? actor).system.body();
  const strips = (body ? trackView(body).tiers : []).map(({ tier, label, boxes }): Strip => {
    const taken = boxes.filter(({ wound }) => wound).length;
    return {
      label: t("Party.boxes", { tier: label, taken, max: boxes.length }),
      boxes: boxes.map(({ wound }) => ({ tint: `in-${tier}`, full: Boolean(wound) })),
    };
  });
  const spent = Object.entries(hitsOf(actor)).filter(([, { value, max }]) => value < max);
  return {
    strips: strips.filter(({ boxes }) => boxes.length),
    tags: spent.map(([hits, { value, max }]) => ({
      label: t("Party.hits", { hits: t(`Hits.${hits}`), value, max }),
      tier: value ? "none" : "fatal",
    })),
  };
}

export const damageCell = (actor: Character): Cell => ({
  strips: REALMS.map((realm) => {
    const { system } = (realm === "corporeal" && chosenHost(actor)) || actor;
    const [level, caption] = [system.damageIn(realm), t(`Realm.${realm}`)];
    const { steps } = damageView({ label: caption, realm, level });
    return {
      caption,
      label: qualified(caption, level ? levelName(realm, level) : t("Rest.unhurt")),
      boxes: steps.map(({ tint, taken }) => ({ tint, full: taken })),
    };
  }),
});
