import fc from "fast-check";
import { afterAll, expect, test, vi } from "vitest";
import { attunementPrice } from "../../src/rules/attunements.ts";
import { NATURE_KEYS, SKILL_KEYS, SONG_KEYS, SUPERIOR_KEYS } from "../../src/rules/index.ts";
import { formatStatBlock } from "../../src/stat-block/format.ts";
import { fromActor } from "../../src/stat-block/from-actor.ts";
import { parseStatBlock } from "../../src/stat-block/parse.ts";
import { matchesFor } from "../../src/stat-block/stock.ts";
import { toActor } from "../../src/stat-block/to-actor.ts";
import { readTyped } from "../../src/stat-block/typed.ts";
import { DataModel } from "../../table/client/data/model.ts";
import * as nested from "../../table/client/data/nested-fields.ts";
import * as simple from "../../table/client/data/simple-fields.ts";
import { flattenObject } from "../../table/shared/objects.ts";
import { Gallery } from "../../tools/build/icons.ts";
import { itemPacks } from "../../tools/packs/items.ts";

// Items are drawn from the real schemas, so a new field fails the round trip until `details.ts` has words for it.
vi.hoisted(() => vi.stubGlobal("location", { search: "" }));
vi.stubGlobal("Hooks", {});
vi.stubGlobal("foundry", { data: { fields: { ...simple, ...nested } }, abstract: { TypeDataModel: DataModel } });
// Files share a worker, and no later one may come to depend on these.
afterAll(() => void vi.unstubAllGlobals());
const models = await import("../../src/models/items.ts");
const TYPES = ["vessel", "skill", "song", "role", "discord", "attunement", "weapon", "armor", "gear"];
const modelOf = (type) => models[`${type[0].toUpperCase()}${type.slice(1)}Model`];

function fieldsOf(type, system = {}) {
  const { description: _, ...fields } = flattenObject(modelOf(type).cleanData(system));
  return fields;
}

const PHYSIQUE = { "physique.size": "average", "physique.build": "average", "physique.solidity": 0 };
const ZEROES = Object.fromEntries(
  [
    "awards.points",
    "awards.forces",
    "awards.stats",
    ...["points", "forces", "corporeal", "ethereal", "celestial"].map((key) => `bought.${key}`),
    "adjust.light",
    "adjust.serious",
    "adjust.critical",
    "adjust.fatal",
  ].map((path) => [path, 0]),
);
const blanks = {
  ...Object.fromEntries(TYPES.map((type) => [type, fieldsOf(type)])),
  celestial: { ...ZEROES, standing: "loyal" },
  human: { ...ZEROES, ...PHYSIQUE },
};
const shipped = Object.values(itemPacks(new Gallery()))
  .flat()
  .map(({ _id, name, type, system }) => ({ ...fieldsOf(type, system), name, type, source: `Compendium.${_id}` }));
const own = [
  { ...fieldsOf("weapon", { profile: { power: 3 } }), name: "Old Faithful", type: "weapon", source: "Item.a" },
  { ...fieldsOf("song", { essence: 3 }), name: "Sparks", type: "song", source: "Item.b" },
];
const WORLD = { blanks, items: [...own, ...shipped] };
const ANOTHER_WORLD = { blanks, items: shipped };

const among = (values) => fc.constantFrom(...values);
const between = (min, max) => fc.integer({ min, max });
const WORDS = `Zeb|Ólafur Þór|Old Faithful|Sparks|Pistol|pistol|a Sword|Dog|Dodge|Light|Will|Celestial|Status|Role|Vessel|None|Michael|Stone|
Dod|Bat|Cola™|（３）|Club|heal|Driving bus|Relic|Reliquary|Horn (Relic/3)|Vassal of Stone|Charisma +1|Cherub of Stone|Angel of Mercy|Smith, J.|Catch 22|9mm|$1,000 in cash|Rope (stowed)|Rope x2|Old Tom (retired)|Hammer/3|Skills: none|Strength 9|
He was not there, but she is.|The "Boss"|6'2" tall|**bold**|a \\ b|:-)|(|“curly” – dash|<img src=x>|[b]|Salt and Vinegar|猫`;
const words = fc.oneof(
  { arbitrary: among(WORDS.split(/\|\n?/)), weight: 6 },
  fc.string({ minLength: 1, maxLength: 12 }).map((text) => text.trim() || "x"),
);
const orBlank = (text) => fc.oneof(fc.constant(""), text);

