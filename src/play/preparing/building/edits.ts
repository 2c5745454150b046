/** What a user does to a draft. Whatever they touch counts as chosen from then on. */
import type { ItemType } from "../../../models/documents.ts";
import { attunementsFor, isDistinctionFor, offeredPrice } from "../../../models/superiors.ts";
import { Refusal } from "../../../platform/notify.ts";
import { type Being, BEINGS } from "../../../rules/building/kinds.ts";
import type { Fields } from "../../../stat-block/details.ts";
import type { ItemFields } from "../../../stat-block/stock.ts";
import { THINGS } from "../../../stat-block/to-actor.ts";
import { typedItems } from "../add-typed.ts";
import { itemFields } from "../stock.ts";
import { type Bench, compose, identityOf } from "./compose.ts";
import { type Draft, emptyLayer, MAX_ITEMS, nextKey, readItem } from "./draft.ts";
import { addVessel } from "./fill.ts";

/** What makes two items the same one, for the types of which nobody has two alike. */
const samenessOf = ({ type, key, name, speciality, realm }: ItemFields): string | undefined =>
  ["skill", "song", "attunement"].includes(type)
    ? JSON.stringify([type, key || name, speciality, realm]).toLowerCase()
    : undefined;

function dropFrom(layer: Draft["chosen" | "filled"], isDropped: (item: ItemFields) => boolean): void {
  layer.items = Object.fromEntries(Object.entries(layer.items).filter(([, item]) => !isDropped(item)));
}

/** What was filled in for one kind of being does not suit another, nor one side's Choir and Superior the other. */
export function chooseBeing(draft: Draft, bench: Bench, being: Being): void {
  if (being === draft.being) return;
  if (BEINGS[being].side !== BEINGS[draft.being].side) Object.assign(draft.chosen, { nature: "", superior: "" });
  const hasVessel = Object.values(draft.chosen.items).some(({ type }) => type === "vessel");
  Object.assign(draft, { being, filled: emptyLayer() });
  if (!hasVessel && !bench.actor) addVessel(draft, bench.stock);
}

/** The old Superior's attunements go with them, and the old Choir's own would no longer be free. */
export function chooseService(draft: Draft, bench: Bench, field: "nature" | "superior", value: string): void {
  if (value !== (draft.chosen[field] || draft.filled[field])) {
    const { preview } = compose(draft, bench);
    const lapsed = attunementsFor(preview).filter((each) => field === "superior" || !offeredPrice(preview, each));
    dropFrom(draft.chosen, ({ type, name }) => type === "attunement" && lapsed.some((each) => each.name === name));
    dropFrom(draft.filled, ({ type }) => type === "attunement");
  }
  draft.chosen[field] = value;
}

/** Changes a new item, or the level of one that the character has. */
export function changeItem(draft: Draft, bench: Bench, key: string, changes: Fields): void {
  const { items } = compose(draft, bench);
  const held = items[key];
  if (!held) {
    if (typeof changes.level === "number") draft.chosen.levels[key] = changes.level;
    return;
  }
  const item = { ...held, ...changes };
  const sameness = samenessOf(item);
  if (sameness && Object.entries(items).some(([other, each]) => other !== key && samenessOf(each) === sameness))
    throw new Refusal("Builder.twice", { name: item.name });
  draft.chosen.items[key] = item;
  delete draft.filled.items[key];
}

export function removeItem(draft: Draft, key: string): void {
  for (const { items } of [draft.chosen, draft.filled]) delete items[key];
}

/** One that the character has already takes the new level. A vessel or a Role takes the place of one that was filled in. */
function addToDraft(draft: Draft, bench: Bench, written: ItemFields[]): void {
  const { preview } = compose(draft, bench);
  const items = written.flatMap((item) => readItem(item, bench.stock, game.user) ?? []);
  const isGrant = ({ type, name, distinction }: ItemFields) =>
    type === "attunement" && (distinction || isDistinctionFor(name, preview));
  if (!game.user.isGM && written.some(isGrant)) throw new Refusal("Service.gmGrants");
  if (preview.type === "human" && items.some(({ type }) => type === "vessel"))
    throw new Refusal("Refusal.humanVessel", { name: preview.name });
  const count = Object.keys(draft.chosen.items).length + items.length;
  if (count > MAX_ITEMS) throw new Refusal("StatBlock.tooMany", { count, max: MAX_ITEMS });

  for (const item of items) {
    const sameness = samenessOf(item);
    const isTwin = (other: ItemFields) => sameness !== undefined && samenessOf(other) === sameness;
    dropFrom(
      draft.filled,
      (other) => isTwin(other) || (other.type === item.type && ["vessel", "role"].includes(item.type)),
    );
    const held = bench.actor?.items.find((other) => isTwin(itemFields(other)));
    const [key = nextKey(draft)] = Object.entries(draft.chosen.items).find(([, each]) => isTwin(each)) ?? [];
    if (!held) draft.chosen.items[key] = item;
    else if (typeof item.level === "number") draft.chosen.levels[held.id ?? ""] = item.level;
  }
}

/** Whether an item on the list is the one that a pick stands for. A vessel may be picked any number of times. */
export const isPickOf = (pick: ItemFields, item: ItemFields): boolean =>
  THINGS.includes(pick.type)
    ? pick.source === item.source
    : !!samenessOf(pick) && samenessOf(pick) === samenessOf(item);

/** Adds an item that was picked from a list, or takes it off again. */
export function toggleItem(draft: Draft, bench: Bench, pick: ItemFields): void {
  const [key] = Object.entries(compose(draft, bench).items).find(([, item]) => isPickOf(pick, item)) ?? [];
  if (key) removeItem(draft, key);
  else addToDraft(draft, bench, [pick]);
}

export function addTypedToDraft(draft: Draft, bench: Bench, type: ItemType, typed: string): void {
  addToDraft(draft, bench, typedItems(type, typed, identityOf(draft, bench).nature || null, bench.stock));
}
