/**
 * Which character and body a token stands for, and what each user may call it and see of it.
 * A player learns no more than Foundry itself would show them.
 */
import type { Body } from "../../models/body.ts";
import type { Target } from "../../models/cards/target.ts";
import { type Character, characterAt, documentAt, isCharacter, isItem } from "../../models/documents.ts";
import { setting } from "../../platform/settings.ts";
import { SYSTEM } from "../../platform/system.ts";
import { qualified, t } from "../../platform/text.ts";
import { willKill } from "../../rules/history/condition.ts";
import { hasOwnRight, isAssigned, isKnown, ownsOutright, players } from "./access.ts";
import { possessionOf } from "./possessions.ts";
import { isNameKnown, levelToName, usualName } from "./true-names.ts";

/** The body that a token stands for: the host that its flag names, even a deleted one, or else the one being worn. */
export const bodyIdOf = (actor: Character, token?: TokenDocument | null): string =>
  token?.getFlag(SYSTEM, "body") || actor.system.wornId;

/** Whom a token stands for. Undefined if it has no actor, or one of a module's types. */
export function characterIn(token: TokenDocument | null | undefined): Character | undefined {
  const actor: unknown = token?.actor;
  return isCharacter(actor) ? actor : undefined;
}

/** An actor's tokens on every scene, linked or not. Core also lists drafts, such as a token's preview of itself. */
export const placedTokens = (actor: Character): TokenDocument[] =>
  actor.token
    ? [actor.token]
    : actor.getDependentTokens().filter((token) => token.id && documentAt(token.uuid ?? "") === token);

/** The tokens that stand for a character, on every scene. */
export const tokensOf = (actor: Character): TokenDocument[] =>
  placedTokens(actor).filter(({ actorLink }) => actorLink || actor.isToken);

export function tokenOf(target: Target): TokenDocument | undefined {
  const token = documentAt(target.token);
  return token instanceof TokenDocument ? token : undefined;
}

export const sameBody = (a: Target, b: Target): boolean => a.actor === b.actor && a.body === b.body;

/** Each body once, though it may have several tokens. */
export const distinctBodies = (targets: Target[]): Target[] =>
  targets.filter((target, index) => targets.findIndex((other) => sameBody(other, target)) === index);

/** Whether the players are on some scene, and it is not this one. */
function isOnAnotherScene({ parent }: TokenDocument): boolean {
  const shown = [game.scenes.active?.id, ...players().map((user) => user.active && user.viewedScene)].filter(Boolean);
  return shown.length > 0 && !shown.includes(parent?.id);
}

export const isConcealed = ({ hidden, disposition }: TokenDocument): boolean =>
  hidden || disposition === CONST.TOKEN_DISPOSITIONS.SECRET;

export const isHidden = (actor: Character, token: TokenDocument) =>
  isConcealed(token) || (isOnAnotherScene(token) && !isKnown(actor));

/** Whether anyone can read a token's name, on the board or in the combat tracker. */
function showsName(token: TokenDocument): boolean {
  const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  if (token.displayName === HOVER || token.displayName === ALWAYS) return true;
  return token.combatant?.hidden === false && token.combatant.name === token.name;
}

/** A character as one of its tokens shows it at this moment or, with null, as it is known without any. */
export function targetIn(actor: Character, token: TokenDocument | null): Target {
  return {
    actor: actor.uuid,
    token: token?.uuid ?? "",
    body: bodyIdOf(actor, token),
    name: token?.name ?? (isNameKnown(actor) ? actor.name : usualName(actor, actor.system.wornId)),
    hidden: token ? isHidden(actor, token) : false,
    nameless: token ? !isAssigned(actor) && !showsName(token) : false,
    host: "",
    possessor: possessionOf(actor)?.holder.uuid ?? "",
  };
}

/** The token that a character acts through: the selected one, or else one in view that wears the worn body. */
function tokenInView(actor: Character): TokenDocument | undefined {
  if (actor.token) return actor.token;
  const tokens = canvas?.ready ? actor.getActiveTokens(true) : [];
  const wearing = tokens.filter(({ document }) => bodyIdOf(actor, document) === actor.system.wornId);
  const seen = wearing.find(({ document }) => !isHidden(actor, document));
  return (tokens.find((token) => token.controlled) ?? seen ?? wearing[0])?.document;
}

/** Who is meant, to be stored. Someone with no token in view keeps the disguise of one that stands elsewhere. */
export function targetOf(actor: Character, token: TokenDocument | undefined = tokenInView(actor)): Target {
  if (token || isAssigned(actor)) return targetIn(actor, token ?? null);
  const tokens = tokensOf(actor);
  const elsewhere = tokens.find((each) => !isHidden(actor, each)) ?? tokens[0] ?? null;
  return { ...targetIn(actor, elsewhere), token: "", body: actor.system.wornId };
}

/** A character in one of several bodies: as that body's token shows it, or else by the body's own name. */
export function targetInBody(actor: Character, body: string): Target {
  const usual = targetOf(actor);
  if (usual.body === body) return usual;
  const tokens = tokensOf(actor).filter((token) => bodyIdOf(actor, token) === body);
  const token = tokens.find(({ parent }) => parent?.isView) ?? tokens[0];
  return token ? targetIn(actor, token) : { ...targetIn(actor, null), body, name: usualName(actor, body) };
}