function valuesOf(type, path) {
  const field = modelOf(type).schema.getField(path);
  if (path === "key") return orBlank(among(type === "skill" ? SKILL_KEYS : SONG_KEYS));
  if (path === "song.key") return orBlank(among(SONG_KEYS));
  if (path === "skill") return fc.oneof(among(SKILL_KEYS), words);
  if (field.choices) return among(field.choices);
  if (field instanceof simple.NumberField) return between(field.min, field.max);
  return field instanceof simple.BooleanField ? fc.boolean() : orBlank(words);
}

/** A new item or a compendium's, with any of its fields changed. */
function item(type) {
  const changes = Object.fromEntries(Object.keys(blanks[type]).map((path) => [path, valuesOf(type, path)]));
  const fresh = words.map((name) => ({ ...blanks[type], name, type }));
  const stocked = WORLD.items.filter((each) => each.type === type);
  return fc
    .tuple(
      stocked.length ? fc.oneof(fresh, among(stocked)) : fresh,
      fc.record({ ...changes, name: words }, { requiredKeys: [] }),
    )
    .map(([start, changed]) => ({ ...start, ...changed, source: undefined }));
}

const each = (prefix, keys, value) => Object.fromEntries(keys.split(" ").map((key) => [`${prefix}.${key}`, value]));
const common = {
  name: words,
  side: among(["heaven", "hell", "none"]),
  superior: orBlank(fc.oneof(among(SUPERIOR_KEYS), words)),
  ...each("forces", "corporeal ethereal celestial", between(0, 20)),
  ...each("characteristics", "strength agility intelligence precision will perception", between(0, 80)),
  ...each("awards", "points forces stats", among([0, 0, 1, -3, 60])),
  ...each("bought", "points forces corporeal ethereal celestial", among([0, 0, 1, 13])),
  ...each("adjust", "light serious critical fatal", among([0, 0, 1, -30])),
  "essence.value": between(0, 60),
  action: fc.option(between(0, 20)),
  dissonance: between(0, 12),
};
const celestial = fc.record({
  ...common,
  type: among(["celestial"]),
  nature: orBlank(fc.oneof(among(NATURE_KEYS), words)),
  word: orBlank(words),
  wordForces: among([0, 3, 999]),
  distinction: orBlank(words),
  rites: fc.array(words, { maxLength: 3 }).map((rites) => rites.join("\n")),
  oaths: fc.array(words, { maxLength: 3 }),
  standing: among(["loyal", "outcast", "fallen"]),
  worn: fc.boolean(),
});
const human = fc.record({
  ...common,
  type: among(["human"]),
  calling: among(["mundane", "soldier"]),
  "physique.level": fc.option(between(0, 20)),
  "physique.size": among(["tiny", "average", "huge"]),
  "physique.build": among(["smaller", "average", "bigger"]),
  "physique.solidity": between(0, 3),
  "physique.charisma": between(-2, 3),
});

/** Nobody has the same skill or Song twice. */
const identity = (held) =>
  ["skill", "song"].includes(held.type)
    ? [held.type, held.key || held.name, held.speciality, held.realm].join().toLowerCase()
    : held;

const character = fc
  .tuple(
    fc.oneof(celestial, human),
    fc.uniqueArray(fc.oneof(...TYPES.map(item)), { maxLength: 14, size: "max", selector: identity }),
  )
  .map(([fields, all]) => {
    const items = all.filter(({ type }) => type !== "vessel" || fields.type === "celestial");
    const forces = fields["forces.corporeal"] + fields["forces.ethereal"] + fields["forces.celestial"];
    const worn = "worn" in fields && { worn: fields.worn && items.some(({ type }) => type === "vessel") };
    return { fields: { ...fields, ...worn, "essence.value": Math.min(fields["essence.value"], forces) }, items };
  });

