/** What the Play tab has in both modes, around each mode's own figures and attacks. */
import { type Character, isItem, itemsOf } from "../../../models/documents.ts";
import { qualified, t } from "../../../platform/text.ts";
import { keysOf, sum } from "../../../rules/vocabulary.ts";
import { present } from "../../parts/controls.ts";
import { effectList } from "../effect-list.ts";
import { thingDetails } from "./belongings.ts";
import { isBlank } from "./blank.ts";
import { playRow, sortedItems } from "./item-list.ts";
import type { Sheet } from "./part.ts";
import { powerDetails, relicRows } from "./songs.ts";

/** A Song that names its realm and costs the usual 1 Essence needs no small print. */
const isOrdinary = (item: unknown) =>
  isItem(item, "song") && item.system.essence === 1 && item.name.includes(t(`Realm.${item.system.realm}`));

/** The Songs and attunements, but for those that are listed among the attacks. */
export const powerLists = (actor: Character, { mode }: Pick<Sheet, "mode">, attacks: readonly unknown[] = []) =>
  (["song", "attunement"] as const).map((type) => ({
    kind: type,
    title: t(`List.${type}.title`),
    rows: [
      ...sortedItems(actor, type)
        .filter((item) => !attacks.includes(item))
        .map((item) => playRow(item, { ...powerDetails(actor, item, mode), ...(isOrdinary(item) && { details: [] }) })),
      ...(type === "song" ? relicRows(actor, mode) : []),
    ],
  }));

/** An item as a stat block has it. */
export function inBrief(item: Item): string {
  const held: unknown = item;
  if (isItem(held, "armor", "gear")) {
    const details = present(...thingDetails(held)).join(", ");
    return details ? qualified(held.name, details) : held.name;
  }
  if (!isItem(held, "vessel", "role", "discord")) return item.name;
  const levelled = `${held.name}/${held.system.level}`;
  return isItem(held, "role") ? qualified(levelled, t("Sheet.status", { status: held.system.status })) : levelled;
}

/** The lines of a stat block that have nothing to roll. */
const possessions = (actor: Character) =>
  (["vessel", "role", "discord", "armor", "gear"] as const)
    .filter((type) => itemsOf(actor, type).length)
    .map((type) => ({ title: t(`List.${type}.title`), text: sortedItems(actor, type).map(inBrief).join(", ") }));

type List = { kind: string; rows: { detail?: string }[] };

/** The most rows that a laptop shows of a list in one column. */
const SHORT = { skill: 11, song: 8 };

/** The lists that take two columns each, in a window that is wide enough. */
export const longLists = (actor: Character): string[] =>
  keysOf(SHORT).filter((type) => itemsOf(actor, type).length > SHORT[type]);

/** Each list stays whole under its heading. Attunements go wherever there is most room. */
function inLanes(lists: List[], long: string[]) {
  const lanes = [["attack"], ["skill"], ["resonance", "song"]].map((kinds) => ({
    lists: lists.filter(({ kind }) => kinds.includes(kind)),
    wide: lists.some(({ kind }) => kinds.includes(kind) && long.includes(kind)),
  }));
  const heightOf = (lane: (typeof lanes)[number]) =>
    sum(lane.lists.flatMap(({ rows }) => [1, ...rows.map(({ detail }) => (detail ? 1.5 : 1))])) / (lane.wide ? 2 : 1);
  const [shortest] = lanes.toSorted((a, b) => heightOf(a) - heightOf(b));
  shortest?.lists.push(...lists.filter(({ kind }) => kind === "attunement"));
  return lanes.filter((lane) => lane.lists.length);
}

/** As `parts/overview.hbs` draws it. An NPC's reads as a stat block. */
export function overview(actor: Character, { isEditable, isEditing }: Sheet, all: List[]) {
  const lists = all.filter((list) => list.rows.length || "empty" in list);
  const isBlock = !actor.hasPlayerOwner && !isEditing;
  const build = { action: "build", label: t("Sheet.start"), icon: "wand-magic-sparkles", primary: true };
  return {
    effects: { ...effectList(actor, isEditable), kind: "effect", ...(!isEditing && { empty: t("Sheet.noEffects") }) },
    ...(isBlock ? { lists } : { lanes: inLanes(lists, longLists(actor)) }),
    start: isEditable && !actor.pack && isBlank(actor) && { buttons: [build] },
    block: isBlock && { lines: possessions(actor), appearance: actor.system.appearance },
  };
}
