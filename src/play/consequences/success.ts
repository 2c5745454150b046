/** A Song, an attunement, a resonance or a try at celestial form that has worked, the same in both modes of play. */
import { d666In } from "../../dice/d666-roll.ts";
import type { Blow } from "../../models/cards/attack.ts";
import type { Target } from "../../models/cards/target.ts";
import {
  type Card,
  type Character,
  characterAt,
  documentAt,
  isCard,
  isCelestial,
  isItem,
  type ItemOf,
} from "../../models/documents.ts";
import { itemIn } from "../../models/relics.ts";
import { Refusal } from "../../platform/notify.ts";
import { contestWinner, resonanceHolds } from "../../rules/contest.ts";
import { resistedWith } from "../../rules/effects/lasting.ts";
import { resonanceCharacteristic } from "../../rules/targets.ts";
import { attackCheck, authorMayAttack, blowKey } from "../attacks/blows.ts";
import { verdictNow } from "../attacks/verdict.ts";
import { resonancesOf } from "../characters/resonances.ts";
import { factAt } from "../history/revise.ts";
import { isForged, postedAt } from "../referee/messages.ts";
import { aimedBy, authorOwnsRoller, needsApproval, replyTo } from "../rolls/checks.ts";
import { oneEach } from "../rolls/powers.ts";
import { isBelieved, listingOf } from "./listed.ts";

export type UseCard = Card<"check" | "match" | "attack">;

export interface Success {
  card: UseCard;
  actor: Character;
  user: Target;
  target: Target | null;
  /** Those whom it was aimed at, if anyone, and who have neither resisted nor dodged. */
  reached?: Target[];
  item?: ItemOf<"song" | "attunement">;
  /** Which use of their resonance it was, such as `possess`, or blank. */
  resonance: string;
  /** It was a try at celestial form. */
  form: boolean;
  /** It was a try at invoking their Superior. */
  invocation?: boolean;
  /** Without dice, the margin. */
  checkDigit: number;
  essence: number;
  /** An Intervention or a blind roll, of which nothing follows without the GM. */
  needsGM: boolean;
  blind: boolean;
  /** The world time of the roll or, if it waited for an answer, of that. Unknown for a card from before format 3. */
  since: number | undefined;
}

type Reading = Pick<Success, "user" | "reached" | "checkDigit" | "needsGM" | "blind" | "since">;

/** Read from the character too, since the card is its author's to write. */
function isOpposed({ system: { purpose, roller, resonance, item: id } }: Card<"check">, target: Target): boolean {
  const actor = characterAt(roller.actor);
  if (!actor || target.actor === actor.uuid) return false;
  const item: unknown = itemIn(actor, id);
  const heals = isItem(item, "song") && item.system.key === "healing";
  if (isItem(item, "song", "attunement") && !heals && resistedWith(item.system.lasts)) return true;
  if (resonance && isCelestial(actor))
    return resonanceCharacteristic(actor.system.nature, actor.system.side) === "will";
  return purpose === "contest" || purpose === "resonance";
}

export const rolledAt = (card: Card<"check" | "match">): number | undefined => listingOf(card)?.at ?? postedAt(card);

/** A roll that is opposed has worked only once it has been answered. */
function readRoll(card: Card<"check">): Reading | undefined {
  const roll = d666In(card)?.check;
  if (!roll?.success || !authorOwnsRoller(card)) return undefined;
  const aimed = aimedBy(card);
  const reached = aimed.filter((target) => {
    const reply = replyTo(card, target);
    const answer = reply && d666In(reply)?.check;
    if (!answer || !isOpposed(card, target)) return !isOpposed(card, target);
    return card.system.purpose === "contest"
      ? contestWinner({ roll, answer }) === "roll"
      : resonanceHolds({ roll, answer });
  });
  if (aimed.length && !reached.length) return undefined;
  const replies = reached.flatMap((target) => replyTo(card, target) ?? []);
  const cards = [card, ...replies];
  const times = [rolledAt(card), ...replies.map(postedAt)].filter((at) => at !== undefined);
  return {
    user: card.system.roller,
    ...(aimed.length > 0 && { reached }),
    checkDigit: roll.checkDigit,
    since: times.length ? Math.max(...times) : undefined,
    needsGM: cards.some(needsApproval) || !isBelieved(card, roll.checkDigit),
    blind: cards.some(({ blind }) => blind),
  };
}

function readMatch(card: Card<"match">): Reading | undefined {
  const [{ user, target, status, answer }, { blind }] = [card.system, card];
  if (status !== "answered" || !answer?.success) return undefined;
  const { checkDigit } = answer;
  return {
    user,
    ...(target && { reached: aimedBy(card) }),
    checkDigit,
    since: rolledAt(card),
    needsGM: blind || !isBelieved(card, checkDigit),
    blind,
  };
}

/** Read from the target's history, since the card is its author's to write. */
function hasHurt(card: Card<"attack">, { target, verdict }: Blow, index: number): boolean {
  const [system, key] = [characterAt(target.actor)?.system, blowKey(card, index)];
  const fact = system?.facts[key];
  const now = verdict && fact && verdictNow(verdict, fact, system.replay.outcomes[key]);
  return Boolean(now && !now.undone && ["wound", "hits"].includes(now.outcome));
}

/** Ruling: an attack that falls on its targets has worked on those whom it hurt. Its dodge is its resistance. */
function attackSuccess(card: Card<"attack">): Success | undefined {
  const { attacker: user, weapon, blows, essence } = card.system;
  const [actor, item] = [characterAt(user?.actor ?? ""), documentAt(weapon)];
  if (!user || !actor || !isItem(item, "song", "attunement") || item.system.lasts.fallsOn !== "targets")
    return undefined;
  const hurt = blows.filter((blow, index) => hasHurt(card, blow, index));
  const check = hurt[0] && attackCheck(card, hurt[0]);
  if (!check || item.parent !== actor || !authorMayAttack(card) || isForged(card)) return undefined;
  const since = Math.max(
    ...blows.map(({ target }, index) => factAt({ actor: target.actor, key: blowKey(card, index) })?.at ?? -Infinity),
  );
  const reading = { user, since, checkDigit: check.checkDigit, needsGM: card.blind, blind: card.blind };
  const reached = oneEach(hurt.map(({ target }) => target));
  return { ...reading, card, actor, target: null, reached, item, essence, resonance: "", form: false };
}

export function successOn(card: UseCard): Success | undefined {
  if (isCard(card, "attack")) return attackSuccess(card);
  const { target: first, essence, form, invocation } = card.system;
  if (!card.system.item && !card.system.resonance && !form && !invocation) return undefined;
  const reading = isCard(card, "match") ? readMatch(card) : readRoll(card);
  const actor = characterAt(reading?.user.actor ?? "");
  if (!reading || !actor || isForged(card)) return undefined;
  const target = first && reading.reached?.includes(first) ? first : null;
  const resonance = resonancesOf(actor).find((use) => use === card.system.resonance) ?? "";
  const item: unknown = itemIn(actor, card.system.item);
  return {
    ...reading,
    card,
    actor,
    target,
    essence,
    resonance,
    form,
    invocation,
    ...(isItem(item, "song", "attunement") && { item }),
  };
}

/** Ruling: what an offer starts runs from the roll. This gives what is left of it, or refuses if that is nothing. */
export function secondsLeft({ since }: Pick<Success, "since">, seconds: number): number {
  const left = Math.ceil(seconds - Math.max(0, game.time.worldTime - (since ?? Infinity)));
  if (left <= 0) throw new Refusal("History.wouldBeOver");
  return left;
}