function paste(text, stock = WORLD, picks = new Map()) {
  const { fields, items } = toActor(parseStatBlock(text), stock, picks);
  return {
    fields: { ...blanks[fields.type], ...fields },
    items: items.map((held) => ({ ...held, source: undefined })),
  };
}

const listOf = ({ type, artifact }) => (artifact ? "artifact" : ["weapon", "armor"].includes(type) ? "gear" : type);
const inLists = ({ fields, items }) => ({
  fields,
  items: items.toSorted((a, b) => listOf(a).localeCompare(listOf(b))),
});

test("any character is the same after Copy and Paste, in this world or another, with every line understood", () => {
  fc.assert(
    fc.property(character, fc.boolean(), among([WORLD, ANOTHER_WORLD]), (actor, diceless, destination) => {
      const text = formatStatBlock(fromActor(actor, WORLD, diceless));
      expect(parseStatBlock(text).unread, text).toEqual([]);
      expect(inLists(paste(text, destination)), text).toEqual(inLists(actor));
    }),
    { seed: 666, numRuns: 300 },
  );
});

const typed = (type, text, nature = "cherub") => readTyped(type, text, { who: { nature }, stock: WORLD });
const unlinked = (items) => items?.map((held) => ({ ...held, source: undefined }));

test("whatever Copy as stat block writes for an item, its add box reads", () => {
  const [{ fields }] = [paste("Ash, Cherub of Stone\nCorporeal 3, Ethereal 2, Celestial 4")];
  fc.assert(
    fc.property(fc.oneof(...TYPES.map(item)), (held) => {
      const text = formatStatBlock(
        fromActor({ fields: { ...fields, worn: held.type === "vessel" }, items: [held] }, WORLD),
      );
      const line = text.trim().split("\n").at(-1);
      for (const words of [line, line.slice(line.indexOf(": ") + 2)])
        expect(unlinked(typed(held.type, words).items), words).toEqual([held]);
    }),
    { seed: 666, numRuns: 600 },
  );
});

test("what is out of the ordinary is written in words that a person would post", () => {
  const text = `Tamiel
Cherub of Stone

Corporeal Forces - 4  Strength 9  Agility 7
Ethereal Forces - 2  Intelligence 3  Precision 5
Celestial Forces - 3  Will 7  Perception 5

Vessels: Human/3, Badger/1 (size small, borrowed)
Skills: Dodge/3, Juggling/2 (Agility)
Songs: Healing (Corporeal)/5 (2 Essence)
Attunements: Cherub of Stone, Deep Gaze (5 points, rolls Perception)
Artifacts: Hammer/3 (9 points)
Equipment: Pistol (4 loaded, stowed), Flail (weapon, Power 2), Rope (x2), $1,000 in cash
Details: Outcast, 4 points awarded, Light boxes +1
`;
  const actor = paste(text);
  expect(actor.items).toContainEqual(
    expect.objectContaining({ name: "Pistol", equipped: false, "ammunition.value": 4 }),
  );
  expect(formatStatBlock(fromActor(actor, WORLD))).toBe(text);
});

const HEAD = "Ash, Cherub of Stone\nCorporeal 3, Ethereal 2, Celestial 4\n";

test("the world's own weapons and Songs are found by name", () => {
  expect(paste(`${HEAD}Songs: Sparks (Ethereal/2)\nGear: old faithful`).items).toMatchObject([
    { name: "Sparks", essence: 3, realm: "ethereal", level: 2 },
    { name: "Old Faithful", type: "weapon", "profile.power": 3 },
  ]);
});

test.each([
  ["Gear: 9mm pistol", "Pistol", { name: "9mm pistol", type: "weapon" }],
  ["Gear: Kevlar vest", "Ballistic Vest", { name: "Kevlar vest", type: "armor", rating: 2 }],
  ["Gear: katana", "Sword", { type: "weapon" }],
  ["Skills: Acrobatcis/2", "Acrobatics", { name: "Acrobatics", key: "acrobatics", level: 2 }],
  ["Songs: Sheilds (Ethereal/2)", "Shields (Ethereal)", { key: "shields", realm: "ethereal" }],
])("for %j the first match offered is %s, and picking it makes one", (list, match, made) => {
  const [unknown] = paste(HEAD + list).items;
  expect(matchesFor(unknown, WORLD)[0]).toBe(match);
  expect(paste(HEAD + list, WORLD, new Map([[unknown.name, match]])).items).toMatchObject([made]);
});

