/** The steps that are lists: each has a box to type into, the rows so far, and what there is to pick from. */
import { isHuman, type ItemType } from "../../../models/documents.ts";
import { MAX_LEVEL } from "../../../models/items.ts";
import { attunementsFor, offeredPrice } from "../../../models/superiors.ts";
import { iconPath } from "../../../platform/system.ts";
import { counted, qualified, t } from "../../../platform/text.ts";
import { mode } from "../../../play/mode.ts";
import type { Bench, Composed } from "../../../play/preparing/building/compose.ts";
import { isPickOf } from "../../../play/preparing/building/edits.ts";
import { itemFields } from "../../../play/preparing/stock.ts";
import { USUAL_MAXIMUM } from "../../../rules/budget.ts";
import { CHARISMA_RANGE } from "../../../rules/charisma.ts";
import { isSkillKey, SKILLS } from "../../../rules/skills.ts";
import { isNuminousCorpus } from "../../../rules/songs.ts";
import { REALMS } from "../../../rules/vocabulary.ts";
import type { ItemFields } from "../../../stat-block/stock.ts";
import { THINGS } from "../../../stat-block/to-actor.ts";
import { present } from "../../parts/controls.ts";
import { type Scale, scaleView } from "./scale.ts";

export const ITEM_STEPS = {
  body: ["vessel", "role", "discord"],
  skills: ["skill"],
  songs: ["song"],
  attunements: ["attunement"],
  gear: ["gear"],
} satisfies Record<string, ItemType[]>;

const LEVELS: Scale["range"] = [1, USUAL_MAXIMUM.level, MAX_LEVEL];
const CHARISMA: Scale["range"] = [CHARISMA_RANGE.min, CHARISMA_RANGE.max, CHARISMA_RANGE.max];

/** `floor` is the level of an item that the character has already. */
type Row = { key: string; item: ItemFields; img?: string | null; isNew: boolean; floor?: number };

const isIn = (list: ItemType, { type }: ItemFields) => (list === "gear" ? THINGS.includes(type) : type === list);

function rowsOf({ actor, isInPlay, stock }: Bench, { items, levels }: Composed): Row[] {
  const held = (actor?.items.contents ?? []).map((document): Row => {
    const [key, item] = [document.id ?? "", itemFields(document)];
    const floor = isInPlay ? Number(item.level) : undefined;
    return { key, img: document.img, isNew: false, floor, item: { ...item, level: levels[key] ?? item.level } };
  });
  const added = Object.entries(items).map(([key, item]) => {
    return { key, item, isNew: true, img: stock.originals.get(item.source)?.img };
  });
  return [...held, ...added];
}

function rowView({ key, item, img, isNew, floor }: Row) {
  const { type, name, speciality } = item;
  const asksSpeciality = isNew && type === "skill" && hasSpecialities(item);
  const whole = type === "skill" && typeof speciality === "string" && speciality ? qualified(name, speciality) : name;
  const scale = (field: string, range: Scale["range"], least?: number) => ({
    caption: type === "vessel" || type === "role" ? t(`Builder.scale.${field}`) : "",
    ...scaleView({
      id: `${key}-${field}`,
      label: t("Builder.scaleOf", { name: whole, scale: t(`Builder.scale.${field}`) }),
      action: "itemFigure",
      field,
      value: Number(item[field]),
      range,
      floor: least,
    }),
  });
  const hasLevel = THINGS.includes(type)
    ? Boolean(item.artifact)
    : type !== "attunement" && (type !== "song" || mode().building.paysPoints);
  return {
    key,
    img: img ?? iconPath(type),
    name: asksSpeciality ? name : whole,
    speciality: asksSpeciality && { value: speciality, label: t("Builder.specialityOf", { name }) },
    scales: present(
      isNew && type === "vessel" && !item.borrowed && scale("charisma", CHARISMA),
      isNew && type === "role" && scale("status", LEVELS),
      hasLevel && scale("level", LEVELS, floor),
    ),
    remove: isNew && t("Builder.remove", { name: whole }),
  };
}

function hasSpecialities({ key }: ItemFields): boolean {
  return typeof key === "string" && isSkillKey(key) && SKILLS[key].perSpeciality;
}

/** What the compendia, the world and the Superior have, under headings. What is on the list stays in its place. */
function picksFor(list: ItemType, rows: Row[], { stock }: Bench, { preview }: Composed) {
  function pick(item: ItemFields, text: string) {
    const row = rows.find((each) => isPickOf(item, each.item));
    return {
      action: item.source ? "pick" : "attune",
      value: item.source ?? item.name,
      text,
      label: item.type === "song" ? item.name : text,
      pressed: isPickOf(item, item) && String(row !== undefined),
      isHeld: row?.isNew === false,
    };
  }
  const offered = stock.items
    .filter((item) => isIn(list, item) && !item.distinction)
    .sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
  const shelf = (title: string, items: ItemFields[], nameOf = (item: ItemFields) => item.name) => ({
    title,
    picks: items.map((item) => pick(item, nameOf(item))),
  });
  const having = (field: string, value: string) => offered.filter((item) => item[field] === value);
  if (list === "gear") return THINGS.map((type) => shelf(t(`Builder.shelf.${type}`), having("type", type)));
  if (list === "song") {
    const isCorpus = ({ key }: ItemFields) => isNuminousCorpus(String(key));
    const briefly = ({ name }: ItemFields) => name.replace(/^.*: | \(.*\)$/g, "");
    return [
      ...REALMS.map((realm) =>
        shelf(
          t(`Realm.${realm}`),
          having("realm", realm).filter((song) => !isCorpus(song)),
          briefly,
        ),
      ),
      shelf(t("Builder.shelf.corpus"), offered.filter(isCorpus), briefly),
    ];
  }
  if (list !== "attunement") return [shelf(list === "skill" ? t("Builder.shelf.skill") : "", offered)];
  const picks = attunementsFor(preview).map((attunement) => {
    const [{ name }, price] = [attunement, offeredPrice(preview, attunement)];
    const cost = price ? counted("Builder.price", price) : t("Builder.free");
    return pick({ type: list, name }, mode().building.paysPoints ? qualified(name, cost) : name);
  });
  return [{ title: t("Builder.shelf.superior"), picks }, shelf(t("Builder.shelf.attunement"), offered)];
}

/** @param typed What is in each add box, which a refusal leaves there. */
export function itemsView(lists: ItemType[], bench: Bench, composed: Composed, typed: Record<string, string>) {
  const { preview } = composed;
  const all = rowsOf(bench, composed);
  const shown = lists.filter((list) => list !== "vessel" || !isHuman(preview));
  const charisma =
    isHuman(preview) &&
    lists.includes("vessel") &&
    scaleView({
      id: "charisma",
      label: t("Builder.scale.charisma"),
      action: "charisma",
      field: "charisma",
      value: preview.system._source.physique.charisma,
      range: CHARISMA,
    });
  return {
    charisma,
    lists: shown.map((type) => {
      const rows = all.filter(({ item }) => isIn(type, item));
      return {
        type,
        title: t(`Builder.list.${type}.title`),
        hint: t(`Builder.list.${type}.hint`),
        label: t(`Builder.list.${type}.add`),
        example: t(`Builder.list.${type}.example`),
        typed: typed[type] ?? "",
        isAlone: shown.length === 1,
        isFirst: type === "role" || shown.length === 1,
        rows: rows.map(rowView),
        shelves: picksFor(type, rows, bench, composed).filter(({ picks }) => picks.length),
      };
    }),
  };
}
