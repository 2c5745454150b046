/**
 * A card is its author's to rewrite. So the referee lists each player's success that touches someone else, in a world
 * setting: what it was, when it was, and which of its offers have been taken.
 */

import { d666In } from "../../dice/d666-roll.ts";
import { type Card, isCard } from "../../models/documents.ts";
import { saveSetting, setting } from "../../platform/settings.ts";
import { hasLapsed } from "../../rules/offers.ts";
import type { Work } from "../feature.ts";
import { authorOwnsRoller } from "../rolls/checks.ts";
import { postedAt } from "../referee/messages.ts";

export interface ListedSuccess {
  card: string;
  /** Who used what on whom, and how well. */
  gist: string;
  /** The world time of the roll, or of the GM's answer to a match. */
  at: number;
  /** The card's real time. */
  posted: number;
  /** For each offer that has been taken, the id of the request that took it. */
  taken: Record<string, string>;
}

declare module "../../platform/settings.ts" {
  interface Settings {
    successes: ListedSuccess[];
  }
}

/** The offers of any older success wait for the GM. */
const KEPT = 50;

type AimedCard = Card<"check" | "match">;

export const listingOf = ({ id }: { id: string }): ListedSuccess | undefined =>
  setting("successes").find(({ card }) => card === id);

/** A blind success is the GM's to act on, and listing it would tell its roller that it was one. */
const needsListing = ({ author, blind, system: { target, item, resonance } }: AimedCard) =>
  !author?.isGM && !blind && Boolean(target && (item || resonance));

function gistOf({ system }: AimedCard, checkDigit: number): string {
  const { target, item, resonance, others } = system;
  const user = "user" in system ? system.user : system.roller;
  return [user.actor, target?.actor, item, resonance, checkDigit, ...others.map(({ actor }) => actor)].join(" ");
}

/** Whether the referee has yet to list a roll. A roll that is older than every entry of a full list was listed once, and has dropped off. */
function awaitsListing(card: Card<"check">): boolean {
  const listed = setting("successes");
  const isRecent = listed.length < KEPT || listed.some(({ posted }) => posted < card.timestamp);
  return needsListing(card) && isRecent && !listingOf(card) && !hasLapsed(postedAt(card), game.time.worldTime);
}

/** Whether a card says what it said when the referee listed it. */
export function isBelieved(card: AimedCard, checkDigit: number): boolean {
  const listing = listingOf(card);
  if (listing) return listing.gist === gistOf(card, checkDigit);
  return !needsListing(card) || (isCard(card, "check") && awaitsListing(card));
}

/** For the referee; safe to repeat. A match that is answered again is listed afresh. */
export async function listSuccess(card: AimedCard, checkDigit: number): Promise<void> {
  if (!needsListing(card)) return;
  const listing = {
    card: card.id,
    gist: gistOf(card, checkDigit),
    at: game.time.worldTime,
    posted: card.timestamp,
    taken: {},
  };
  await saveSetting(
    "successes",
    [...setting("successes").filter((each) => each.card !== card.id), listing].slice(-KEPT),
  );
}

export function listRoll(card: Card<"check">): Work {
  const check = awaitsListing(card) && authorOwnsRoller(card) && d666In(card)?.check;
  return check && check.success && (() => listSuccess(card, check.checkDigit));
}

export async function listTaken(card: { id: string }, offer: string, request: string): Promise<void> {
  const listing = listingOf(card);
  if (!listing) return;
  const taken = { ...listing, taken: { ...listing.taken, [offer]: request } };
  await saveSetting(
    "successes",
    setting("successes").map((each) => (each.card === card.id ? taken : each)),
  );
}