test.each([
  ["Cherub of Stone", "cherub", "david", 0],
  ["cherubim of David", "cherub", "david", 0],
  ["Malakim of Sword", "malakite", "laurence", 0],
  ["Seraph of Judgement", "seraph", "dominic", 0],
  ["Lilim attunement", "lilim", "", 0],
  ["Cherub of Flowers", "cherub", "david", 10],
  ["Seraph of Stone", "cherub", "david", 10],
  ["Balseraph of Stone", "seraph", "david", 10],
  ["Cherub of Stone", null, "david", 10],
])("%s costs a %s of %s %i points", (name, nature, superior, points) => {
  expect(attunementPrice(name, { nature, superior })).toBe(points);
});

const LABELS = {
  skill: "Skills",
  song: "Songs",
  role: "Roles",
  vessel: "Vessels",
  discord: "Discord",
  attunement: "Attunements",
};
const skill = (key, speciality, level) => ({ type: "skill", key, speciality, level });
const role = (name, level, status) => ({ type: "role", name, level, status });
const artifact = (name, level, more = {}) => ({ name, artifact: true, bought: true, level, ...more });
const MOTION = { "song.key": "motion", "song.realm": "ethereal" };

test.each([
  ["role", "Talent scout/4, Status 3", [role("Talent scout", 4, 3)]],
  ["role", "Porter 4/3", [role("Porter", 4, 3)]],
  ["role", "porter / 4 (status: 3)", [role("porter", 4, 3)]],
  [
    "role",
    "Driving instructor/2, Status/1; Tom Marsh, porter/3",
    [role("Driving instructor", 2, 1), role("Tom Marsh, porter", 3, 1)],
  ],
  ["skill", "Knowledge (Law/2)", [skill("knowledge", "Law", 2)]],
  ["skill", "Knowledge (Law/2, Art/1)", [skill("knowledge", "Law", 2), skill("knowledge", "Art", 1)]],
  ["skill", "Knowledge (World War 2) 3", [skill("knowledge", "World War 2", 3)]],
  ["skill", "knowledge law 2", [skill("knowledge", "law", 2)]],
  ["skill", "Language French 2; Driving – bus/1", [skill("language", "French", 2), skill("driving", "bus", 1)]],
  ["skill", "sword 4, Pistols/3", [skill("largeWeapon", "Sword", 4), skill("rangedWeapon", "Pistol", 3)]],
  ["skill", "Weapon (knife)/2, SMG 1", [skill("smallWeapon", "Knife", 2), skill("rangedWeapon", "Submachine Gun", 1)]],
  ["skill", "Dodge +2, Lying", [skill("dodge", "", 2), skill("lying", "", 1)]],
  ["song", "Healing (Corporeal/3)", [{ key: "healing", realm: "corporeal", level: 3 }]],
  [
    "song",
    "Light (Eth/1, Cel/2)",
    [
      { realm: "ethereal", level: 1 },
      { realm: "celestial", level: 2 },
    ],
  ],
  [
    "song",
    "NC wings/2, Song of Thunder 1",
    [
      { key: "wings", level: 2 },
      { key: "thunder", level: 1 },
    ],
  ],
  ["vessel", "Human male/2, Charisma +1", [{ name: "Human male", level: 2, charisma: 1 }]],
  ["vessel", "Dog/1 (shaggy, −2 Charisma)", [{ name: "Dog", size: "small", level: 1, charisma: -2, remark: "shaggy" }]],
  ["vessel", "Human/3 with +2 Charisma, Role: porter/2, Status 3", [{ charisma: 2 }, role("porter", 2, 3)]],
  [
    "discord",
    "Angry/2 (Ethereal), Ugly/1 (from dissonance)",
    [{ realm: "ethereal", starting: true }, { starting: false }],
  ],
  ["attunement", "Deep Gaze, Vassal of Stone", [{ distinction: false, points: null }, { distinction: true }]],
  ["gear", "Relic/3, Talisman/2", [artifact("Relic", 3), artifact("Talisman", 2)]],
  ["gear", "Relic/3 (a horn), Talisman 2", [artifact("Relic (a horn)", 3), artifact("Talisman", 2)]],
  ["gear", "Horn (Relic/3, Ethereal Song of Motion)", [artifact("Horn", 3, MOTION)]],
  ["gear", "Horn (relic 3: Motion (Ethereal))", [artifact("Horn", 3, MOTION)]],
  ["gear", "Horn/3 (Ethereal Motion)", [artifact("Horn", 3, MOTION)]],
  ["gear", "Horn [Relic/3, Song of Motion, Ethereal]", [artifact("Horn", 3, MOTION)]],
  ["gear", "Relic/3, Ethereal Song of Motion", [artifact("Relic", 3, MOTION)]],
  ["gear", "Horn(Relic/3, NC: Wings)", [artifact("Horn", 3, { "song.key": "wings" })]],
  ["gear", "Keys (found), Relic/3: a horn", [{ name: "Keys (found)" }, artifact("Relic: a horn", 3)]],
  ["discord", "Angry (Ethereal/2)", [{ name: "Angry", realm: "ethereal", level: 2 }]],
  ["attunement", "Master of Disguise, Friend of the Wind", [{ distinction: false }, { distinction: true }]],
  ["vessel", "Human/2, Cha +1", [{ charisma: 1 }]],
  ["skill", "Knowledge（Law/２）", [skill("knowledge", "Law", 2)]],
  ["gear", "Relic/2 (Song of Thunder)", [artifact("Relic", 2, { "song.key": "thunder" })]],
  [
    "gear",
    "Horn (Relic/3, Reliquary/3, Celestial Song of Sparks, found)",
    [artifact("Horn", 3, { reliquary: true, bought: false, "song.name": "Sparks" })],
  ],
  [
    "gear",
    "Locket (Reliquary/4), Ring (level 2 talisman)",
    [artifact("Locket", 4, { reliquary: true }), artifact("Ring", 2)],
  ],
  [
    "gear",
    "24/7 pass, Route 66 map, Rope x2",
    [{ artifact: false }, { artifact: false }, { name: "Rope", quantity: 2 }],
  ],
  ["weapon", "Sword/3 (found)", [artifact("Sword", 3, { type: "weapon", bought: false })]],
  ["armor", "Ballistic Vest (Artifact/2)", [artifact("Ballistic Vest", 2, { type: "armor", rating: 2 })]],
])("the add box for a %s reads %j as the paste does", (type, text, items) => {
  const added = unlinked(typed(type, text).items);
  expect(added).toMatchObject(items);
  expect(added).toEqual(paste(`${HEAD}${LABELS[type] ?? "Equipment"}: ${text}`).items);
});

