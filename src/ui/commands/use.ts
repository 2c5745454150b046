/** What using something does, from a sheet, a token, the hotbar or a link: its dialog or, with Shift, the roll at once. */
import type { Target } from "../../models/cards/target.ts";
import { type Character, documentAt, isCharacter, isItem } from "../../models/documents.ts";
import { Refusal, warn } from "../../platform/notify.ts";
import { armedWith, attack, type AttackSource, attackTicks, isAttackItem, unarmed } from "../../play/attacks/attack.ts";
import { aimedAt } from "../../play/attacks/ground.ts";
import { attackFor, type Call, type Preset, rollableFor, rollForNobody, withPreset } from "../../play/calls/calls.ts";
import { actingAs, playedIn, type Question, whoActs } from "../../play/characters/acting.ts";
import { targeted } from "../../play/characters/targets.ts";
import { needsNoRoll } from "../../play/effects/invoke.ts";
import { requireDice, requireOwner } from "../../play/referee/guards.ts";
import { request } from "../../play/referee/requests.ts";
import { proofWarning } from "../../play/resonances/proof.ts";
import {
  type Rollable,
  rollableCharacteristic,
  rollableForm,
  rollableInvocation,
  rollableItem,
  rollableResonance,
  rollableSkill,
  rollableUnskilled,
  rollCheck,
} from "../../play/rolls/checks.ts";
import { requireResonance } from "../../play/rolls/lost-resonance.ts";
import { ticksFor } from "../../play/rolls/modifiers.ts";
import { isTargetNumber, itemNamed, meaningOf } from "../../play/rolls/names.ts";
import { warningAbout, warningFor } from "../../play/rolls/rolls.ts";
import { rollableWill, rollWill } from "../../play/with-dice/will.ts";
import { CHARACTERISTICS, REALMS } from "../../rules/vocabulary.ts";
import { attackCaution } from "../dialogs/attack-preview.ts";
import { openAttack } from "../dialogs/attack.ts";
import { onceSure } from "../dialogs/form.ts";
import { openRoll } from "../dialogs/roll.ts";
import { type ModeUI, modeUI } from "../mode.ts";
import { asksFirst } from "../parts/presses.ts";
import { act, type Acting } from "./acting.ts";
import { attackChoicesIn } from "./attack-options.ts";
import { invokeOrAsk } from "./invocation.ts";
import { reportAllUnused, reportUnclaimable, reportUnused, unsuitedTo } from "./unused.ts";

export type Keys = Partial<Pick<MouseEvent, "shiftKey" | "altKey">> | undefined;

/** The drag data of something rollable that is not an item. `roll` is as `useNamed` takes it. */
export interface RollDrag {
  type: "InNomineRoll";
  actor: string;
  roll: string;
}

/** The types allow for a sheet of the older kind, which none of ours is. */
export const openSheet = (document?: Actor | Item | JournalEntry | ActiveEffect): unknown =>
  (document?.sheet as foundry.applications.api.ApplicationV2 | undefined)?.render({ force: true });

function warnIfHindered(who: Acting): void {
  const reason = warningFor(who);
  if (reason) warn("Phrase.name", { name: reason });
}

/** Only an attack has several targets. */
export function onlyTarget(targets: Target[] = []): Target | undefined {
  if (targets.length > 1) throw new Refusal("Call.oneTarget");
  return targets[0];
}

/** Whom a dialog proposes for a contest. Only a dialog does, as a token left targeted must not make contests unseen. */
const rival = ({ actor, body }: Acting, { use, answers }: Rollable) =>
  use?.item || use?.form || use?.invocation || answers
    ? undefined
    : targeted().find((each) => each.actor !== actor.uuid && each.actor !== body.uuid);

export async function useRollable(who: Acting, rollable: Rollable, keys: Keys, targets?: Target[]): Promise<unknown> {
  requireDice();
  requireOwner(rollable.actor);
  reportUnused(attackChoicesIn(rollable.preset), rollable.preset);
  reportUnclaimable(ticksFor(rollable.figure), rollable.preset);
  const [marked] = targeted();
  const aim = onlyTarget(targets ?? (rollable.aimed && marked ? [marked] : []));
  const isWarned = Boolean(rollable.use?.resonance) && Boolean(proofWarning(rollable.actor, aim));
  const isWasted = Boolean(rollable.cost && warningAbout(aim));
  if (isWasted || asksFirst(keys, isWarned))
    return openRoll(who, rollable, targets ? aim : (aim ?? rival(who, rollable)));
  warnIfHindered(who);
  return rollCheck(rollable, { ...rollable.preset, target: aim, from: who });
}

export function reportUnsuited(means: AttackSource): void {
  reportUnused(unsuitedTo(means, means.preset), means.preset);
  reportUnclaimable(attackTicks(means), means.preset);
}

export async function useAttack(
  who: Acting,
  means: AttackSource,
  keys: Keys,
  targets = targeted(),
  offerGift = false,
): Promise<unknown> {
  const { actor, profile } = means;
  requireDice();
  requireOwner(actor);
  reportUnsuited(means);
  const options = { ...means.preset, ...aimedAt(profile, targets), from: who };
  const caution = attackCaution(means, targets, who);
  if (asksFirst(keys, Boolean(caution)) || !targets.length || (targets.length > profile.shots && !profile.area))
    return openAttack(who, means, options, offerGift);
  warnIfHindered(who);
  if (caution) warn("Phrase.name", { name: caution });
  return attack(means, options);
}

