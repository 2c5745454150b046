/** Status icons are markers only. The records on the actor are the truth, and the icons are made to match them. */
import type { Body } from "../../models/body.ts";
import { type Character, isCelestial, isCharacter, itemsOf } from "../../models/documents.ts";
import { Refusal } from "../../platform/notify.ts";
import { iconPath } from "../../platform/system.ts";
import { t } from "../../platform/text.ts";
import { DAMAGE_LEVELS } from "../../rules/diceless/damage.ts";
import { TIERS } from "../../rules/vocabulary.ts";
import { bodyIdOf, characterIn, placedTokens, targetOf, tokensOf } from "../characters/identity.ts";
import { isPlayed, mode } from "../mode.ts";
import { setForm } from "../soul/form.ts";
import { setDead, setFullDodge, setShock, setTrauma } from "../injuries/wounds.ts";

let lastMark: { token: TokenDocument | null; status: string } | undefined;

/** The tracker and the token HUD set a status on the actor, without saying which of its tokens is meant. */
export function noteToken(token: TokenDocument | null, status: string): void {
  lastMark = { token, status };
}

/** Of a Kyriotate's hosts, the one just marked, or else the selected one. */
function bodyMeant(actor: Character, status: string): string {
  const token = lastMark?.status === status ? lastMark.token : null;
  lastMark = undefined;
  return characterIn(token) === actor ? bodyIdOf(actor, token) : targetOf(actor).body;
}

/** Those that the token HUD may set, each with what it writes. */
const SWITCHES: Record<string, (actor: Character, on: boolean, body: string) => Promise<void>> = {
  dead: (actor, on, body) => setDead(actor, body, on),
  stunned: (actor, on, body) => setShock(actor, body, on ? "stunned" : "none"),
  incapacitated: (actor, on, body) => setShock(actor, body, on ? "incapacitated" : "none"),
  "full-dodge": setFullDodge,
  trauma: setTrauma,
  "celestial-form": setForm,
};

const OURS = [...Object.keys(SWITCHES), "dying", ...TIERS, ...DAMAGE_LEVELS.map((level) => `damage-${level}`)];

export const isSwitch = (status: string): boolean => Object.hasOwn(SWITCHES, status);

/** Writes the record behind an icon, for the body that is meant, and says whether it is now on. */
export async function flip(actor: Character, status: string, active?: boolean): Promise<boolean> {
  if (!isPlayed(status)) throw new Refusal("Refusal.idleStatus", { status: t(`Status.${status}`) });
  const body = bodyMeant(actor, status);
  const on = active ?? !statusesOf(actor, actor.system.body(body)).includes(status);
  await SWITCHES[status]?.(actor, on, body);
  return on;
}

function statusesOf(actor: Character, body: Body | undefined): unknown[] {
  const { system } = actor;
  const trauma = isCelestial(actor) && actor.system.inTrauma && "trauma";
  const form = system.isInForm(body?.id) && "celestial-form";
  if (body?.dead) return [form || "dead", trauma];
  return [...mode().injuryStatuses(actor, body), trauma, form];
}

export const hasHosts = (actor: Character | undefined): actor is Character =>
  isCelestial(actor) && itemsOf(actor, "vessel").some(({ system }) => system.borrowed);

/** The actor's own effects show on all its tokens, so they say only what holds for every body that stands. */
function sharedStatuses(actor: Character): string[] {
  const { system } = actor;
  const worn = system.body();
  const standing = hasHosts(actor) ? tokensOf(actor).map((token) => system.body(bodyIdOf(actor, token))) : [];
  // A celestial in hosts is dead only when none of them lives.
  const living = worn?.dead && worn.borrowed ? system.bodies.filter(({ borrowed, dead }) => borrowed && !dead) : [];
  const each = [worn, ...standing, ...living].map((body) => statusesOf(actor, body));
  return OURS.filter((id) => each.every((statuses) => statuses.includes(id)));
}

/** What holds for the body that a token stands for, beyond its actor's own effects. */
export function hostStatuses(token: TokenDocument | null): string[] {
  const actor = characterIn(token);
  if (!hasHosts(actor)) return [];
  const own = statusesOf(actor, actor.system.body(bodyIdOf(actor, token)));
  return OURS.filter((id) => own.includes(id) && !actor.statuses.has(id));
}

/** Makes one actor's icons match its records, and says whether any changed. */
async function matchIcons(actor: Character): Promise<boolean> {
  const wanted = sharedStatuses(actor);
  const wrong = OURS.filter((id) => wanted.includes(id) !== actor.statuses.has(id));
  for (const id of wrong) {
    // Core's own method: our Actor's would write the record that this icon comes from.
    await Actor.prototype.toggleStatusEffect.call(actor, id, { active: wanted.includes(id), overlay: id === "dead" });
  }
  return wrong.length > 0;
}

export async function showStatuses(actor: Character): Promise<void> {
  if (!(await matchIcons(actor)) || actor.isToken) return;
  // Unlinked tokens inherit their base actor's icons, but not its wounds.
  for (const { actorLink, actor: copy } of placedTokens(actor)) {
    if (!actorLink && isCharacter(copy)) await matchIcons(copy);
  }
}

export function registerStatuses(): void {
  const ours = OURS.map((id) => ({
    id,
    _id: `in${id.replaceAll("-", "")}`.padEnd(16, "0"),
    name: `INNOMINE.Status.${id}`,
    img: iconPath(`status-${id}`),
    hud: id in SWITCHES,
    // On v14 an effect with no duration shows no icon unless told to.
    showIcon: 2,
  }));
  const core = CONFIG.statusEffects.filter(({ id }) => !OURS.includes(id) && id !== "stun");
  CONFIG.statusEffects = [...ours, ...core];
}