test.each([
  ["skill", "dod 3, ranged (pistol)/2", [skill("dodge", "", 3), skill("rangedWeapon", "pistol", 2)]],
  ["skill", "lang:\u00a0Old  French / 3", [skill("language", "Old French", 3)]],
  [
    "skill",
    "Juggling, dodge3, Lying 12",
    [{ name: "Juggling", key: "", level: 1 }, skill("dodge", "", 3), skill("lying", "", 12)],
  ],
  [
    "skill",
    '"Dod" 2, "Sword"/1',
    [
      { name: "Dod", key: "" },
      { name: "Sword", key: "" },
    ],
  ],
  ["skill", "Dodge, 3; Knowledge, Law 2", [skill("dodge", "", 3), skill("knowledge", "Law", 2)]],
  ["skill", "Driving, Lying 2", [skill("driving", "", 1), skill("lying", "", 2)]],
  ["song", "Healing, Ethereal/3", [{ key: "healing", realm: "ethereal", level: 3 }]],
  ["song", "heal corp", [{ key: "healing", realm: "corporeal", level: 1 }]],
  ["vessel", "dog", [{ name: "Dog", level: 2 }]],
  ["vessel", "Old woman, Charisma +1", [{ name: "Old woman", level: 1, charisma: 1 }]],
  ["role", "Porter, Status 3", [role("Porter", 1, 3)]],
  ["weapon", "bat, Flail/2", [{ name: "Baseball Bat" }, artifact("Flail", 2, { type: "weapon" })]],
  ["gear", "Photo of her with his dog", [{ name: "Photo of her with his dog" }]],
])("the add box for a %s also takes %j", (type, text, items) => {
  expect(typed(type, text).items).toMatchObject(items);
});