export const isUsable = (item: unknown): boolean => modeUI().isUsable(item);

/** Who uses an item: its owner or, if it is a host's weapon, whoever is in that host. */
export function questionFor(owner: Character, item: Item): Question {
  const actor = item.type === "weapon" ? playedIn(owner) : owner;
  return actor === owner ? { actors: [actor] } : { actors: [actor], from: { body: owner } };
}

/** Uses an item or, if it is good for nothing in this mode of play, opens it. */
export async function useItem(item: Item, keys: Keys, targets?: Target[], preset?: Preset): Promise<unknown> {
  const actor: unknown = item.parent;
  if (isCharacter(actor) && isUsable(item))
    return act(questionFor(actor, item), keys, (who, held) => modeUI().useItem(who, item, held, targets, preset));
  reportAllUnused(preset);
  return openSheet(item);
}

/** A host's weapon is not among its possessor's items, so it goes by its UUID. */
export function useNamed(actor: Character, name: string, keys: Keys, target?: Target): Promise<unknown> {
  const [item, targets] = [name.includes(".Item.") && documentAt(name), target && [target]];
  if (item instanceof Item) return useItem(item, keys, targets);
  return act({ actors: [actor] }, keys, (who, held) => modeUI().useNamed(who, name, held, targets));
}

/** Uses what a command, a link, a macro or a call for a roll names. A bare target number needs no character. */
export const useCall = (question: Question, call: Call, keys: Keys, targets?: Target[]): Promise<unknown> =>
  whoActs(question).meant.length
    ? act(question, keys, (who, held) => modeUI().useCall(who, call, held, targets))
    : modeUI().useCall(undefined, call, keys, targets);

export const rollItem: ModeUI["useItem"] = async (who, item: unknown, keys, targets, preset) => {
  const { actor } = who;
  if (isAttackItem(item)) return useAttack(who, withPreset(armedWith(actor, item), preset), keys, targets);
  if (!isItem(item, "skill", "song", "attunement")) return undefined;
  if (isItem(item, "skill") || !needsNoRoll(item))
    return useRollable(who, withPreset(rollableItem(actor, item), preset), keys, targets);
  reportAllUnused(preset);
  const aimed = targets ?? targeted();
  const invoke = () => request("invoke", { item: item.uuid ?? "", targets: aimed, from: actingAs(actor, who) });
  const onOthers = item.system.lasts.fallsOn === "targets" ? aimed : [];
  return onceSure(who, item.name, invoke, warningFor(who) ?? onOthers.map(warningAbout).find(Boolean));
};

function rollableByKey(actor: Character, roll: string): Rollable {
  const [kind, name = ""] = roll.split(":");
  const characteristic = CHARACTERISTICS.find((each) => each === name);
  if (kind === "characteristic" && characteristic) return rollableCharacteristic(actor, characteristic);
  if (kind === "resonance") requireResonance(actor);
  if (kind === "resonance") return rollableResonance(actor);
  if (kind === "form") return rollableForm(actor);
  if (kind === "unskilled") return rollableUnskilled(actor, name);
  if (kind === "skill") return rollableSkill(actor, name);
  throw kind === "stat" ? new Refusal("Diceless.notDiceless") : new Refusal("Refusal.unknownSkill", { name: roll });
}

/** Rolls `characteristic:will`, `skill:dodge`, `unskilled:language`, `resonance` or `unarmed:corporeal`, and the like. */
export const rollNamed: ModeUI["useNamed"] = async (who, roll, keys, targets, preset) => {
  const { actor } = who;
  const realm = REALMS.find((each) => roll === `unarmed:${each}`);
  if (roll === "invocation")
    return invokeOrAsk(who, () => useRollable(who, withPreset(rollableInvocation(actor), preset), keys, []));
  if (realm) return useAttack(who, withPreset(unarmed(actor, realm), preset), keys, targets);
  return useRollable(who, withPreset(rollableByKey(actor, roll), preset), keys, targets);
};

/** A bare target number, rolled for nobody. */
export function rollNumber(call: Call): ReturnType<typeof rollForNobody> {
  const { options } = call;
  if (isTargetNumber(call.what)) reportUnused({ ...attackChoicesIn(options), claims: options?.claims }, options);
  return rollForNobody(call);
}

export const rollCall: ModeUI["useCall"] = async (who, call, keys, targets) => {
  if (!who && targets?.length) throw new Refusal("Refusal.noCharacter");
  if (!who) return rollNumber(call);
  if (meaningOf(call.what).invocation) return rollNamed(who, "invocation", keys, [], call);
  const item = itemNamed(who.actor, call.what);
  if (item && needsNoRoll(item)) return rollItem(who, item, keys, targets, call);
  const source = attackFor(who.actor, call, who);
  return source ? useAttack(who, source, keys, targets) : useRollable(who, rollableFor(who.actor, call), keys, targets);
};

/** The Will roll that a wound calls for. Like a dodge, it opens no dialog unless asked. */
export async function useWill(actor: Character, key: string, ask: boolean): Promise<unknown> {
  return ask ? (await import("../dialogs/answers.ts")).openWill(rollableWill(actor, key), key) : rollWill(actor, key);
}