/** The character and not one of its tokens, so that those who may know its own name read that. */
export const mention = (actor: Character): Target => ({ ...targetOf(actor), token: actor.token?.uuid ?? "" });

export const mayObserve = (actor: Character | undefined): boolean =>
  game.user.isGM || (actor !== undefined && hasOwnRight(actor, game.user, "OBSERVER"));

const isRevealed = (actor: Character | undefined) =>
  setting("revealTargets") && actor !== undefined && !targetOf(actor).hidden;

/** Whether this user may be shown a character's body: its boxes, its wounds and the odds of hurting it. A host lends these. */
export const mayKnow = (actor: Character | undefined): boolean =>
  mayObserve(actor) || Boolean(actor?.isOwner) || isRevealed(actor);

/** Whose mind was in a target at the time. */
export const mindIn = (target: Target | null | undefined): Character | undefined =>
  target ? characterAt(target.possessor || target.actor) : undefined;

/** Whether this user may be shown the figures that a target rolled with. Neither a host nor its possessor learns the other's. */
export const mayKnowFigures = (target: Target | null | undefined): boolean =>
  mayObserve(mindIn(target)) || isRevealed(characterAt(target?.host || (target?.actor ?? "")));

/** Whether this user may read how long a dying body has. After a blind Will roll, that would give away its check digit. */
export const mayKnowClock = (actor: Character, body: Body | undefined): boolean =>
  game.user.isGM || (mayKnow(actor) && !body?.wounds.some((wound) => wound.blind && willKill(wound)));

/** Whether a target is this user's own character, or was their host at the time. */
const wasTheirs = ({ actor, possessor }: Target) => [actor, possessor].map(characterAt).some(ownsOutright);

/** Whether this user may be told that a target is there at all. */
export const maySee = (target: Target): boolean => !target.hidden || game.user.isGM || wasTheirs(target);

/** What any player may call a target. */
export const publicName = ({ name, hidden, nameless }: Target): string =>
  hidden ? t("Card.unseen") : nameless ? t("Card.nameless") : name;

/** The body that a target was in: its own, or its host's. */
export const fleshOf = (target: Target): Target =>
  target.host ? { ...target, actor: target.host, host: "", possessor: target.actor } : target;

/** What this user may call a target. `t`, phrases and refusals ask this of any target among their values. */
export function nameOf(target: Target): string {
  const flesh = fleshOf(target);
  const possessor = game.user.isGM && characterAt(flesh.possessor);
  return possessor ? qualified(nameOfFlesh(flesh), shownName(possessor)) : nameOfFlesh(flesh);
}

function nameOfFlesh(target: Target): string {
  const actor = characterAt(target.actor);
  if (!mayObserve(actor)) return publicName(wasTheirs(target) ? { ...target, hidden: false } : target);
  if (!maySee(target)) return publicName(target);
  if (!actor) return target.name;
  const isOtherHost = target.body !== actor.system.wornId && actor.system.body(target.body)?.borrowed;
  if (!target.token && !actor.isToken) return isOtherHost ? bodyName(actor, target.body) : actor.name;
  const body: unknown = actor.items.get(target.body);
  const isHost = isItem(body, "vessel") && body.system.borrowed && target.name !== actor.name;
  return game.user.isGM && isHost ? qualified(target.name, actor.name) : target.name;
}

/** Names targets, and numbers those whose name others in a group go by too. It looks at the group once. */
export function namerFor(group: Target[]): (target: Target) => string {
  const byName = new Map<string, Target[]>();
  for (const each of group) {
    const name = nameOf(each);
    const namesakes = byName.get(name) ?? [];
    if (!namesakes.some((other) => sameBody(other, each))) byName.set(name, [...namesakes, each]);
  }
  return (target) => {
    const name = nameOf(target);
    const namesakes = byName.get(name) ?? [];
    const number = namesakes.findIndex((other) => sameBody(other, target)) + 1;
    return namesakes.length > 1 ? t("Phrase.numbered", { name, number }) : name;
  };
}

export const nameAmong = (target: Target, group: Target[]): string => namerFor(group)(target);

/** What this user may call a character. An unlinked token goes by its own name, and not its base actor's. */
export const shownName = (actor: Character): string =>
  hasOwnRight(actor, game.user, actor.token ? "OBSERVER" : levelToName(actor)) || isAssigned(actor)
    ? (actor.token?.name ?? actor.name)
    : nameOfFlesh(mention(actor));

/** The portrait that this user may see. It may show a Choir or a Band, so a glimpse shows only what is on the board. */
export function pictureOf(actor: Character): string {
  if (mayObserve(actor)) return actor.img ?? "";
  return (tokenInView(actor) ?? tokensOf(actor)[0] ?? actor.prototypeToken).texture.src ?? "";
}

/** A character's name, with the body's where they have several and this user may know it. */
export function bodyName(actor: Character, bodyId: string): string {
  const { bodies } = actor.system;
  const body = bodies.length > 1 && mayObserve(actor) ? bodies.find(({ id }) => id === bodyId) : undefined;
  return body ? qualified(shownName(actor), body.name) : shownName(actor);
}
