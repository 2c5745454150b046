/** Fill in the rest: whatever the user has not chosen is chosen afresh. */
import { type Character, isHuman, itemsOf } from "../../../models/documents.ts";
import { attunementsFor, heldAs, offeredPrice } from "../../../models/superiors.ts";
import { t } from "../../../platform/text.ts";
import { POINT_COSTS } from "../../../rules/budget.ts";
import {
  anyOf,
  likelyTalent,
  likelyWeights,
  type Random,
  type Skill,
  spendPoints,
} from "../../../rules/building/filling.ts";
import type { Being, TalentKey } from "../../../rules/building/kinds.ts";
import { TALENTS } from "../../../rules/building/talents.ts";
import { isNature, NATURE_KEYS, NATURES } from "../../../rules/natures.ts";
import { coversSpeciality, isSkillKey } from "../../../rules/skills.ts";
import { standardName } from "../../../stat-block/names.ts";
import type { ItemList, Resources } from "../../../stat-block/stat-block.ts";
import type { Stock } from "../../../stat-block/stock.ts";
import { itemsFor } from "../../../stat-block/to-actor.ts";
import { budgetOf } from "../../characters/budget.ts";
import { mode } from "../../mode.ts";
import { type Bench, compose, identityOf } from "./compose.ts";
import { type Draft, emptyLayer, nextKey } from "./draft.ts";

/** Points that a filled-in vessel leaves for skills and Songs, if it can. */
const KEPT_FROM_VESSEL = 6;

function add<List extends ItemList>(draft: Draft, stock: Stock, list: List, entry: Resources[List][number]): void {
  const [item] = itemsFor(list, entry, { who: { nature: null }, stock });
  if (item) draft.filled.items[nextKey(draft)] = item;
}

/** Its level follows the other figures until it is chosen. */
export const addVessel = (draft: Draft, stock: Stock) => add(draft, stock, "vessels", { name: "Human", level: 1 });

function beingOf(actor?: Character): Being {
  const isHellish = actor?.system.side === "hell";
  if (!isHuman(actor)) return isHellish ? "demon" : "angel";
  return actor.system.calling === "mundane" ? "mundane" : isHellish ? "soldierOfHell" : "soldierOfGod";
}

export function newDraft({ actor, stock }: Bench): Draft {
  const draft: Draft = {
    id: foundry.utils.randomID(),
    being: beingOf(actor),
    strength: "novice",
    talent: "",
    charisma: null,
    figures: {},
    chosen: emptyLayer(),
    filled: emptyLayer(),
  };
  if (!actor) addVessel(draft, stock);
  return draft;
}

/** One of the entries of a translated list. */
const anyIn = (list: string, random: Random) => anyOf(list.split(","), random)?.trim() ?? "";

const isTrainedIn = (actor: Character, skill: unknown, speciality: unknown) =>
  itemsOf(actor, "skill").some(
    ({ system }) => system.key === skill && coversSpeciality(system.speciality, String(speciality)),
  );

/** A weapon that they are trained in, or else one that suits their talent. */
function addWeapon(draft: Draft, stock: Stock, actor: Character, talent: TalentKey, random: Random): void {
  const usual = Object.values(TALENTS).flatMap(({ weapons }) => weapons);
  const trained = stock.items.flatMap(({ type, name, skill, speciality }) =>
    type === "weapon" && usual.includes(name) && isTrainedIn(actor, skill, speciality) ? name : [],
  );
  add(draft, stock, "gear", anyOf(trained.length ? trained : TALENTS[talent].weapons, random) ?? "");
}

function untrainedArms(actor: Character): Skill[] {
  const arms = itemsOf(actor, "weapon").flatMap(({ system: { skill: key, speciality } }) =>
    isSkillKey(key) && !isTrainedIn(actor, key, speciality) ? { key, speciality } : [],
  );
  return [...new Map(arms.map((skill) => [`${skill.key} ${skill.speciality}`, skill])).values()];
}

