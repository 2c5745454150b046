import { named, phrase, type Phrase } from "../../models/cards/phrase.ts";
import type { Target } from "../../models/cards/target.ts";
import { type Card, type Character, characterAt, isItem, type ItemOf } from "../../models/documents.ts";
import type { Profile } from "../../models/items.ts";
import { save } from "../../models/model.ts";
import { Refusal } from "../../platform/notify.ts";
import { houseRules, setting } from "../../platform/settings.ts";
import { iconPath } from "../../platform/system.ts";
import { UNARMED } from "../../rules/attack.ts";
import { successDigit } from "../../rules/check.ts";
import { attackLines } from "../../rules/targets.ts";
import { type Modifier, type Realm, sum } from "../../rules/vocabulary.ts";
import { actingAs, hasAtHand, hostsOf, type Place, playedIn } from "../characters/acting.ts";
import { fleshOf, sameBody } from "../characters/identity.ts";
import { characterOf } from "../characters/targets.ts";
import { isOut } from "../rolls/powers.ts";
import { requireEssence, requireOwner } from "../referee/guards.ts";
import { cardAt, draftCard, postAll } from "../referee/messages.ts";
import { requireUnanswered } from "../rolls/answers.ts";
import { isOwed, payBills } from "../rolls/bills.ts";
import { rollableItem } from "../rolls/checks.ts";
import { type Figure, figured, ticksFor } from "../rolls/modifiers.ts";
import { announceRolls, enqueueRoll, modeOf, rollD666, type RollOptions, termsFor } from "../rolls/rolls.ts";
import { levelIn, weaponFigure } from "../rolls/skills.ts";
import type { Tick } from "../rolls/ticks.ts";
import { blastAt, isPointBlankFor, yardsTo } from "./ground.ts";
import { noteAttacks } from "./turns.ts";
import { severityLinesOf, targetLinesOf } from "./victim.ts";

export const MAX_TARGETS = 50;

export type AttackItem = ItemOf<"weapon" | "song" | "attunement">;

/** What a character attacks with: an item, or bare will or hands in some realm. */
export interface AttackSource {
  actor: Character;
  /** The host whose hands or weapon it is. */
  from?: Character;
  item?: AttackItem;
  title: Phrase;
  img: string;
  realm: Realm;
  profile: Profile;
  figure: Figure;
  lines: Modifier[];
  /** What a command, a link or a macro has chosen already. */
  preset?: RollOptions;
  /** The call for a roll that it answers. */
  answers?: { to: string };
  /** Essence that it costs, apart from any spent on the target number. */
  cost: number;
  song: { loud: boolean } | null;
}

export interface AttackOptions extends RollOptions {
  /** The target of each shot in order or, for an area weapon, everyone caught. */
  targets: Target[];
  /** Those at point-blank. Without this or `pointBlank`, they are those whom the attacker's token touches. */
  pointBlankAt?: Target[];
  /** Whom an area weapon was aimed at. */
  centre?: Target;
  /** The token that attacks, where several of one character's may be selected. */
  attacker?: Target;
}

export const isAttackItem = (item: unknown): item is AttackItem =>
  isItem(item, "weapon") || (isItem(item, "song", "attunement") && item.system.attacks);

/** A weapon goes by its name, its skill and its speciality, and a Song by its key too. */
export function namesOf(item: AttackItem): string[] {
  const others = isItem(item, "weapon")
    ? [item.system.skill, item.system.speciality]
    : isItem(item, "song")
      ? [item.system.key]
      : [];
  return [item.name, ...others].filter(Boolean);
}

/** Ruling: bare hands are a weapon whose skill is Fighting. */
export const BARE_HANDS = ["fighting", "unarmed"];

/** What may be ticked for an attack's roll or for its severity. */
export const attackTicks = ({ figure, realm }: AttackSource): Tick[] => [
  ...ticksFor(figure),
  ...(realm === "corporeal"
    ? ticksFor({ kind: "severity", actor: figure.actor, through: figure.through, base: [] })
    : []),
];

const BARE_ICONS = { corporeal: "unarmed", ethereal: "mind-attack", celestial: "soul-attack" };

export function unarmed(body: Character, realm: Realm = "corporeal"): AttackSource {
  const actor = playedIn(body);
  const { forces, characteristics } = actor.system;
  const base = attackLines({ forces, characteristics, realm, level: levelIn(actor, "fighting") });
  return {
    actor,
    from: actor === body ? undefined : body,
    title: phrase(`Attack.bare.${realm}`),
    img: iconPath(BARE_ICONS[realm]),
    realm,
    profile: { ...UNARMED, accuracy: 0, area: false, dodgeable: true, shots: 1, range: null, radius: null },
    ...figured({
      kind: "attack",
      actor,
      base,
      bonuses: ["skills.fighting"],
      wielded: realm === "corporeal" ? BARE_HANDS : [],
    }),
    cost: 0,
    song: null,
  };
}

