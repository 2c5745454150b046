/** Only a blow that hits is dodged, or calls for Will. So either answer would tell everyone how a blind attack went. */
import { type Card, isCard } from "../../models/documents.ts";
import type { RollMode } from "../../platform/roll-mode.ts";
import { cardAt } from "../referee/messages.ts";
import { modeOf, type RollOptions } from "./rolls.ts";

/** The attack that a dodge or a wound's Will roll points to. A wound's key starts with its attack's id. */
export const attackBehind = (to: string) => cardAt("attack", to.split("-")[0] ?? "");

export const privateMode = (options: RollOptions): RollMode => (modeOf(options) === "public" ? "gm" : modeOf(options));

/** A card for those whom a blast caught unseen borrows its dice. That there is such a card is the secret. */
export const catchesUnseen = (attack: Card<"attack">): boolean => attack.system.rolled > 0;

export const isSecretAttack = (attack: Card<"attack"> | undefined): boolean =>
  attack !== undefined && (attack.blind || catchesUnseen(attack));

export const modeOfAnswer = (attack: Card<"attack">, options: RollOptions): RollMode =>
  isSecretAttack(attack) ? privateMode(options) : modeOf(options);

export function answersSecretAttack(message: unknown): boolean {
  const isAnswer = isCard(message, "defence") || (isCard(message, "check") && message.system.purpose === "will");
  return isAnswer && isSecretAttack(attackBehind(message.system.to));
}