/** A body, a weapon and the attunements that come with the service, for one who is new to play. */
function equip(draft: Draft, bench: Bench, talent: TalentKey, random: Random): void {
  const { stock } = bench;
  const { preview } = compose(draft, bench);
  if (preview.type === "celestial" && !itemsOf(preview, "vessel").length) {
    const affordable = Math.floor((budgetOf(preview).points.left - KEPT_FROM_VESSEL) / POINT_COSTS.vesselLevel);
    if (mode().building.paysPoints) draft.filled.vesselLimit = Math.max(1, affordable);
    addVessel(draft, stock);
  }
  if (!itemsOf(preview, "weapon").length) addWeapon(draft, stock, preview, talent, random);
  for (const offered of attunementsFor(preview)) {
    if (offeredPrice(preview, offered) > 0 || heldAs(preview, offered.name)) continue;
    draft.filled.items[nextKey(draft)] = {
      ...stock.blanks.attunement,
      type: "attunement",
      name: offered.name,
    };
  }
}

function learn(draft: Draft, bench: Bench, talent: TalentKey, random: Random): void {
  const { stock, actor, isInPlay } = bench;
  const { preview } = compose(draft, bench);
  const { paysPoints } = mode().building;
  const [skills, songs] = [itemsOf(preview, "skill"), itemsOf(preview, "song")];
  const isOpen = (id: string) => Boolean(actor?.items.has(id)) && !(id in draft.chosen.levels);
  const known = ({ id, system }: (typeof skills | typeof songs)[number]) => ({ ...system._source, open: isOpen(id) });
  const ownsVessel = itemsOf(preview, "vessel").some(({ system }) => !system.borrowed);
  const learning = spendPoints(
    {
      kind: identityOf(draft, bench).kind,
      talent: TALENTS[talent],
      points: isInPlay && !paysPoints ? 0 : budgetOf(preview).points.left,
      freeSongs: !paysPoints,
      wantsRole: !isInPlay && ownsVessel && !itemsOf(preview, "role").length,
      arms: untrainedArms(preview),
      skills: skills.map(known),
      songs: songs.map(known),
    },
    random,
  );
  if (learning.role)
    add(draft, stock, "roles", { ...learning.role, name: anyIn(t(`Builder.roles.${talent}`), random) });
  for (const skill of learning.skills) add(draft, stock, "skills", { ...skill, name: standardName(skill.key) });
  for (const song of learning.songs) add(draft, stock, "songs", { ...song, name: standardName(song.key) });
  for (const [at, { id }] of [...skills, ...songs].entries())
    if (isOpen(id)) draft.filled.levels[id] = learning.levels[at] ?? 1;
}

/** The same draft, with all that was left open filled in. It spends what is left, and keeps all that was chosen. */
export function fillIn(given: Draft, bench: Bench, random: Random = Math.random): Draft {
  const draft: Draft = { ...given, filled: emptyLayer() };
  const { side, superior } = identityOf(draft, bench);
  const skills = itemsOf(compose(draft, bench).preview, "skill").map(({ system }) => system.key);
  const talent = draft.talent || likelyTalent(superior, skills, random);
  const natures = NATURE_KEYS.filter((key) => NATURES[key].side === side);
  draft.filled = {
    ...emptyLayer(),
    name: t("Builder.names.whole", {
      given: anyIn(t("Builder.names.given"), random),
      family: anyIn(t("Builder.names.family"), random),
    }),
    nature: anyOf(natures, random) ?? "",
    superior: (side !== "none" && anyOf(TALENTS[talent].superiors[side], random)) || "",
  };
  const { nature } = identityOf(draft, bench);
  draft.filled.weights = likelyWeights(
    TALENTS[talent],
    random,
    isNature(nature) ? NATURES[nature].resonance : undefined,
  );
  if (!bench.isInPlay) equip(draft, bench, talent, random);
  learn(draft, bench, talent, random);
  return draft;
}