test.each([
  ["skill", "club 2", { key: "ambiguous", names: ["Large Weapon (Club)", "Small Weapon (Club)"] }],
  ["skill", "Dodge 1, s 2", { key: "ambiguous", typed: "s" }],
  [
    "song",
    "Healing 3",
    { key: "ambiguous", names: ["Healing (Corporeal)", "Healing (Ethereal)", "Healing (Celestial)"] },
  ],
  ["song", "Corporeal/3", { key: "unread" }],
  ["skill", "swim 2,5", { key: "levelAlone", typed: "5" }],
  ["skill", "Dodge 1,000", { key: "levelAlone" }],
  ["gear", "Horn (Relic/3, Motion)", { key: "noRealm" }],
  ["skill", "3 dodge", { key: "levelAlone" }],
  ["skill", "Dodge 2, dodge 3", { key: "repeated" }],
  ["role", "Status 3", { key: "trait" }],
  ["vessel", "Charisma +1", { key: "trait" }],
  ["gear", "Horn (Relic/3, Song of Motion)", { key: "noRealm", typed: "Motion" }],
])("the add box for a %s does not guess at %j", (type, text, problem) => {
  expect(typed(type, text).problem).toMatchObject(problem);
});

test("each weapon in the compendium, typed as a skill, is the skill that it is used with", () => {
  const weapons = shipped.filter(({ type }) => type === "weapon");
  expect(weapons.map(({ name }) => typed("skill", name).items)).toMatchObject(
    weapons.map(({ skill: key, speciality }) => [{ key, speciality }]),
  );
});

test.each([
  "Equipment: Pistol, rope\nShe keeps to herself, and rarely speaks.",
  "Equipment: Pistol, rope\nAsh drives a battered van, badly.",
  "Equipment: Pistol, rope. Ash never leaves home, even in summer.",
  "Equipment: Pistol, rope.\nNobody in town remembers a time, good or bad,\nbefore the shop opened.",
  "Equipment:\n- Pistol\n- rope\nThe rest was lost in the fire",
  "Equipment: Pistol, rope\nAsh drives a van and sleeps in it",
  "Equipment: Pistol, rope\n\nAsh loves cats.",
  "Equipment: Pistol\nGear: rope\nAsh loves cats.",
])("prose after a list of belongings is no gear: %j", (text) => {
  expect(paste(HEAD + text).items.map(({ name }) => name)).toEqual(["Pistol", "rope"]);
  expect(parseStatBlock(HEAD + text).unread.join(" ")).toContain(text.slice(-12));
});

test.each([
  "Oaths: Never lie; Never yield",
  "Oaths: Never lie, Never yield",
  "Malakite oaths:\n1. Never lie\n2. Never yield",
  "OATHS\nNever lie\nNever\nyield\n\nShe is tall, and she is proud of it.",
])("oaths are read from %j", (text) => {
  expect(paste(HEAD + text).fields.oaths).toEqual(["Never lie", "Never yield"]);
});

test("a relic needs no label, and Charisma may stand apart from its body", () => {
  expect(
    paste(`${HEAD}Charisma: +2\nVessel: Human/1\nSkills: Dodge/1\nHorn (Relic/3, Ethereal Song of Motion)`).items,
  ).toMatchObject([{ type: "vessel", charisma: 2 }, { key: "dodge" }, artifact("Horn", 3, MOTION)]);
  expect(
    paste("Dan, Human\nCorporeal 2, Ethereal 2, Celestial 1\nStatus/4, Charisma -1").fields["physique.charisma"],
  ).toBe(-1);
});
