/** What the Play tab has in both modes, around each mode's own figures and attacks. */
import { type Character, isItem, itemsOf } from "../../../models/documents.ts";
import { qualified, t } from "../../../platform/text.ts";
import { effectList } from "../effect-list.ts";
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
  if (isItem(held, "armor")) return qualified(held.name, t("Belongings.rating", { rating: held.system.rating }));
  if (isItem(held, "gear") && held.system.quantity !== 1)
    return `${held.name} ${t("Belongings.quantity", { quantity: held.system.quantity })}`;
  if (!isItem(held, "vessel", "role", "discord")) return item.name;
  const levelled = `${held.name}/${held.system.level}`;
  return isItem(held, "role") ? qualified(levelled, t("Sheet.status", { status: held.system.status })) : levelled;
}

/** The lines of a stat block that have nothing to roll. */
const possessions = (actor: Character) =>
  (["vessel", "role", "discord", "armor", "gear"] as const)
    .filter((type) => itemsOf(actor, type).length)
    .map((type) => ({ title: t(`List.${type}.title`), text: sortedItems(actor, type).map(inBrief).join(", ") }));

/** As `parts/overview.hbs` draws it. An NPC's reads as a stat block. */
export const overview = (actor: Character, { isEditable, isEditing }: Sheet, lists: { rows: object[] }[]) => ({
  effects: { ...effectList(actor, isEditable), kind: "effect", ...(!isEditing && { empty: t("Sheet.noEffects") }) },
  lists: lists.filter((list) => list.rows.length || "empty" in list),
  start: isEditable &&
    !actor.pack &&
    isBlank(actor) && {
      buttons: [{ action: "build", label: t("Sheet.start"), icon: "wand-magic-sparkles", primary: true }],
    },
  block: !actor.hasPlayerOwner && !isEditing && { lines: possessions(actor), appearance: actor.system.appearance },
});
