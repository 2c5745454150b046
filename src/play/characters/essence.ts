/** Where spent Essence comes from, and how much noise it makes. */
import { type Character, isCelestial, isHuman, type ItemOf, itemsOf } from "../../models/documents.ts";
import { houseRules, setting } from "../../platform/settings.ts";

/** Celestials and Soldiers, who can hear the Symphony and pass Essence between them. */
export const isAware = (actor: Character): boolean =>
  isCelestial(actor) || (isHuman(actor) && actor.system.calling === "soldier");

export const roomIn = ({ system: { essence } }: Character): number => essence.max - essence.value;

/** A reliquary holds Essence only in a world that plays with Rites. */
export const holdsEssence = ({ system }: ItemOf<"gear">): boolean => system.isReliquary && setting("rites");

export const reliquariesOf = (actor: Character): ItemOf<"gear">[] => itemsOf(actor, "gear").filter(holdsEssence);

/** The Essence in one of a character's reliquaries, by its id. */
export const heldIn = (actor: Character, reliquary = ""): number =>
  reliquariesOf(actor).find(({ id }) => id === reliquary)?.system.held ?? 0;

/** @param digit The check digit of a loud Song. */
export const noiseOf = (actor: Character, essence: number, digit = 0): number =>
  setting("disturbance") && isCelestial(actor) ? Math.max(0, essence) * houseRules().disturbance.perEssence + digit : 0;
