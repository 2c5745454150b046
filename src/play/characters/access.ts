/**
 * Foundry lets only an owner move a token, so possession lends ownership of the host. What was lent is noted beside it
 * in the same write, and everything that asks who may know a character looks through the loan.
 */
import { SYSTEM } from "../../platform/system.ts";

/** Ownership levels, by user id or `default`. */
export type Levels = Record<string, number>;

/** For each user, the level that was written, and the one that stood there before, if any. */
export type Loan = Record<string, { lent: number; before: number | null }>;

export const LOAN_FLAG = `flags.${SYSTEM}.loan`;

/** An unlinked token's own changes, without what it inherits. */
const ownSource = (actor: Actor): { ownership?: unknown } => (actor.token ? actor.token.delta : actor)?._source ?? {};

/** It is JSON text, so that Foundry swaps it whole. Any owner can rewrite it, so it is never believed to raise a level. */
export function loanIn(source: object | undefined): Loan {
  const text: unknown = source && foundry.utils.getProperty(source, LOAN_FLAG);
  if (typeof text !== "string" || !text) return {};
  try {
    const loan: Loan = JSON.parse(text);
    return Object.fromEntries(Object.entries(loan).filter(([, { lent, before }]) => (before ?? lent) <= lent));
  } catch {
    return {};
  }
}

export const loanOn = (actor: Actor): Loan => loanIn(ownSource(actor));

export const storedLevels = (actor: Actor): Levels => Object.assign({}, ownSource(actor).ownership);

/** What an actor or a token would store without its loan. A level that the GM has changed since is theirs. */
export function ownLevels(actor: Actor, loan = loanOn(actor)): Levels {
  const levels = storedLevels(actor);
  for (const [user, { lent, before }] of Object.entries(loan)) {
    if (levels[user] !== lent) continue;
    if (before === null) delete levels[user];
    else levels[user] = before;
  }
  return levels;
}

const layersOf = (actor: Actor): Actor[] => (actor.token?.baseActor ? [actor.token.baseActor, actor] : [actor]);

export const isLent = (actor: Actor): boolean => layersOf(actor).some((each) => Object.keys(loanOn(each)).length > 0);

/** A player's level of ownership, leaving out what is lent. */
export function ownLevel(actor: Actor, user: string): number {
  const levels: Levels = Object.assign({}, ...layersOf(actor).map((layer) => ownLevels(layer)));
  return levels[user] ?? levels.default ?? CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE;
}

/** As `testUserPermission`, leaving out what is lent. */
export const hasOwnRight = (actor: Actor, user: User, level: "LIMITED" | "OBSERVER" | "OWNER"): boolean =>
  user.isGM || !isLent(actor)
    ? actor.testUserPermission(user, level)
    : ownLevel(actor, user.id ?? "") >= CONST.DOCUMENT_OWNERSHIP_LEVELS[level];

/** Whether this user has an actor on loan, and may not read it otherwise. */
export const isOnlyBorrowed = (actor: Actor): boolean =>
  isLent(actor) && actor.isOwner && !hasOwnRight(actor, game.user, "OBSERVER");

/** Whether this user owns an actor, leaving out what is lent. */
export const ownsOutright = (actor: Actor | undefined): boolean =>
  actor !== undefined && hasOwnRight(actor, game.user, "OWNER");

export const players = (): User.Stored[] => game.users.filter(({ isGM }) => !isGM);

/** The players who own an actor, leaving out what is lent. */
export const owningPlayers = (actor: Actor): User.Stored[] =>
  players().filter((user) => hasOwnRight(actor, user, "OWNER"));

/** Foundry's list of players shows everyone the name of each one's assigned character. */
export const isAssigned = (actor: Actor): boolean => players().some(({ character }) => character === actor);

/** Whether every player has some level of ownership, or has the character in the list of players. */
export const isKnown = (actor: Actor, level: "LIMITED" | "OBSERVER" = "LIMITED"): boolean =>
  isAssigned(actor) || (players().length > 0 && players().every((user) => hasOwnRight(actor, user, level)));
