import { phrase } from "../../models/cards/phrase.ts";
import type { Target } from "../../models/cards/target.ts";
import type { Character } from "../../models/documents.ts";
import type { NewFact } from "../../models/history-draft.ts";
import { Refusal } from "../../platform/notify.ts";
import { currentRollMode } from "../../platform/roll-mode.ts";
import { OUT } from "../../rules/diceless/damage.ts";
import { oneOf } from "../../rules/input.ts";
import { type Realm, REALMS } from "../../rules/vocabulary.ts";
import { distinctBodies, mention, nameOf, targetOf } from "../characters/identity.ts";
import { characterOf } from "../characters/targets.ts";
import { record } from "../history/edit.ts";
import { entryKey, recordAndReport } from "../history/reports.ts";
import { requireAuthorOwns, requireDiceless, requireOwner, wholeNumber } from "../referee/guards.ts";
import { post } from "../referee/messages.ts";
import { enqueue, isReferee } from "../referee/referee.ts";
import { forAnyone, forGM, request, type RequestContext } from "../referee/requests.ts";
import { hurting, type Occurrence } from "./happenings.ts";
import { armTriggers, fireTriggers } from "./triggers.ts";

/** Damage that was marked by hand, for the triggers to hear of. */
type NoteDamageRequest = { target: Target; realm: Realm; key: string };

type DealDamageRequest = { targets: Target[]; level: number; realm: Realm; source?: string; secret?: boolean };

/** The language key of a damage level's name. Each realm has its own for the last. */
export const levelKey = (realm: Realm, level: number): string => `Damage.level.${level === OUT ? realm : level}`;

function requireBody(actor: Character, realm: Realm, body: string): void {
  if (realm === "corporeal" && !actor.system.body(body)) throw new Refusal("Refusal.noBody", { name: mention(actor) });
}

function requireFlesh(actor: Character, realm: Realm, body: string): void {
  if (realm === "corporeal" && actor.system.isInForm(body))
    throw new Refusal("Form.unwoundable", { name: mention(actor) });
}

/** Sets a damage level by hand. It needs no GM: word of it waits for the referee. */
export async function setDamage(actor: Character, realm: Realm, level: number, body = actor.system.wornId) {
  requireOwner(actor);
  requireBody(actor, oneOf("realm", realm, REALMS), body);
  wholeNumber("Damage.title", level, 0, OUT);
  const from = actor.system.damageIn(realm, body);
  if (level > from) requireFlesh(actor, realm, body);
  const key = foundry.utils.randomID();
  const fact: NewFact = { kind: "damage", realm, body, how: "to", level };
  await enqueue(async () => level !== actor.system.damageIn(realm, body) && record(actor, fact, key));
  if (level <= from) return;
  // It is sent whether or not a trigger is watching, or sending it would give one away.
  const data = { target: { ...targetOf(actor), body }, realm, key };
  if (isReferee()) await request("noteDamage", data);
  else await post("request", { action: "noteDamage", data }, { mode: "gm" });
}

async function showTriggers(key: string, hurt: Occurrence, occasion = key): Promise<void> {
  await fireTriggers(key, [hurt], occasion);
  await armTriggers(key, [hurt]);
}

async function noteDamage({ target, realm, key }: NoteDamageRequest, { author, id }: RequestContext): Promise<void> {
  const actor = characterOf(target);
  requireAuthorOwns(author, actor);
  const fact = actor.system.facts[key];
  if (!fact?.struck) await showTriggers(fact ? key : id, hurting(target, oneOf("realm", realm, REALMS)));
}

/** Raises each target's damage to a level, on a card that the GM can undo. */
export const dealDamage = (targets: Target[], level: number, realm: Realm = "corporeal", source = ""): Promise<void> =>
  request("dealDamage", { targets, level, realm, source, secret: currentRollMode() !== "public" });

async function raiseDamage(
  { targets, level, realm, source = "", secret }: DealDamageRequest,
  { id }: RequestContext,
): Promise<void> {
  requireDiceless();
  if (!targets.length) throw new Refusal("Refusal.noTarget");
  wholeNumber("Damage.title", level, 1, OUT);
  oneOf("realm", realm, REALMS);
  for (const target of targets) requireBody(characterOf(target), realm, target.body);

  const entries = distinctBodies(targets).map((target) => {
    const fact: NewFact = { kind: "damage", realm, body: target.body, how: "atLeast", level, befell: target.actor };
    return { target, actor: characterOf(target), name: nameOf(target), fact };
  });
  await recordAndReport(
    id,
    phrase(source ? "Damage.dealtBy" : "Damage.dealt", { source }, { level: levelKey(realm, level) }),
    entries,
    secret || targets.every(({ hidden }) => hidden) ? "gm" : "public",
  );
  for (const [index, { actor, target }] of entries.entries()) {
    const key = entryKey(id, index);
    if (actor.system.replay.outcomes[key]?.changes?.length) await showTriggers(key, hurting(target, realm), id);
  }
}

export const damageRequests = {
  noteDamage: forAnyone(noteDamage),
  dealDamage: forGM(raiseDamage),
};