export function armedWith(actor: Character, item: AttackItem): AttackSource {
  const bare = unarmed(hostsOf(actor).find(({ uuid }) => uuid === item.parent?.uuid) ?? actor);
  const armed = { ...bare, item, title: named(item.name), img: item.img ?? "", profile: item.system.profile };
  const attacking = (figure: Figure) => figured({ ...figure, kind: "attack", wielded: namesOf(item) });
  if (isItem(item, "weapon")) return { ...armed, ...attacking(weaponFigure(bare.actor, item)) };
  const means = { ...armed, actor };
  const paidFor = isOut(item) && { cost: 0, song: null };
  // An attunement with no roll of its own strikes as a fist does.
  if (isItem(item, "attunement") && item.system.characteristic === "none")
    return { ...means, ...attacking(bare.figure), cost: item.system.essence, ...paidFor };
  const { figure, cost = 0, song = null } = rollableItem(actor, item);
  return { ...means, ...attacking(figure), cost, song, ...paidFor };
}

/** The weapon whose rounds an attack uses up, if this world counts them. */
export const loadedWeapon = ({ item }: Pick<AttackSource, "item">): ItemOf<"weapon"> | undefined =>
  setting("ammunition") && isItem(item, "weapon") && item.system.ammunition.max > 0 ? item : undefined;

export const reload = (weapon: ItemOf<"weapon">): Promise<void> =>
  save(weapon, { ammunition: { value: weapon.system.ammunition.max } });

/** Who attacks. A host's hands and weapons are used from that host. */
export const attackerOf = ({ actor, from: body }: AttackSource, place?: Place): Target =>
  actingAs(actor, body && body !== place?.body ? { body } : place);

/** Each blow of an attack with its modifiers, or a refusal if the attack cannot be made. */
export function planBlows(means: AttackSource, options: AttackOptions) {
  const { actor, profile, realm } = means;
  const { targets } = options;
  const shots = profile.area ? 1 : targets.length;
  if (!targets.length) throw new Refusal("Refusal.noTarget");
  if (targets.length > MAX_TARGETS) throw new Refusal("Refusal.tooManyTargets", { max: MAX_TARGETS });
  if (shots > profile.shots) throw new Refusal("Refusal.tooManyShots", { max: profile.shots, shots });
  const weapon = loadedWeapon(means);
  const left = weapon?.system.ammunition.value ?? shots;
  if (weapon && left < shots) throw new Refusal("Refusal.ammunition", { name: weapon.name, left });
  const essence = means.cost + shots * (options.essence ?? 0);
  requireEssence(actor, essence, options.reliquary);

  const attacker = options.attacker ?? attackerOf(means, options.from);
  const through = characterAt(fleshOf(attacker).actor);
  const blows = targets.map((target, index) => {
    const shot = profile.area ? 0 : index;
    const victim = characterOf(target);
    const figure = { ...means.figure, through, victim };
    if (realm !== "corporeal")
      return { shot, target, pointBlank: false, terms: termsFor(figure, options), severityLines: [] };
    const body = victim.system.body(target.body);
    if (!body) throw new Refusal("Refusal.noBody", { name: target });
    const mark = (profile.area && (options.centre ?? targets[0])) || target;
    const yards = (profile.range ? (options.yards ?? yardsTo(attacker, mark)) : null) ?? undefined;
    const said = options.pointBlankAt?.some((each) => sameBody(each, target)) ?? options.pointBlank;
    const pointBlank = profile.ranged && (said ?? isPointBlankFor(profile, attacker, target));
    const clash = {
      ...options,
      pointBlank,
      yards,
      attacker: actor,
      through,
      weapon: profile,
      victim,
      body,
      shot: shot + 1,
      wielded: figure.wielded,
    };
    const base = [...figure.base, ...targetLinesOf(clash, houseRules())];
    const terms = termsFor({ ...figure, base }, options, true);
    return { shot, target, pointBlank, yards, terms, severityLines: severityLinesOf(clash, houseRules()) };
  });
  return { attacker, blows, shots, essence };
}

/** The lines of one list that have no twin in another. */
function without(lines: readonly Modifier[], others: readonly Modifier[]): Modifier[] {
  const left = [...lines];
  for (const { source, value, label } of others) {
    const twin = left.findIndex((line) => line.source === source && line.value === value && line.label === label);
    if (twin >= 0) left.splice(twin, 1);
  }
  return left;
}

/** Those in a blast who were not offered to its thrower. */
function unseenIn({ profile }: AttackSource, { centre, targets }: AttackOptions): Target[] {
  const unseen = centre ? blastAt(profile, centre).unseen : [];
  return unseen.filter((each) => !targets.some((target) => sameBody(target, each))).slice(0, MAX_TARGETS);
}

/** Rolls one attacker's shots, unless a hook says no. For use inside the queue. */
export async function rollAttack(means: AttackSource, options: AttackOptions) {
  const { actor, item, title, img, profile, song } = means;
  requireOwner(actor);
  if (item && !hasAtHand(actor, item)) throw new Refusal("Refusal.itemGone", { name: item.name });
  const { attacker, blows, shots, essence } = planBlows(means, options);
  requireUnanswered(means.answers?.to, attacker);
  const unseen = unseenIn(means, options);
  const unseenBlows = unseen.length ? planBlows(means, { ...options, targets: unseen }).blows : [];
  const terms = blows.slice(0, shots).map((blow) => structuredClone(blow.terms));
  const rolls = await rollD666(actor, "attack", terms, options);
  if (!rolls.length) return undefined;

  const stored = (blow: (typeof blows)[number]) => {
    const { shot, target, pointBlank } = blow;
    const [before = [], after = []] = [blows[shot]?.terms.lines, terms[shot]?.lines];
    // An area weapon rolls once, so what `preRoll` did to that roll is done for each target.
    const edited = [...without(blow.terms.lines, without(before, after)), ...without(after, before)];
    return {
      shot,
      target,
      pointBlank,
      fullDodge: characterOf(target).system.isFullDodging(game.time.worldTime),
      lines: blow === blows[shot] ? after : edited,
      striker: null,
      answer: null,
      verdict: null,
    };
  };
  const weapon = item?.uuid ?? "";
  const pointBlank = [...blows, ...unseenBlows].every((blow) => blow.pointBlank);
  const { severityModifier = 0, reliquary = "", claims = [] } = options;
  const wielded = [...(means.figure.wielded ?? [])];
  const digit = song?.loud ? successDigit(rolls[0]?.check ?? null) : 0;
  const rounds = loadedWeapon(means) ? shots : 0;
  return {
    means,
    rolls,
    aim: { attacker: fleshOf(attacker), target: options.centre ?? options.targets.at(profile.area ? 0 : -1), weapon },
    striker: { attacker, title, img, weapon, profile, pointBlank, severityModifier, wielded, claims },
    blows: blows.map(stored),
    unseen: unseenBlows.map(stored),
    bill: { actor: actor.uuid, title, essence, reliquary, digit, weapon, rounds },
  };
}

export type RolledAttack = NonNullable<Awaited<ReturnType<typeof rollAttack>>>;

/** Each blow on a card of several attackers names its own, and reads its own roll. */
const together = (parts: RolledAttack[]) => ({
  title: phrase("Volley.at", { name: parts[0]?.blows[0]?.target ?? "" }),
  img: parts[0]?.striker.img,
  blows: parts
    .flatMap(({ blows, striker }) => blows.map((blow) => ({ ...blow, striker })))
    .map((blow, shot) => ({ ...blow, shot })),
});

/** What one or several attackers have rolled for one card. */
export type RolledCard = { parts: [RolledAttack, ...RolledAttack[]]; options: RollOptions };

function draftAttack({ parts, options }: RolledCard, id: string) {
  const [{ means, striker, blows, unseen }, another] = parts;
  const bills = parts.map(({ bill }) => bill);
  const system = {
    ...(another ? together(parts) : { ...striker, blows, unseen, song: means.song, ...means.answers }),
    realm: means.realm,
    surprise: Boolean(options.surprise),
    essence: sum(bills.map(({ essence }) => essence)),
    bills: bills.filter(isOwed),
    rules: houseRules(),
  };
  const [speaker, rolls] = [another ? undefined : striker.attacker, parts.flatMap((part) => part.rolls)];
  return draftCard("attack", system, { id, speaker, rolls, mode: modeOf(options) });
}

/** Posts some attacks' cards in one write, and pays for them. A card that a hook has stopped is undefined. */
export async function postAttacks(rolled: RolledCard[]): Promise<(Card<"attack"> | undefined)[]> {
  const posting = rolled.map((each) => ({ ...each, id: foundry.utils.randomID() }));
  await postAll(posting.map((each) => draftAttack(each, each.id)));
  const cards = posting.map(({ id }) => cardAt("attack", id));
  for (const [index, card] of cards.entries()) {
    if (!card) continue;
    await payBills(card);
    for (const part of rolled[index]?.parts ?? []) announceRolls(part.means.actor, "attack", part.rolls, card);
  }
  await noteAttacks(rolled.flatMap(({ parts }, index) => (cards[index] ? parts.map(({ aim }) => aim) : [])));
  return cards;
}

/** Rolls an attack, posts its card and pays for it. The rest is up to the defenders and the referee. */
export const attack = (means: AttackSource, options: AttackOptions): Promise<Card<"attack"> | undefined> =>
  enqueueRoll(async () => {
    const rolled = await rollAttack(means, options);
    return rolled && (await postAttacks([{ parts: [rolled], options }]))[0];
  });
