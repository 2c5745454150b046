import { type Character, isItem, type ItemOf } from "../../../models/documents.ts";
import { isRelic } from "../../../models/items.ts";
import { save } from "../../../models/model.ts";
import { type Relic, songName } from "../../../models/relics.ts";
import { templatePath } from "../../../platform/system.ts";
import { t } from "../../../platform/text.ts";
import { type AttackItem, loadedWeapon, reload } from "../../../play/attacks/attack.ts";
import { holdsEssence } from "../../../play/characters/essence.ts";
import type { ButtonView } from "../../parts/controls.ts";
import { itemList, type RowDetails } from "./item-list.ts";
import { type Actions, itemAround, type Part, type Sheet } from "./part.ts";

export function weaponDetails(item: AttackItem): NonNullable<RowDetails["details"]> {
  const { profile } = item.system;
  const weapon = loadedWeapon({ item });
  return [
    t(`WeaponClass.${profile.class}`),
    t("Belongings.power", { power: profile.power }),
    profile.area ? t("Field.area") : profile.shots > 1 && t("Belongings.shots", { shots: profile.shots }),
    profile.range !== null && t("Ground.yd", { yards: profile.range }),
    weapon && t("Belongings.rounds", weapon.system.ammunition),
  ];
}

const equipButton = ({ name, system: { equipped } }: ItemOf<"weapon" | "armor">): ButtonView => ({
  action: "equip",
  label: t("Belongings.equip", { name }),
  icon: equipped ? "hand-fist" : "box",
  pressed: equipped,
  bare: true,
});

function artifactDetail({ system }: Relic): string | false {
  const { artifact, level, song } = system;
  if (isRelic(system)) return t("Relic.holds", { level, song: songName(song.key || song.name, song.realm) });
  return artifact && t("Belongings.artifact", { level });
}

function weaponRow({ document: actor, mode }: Sheet, weapon: ItemOf<"weapon">): RowDetails {
  const { buttons = [], details = [], ...figures } = mode.weaponRow(actor, weapon);
  return {
    ...figures,
    details: [...details, artifactDetail(weapon)],
    idle: !weapon.system.equipped,
    buttons: [...buttons, equipButton(weapon)],
  };
}

/** What sets a piece of armor or gear apart, in either mode of play. */
export function thingDetails(thing: ItemOf<"armor" | "gear">): NonNullable<RowDetails["details"]> {
  if (isItem(thing, "armor")) {
    const { rating, size } = thing.system;
    return [t("Belongings.rating", { rating }), size !== "average" && t(`Size.${size}`), artifactDetail(thing)];
  }
  const { quantity, held, capacity } = thing.system;
  if (holdsEssence(thing))
    return [isRelic(thing.system) && artifactDetail(thing), t("Reliquary.holds", { held, capacity })];
  return [artifactDetail(thing), quantity !== 1 && t("Belongings.quantity", { quantity })];
}

function armorRow({ document: actor, mode }: Sheet, armor: ItemOf<"armor">): RowDetails {
  const { details = [], buttons = [] } = mode.armorRow(actor, armor);
  return {
    details: [...thingDetails(armor), ...details],
    idle: !armor.system.equipped,
    buttons: [...buttons, equipButton(armor)],
  };
}

const gearRow = (gear: ItemOf<"gear">): RowDetails => ({
  details: thingDetails(gear),
  buttons: [
    holdsEssence(gear) && {
      action: "fillReliquary",
      label: t("Reliquary.fill"),
      icon: "fill",
      tooltip: t("Reliquary.fillHint"),
    },
  ],
});

export const belongingsView = (actor: Character, sheet: Sheet) => [
  itemList(actor, "weapon", (weapon) => weaponRow(sheet, weapon)),
  itemList(actor, "armor", (armor) => armorRow(sheet, armor)),
  itemList(actor, "gear", gearRow),
];

export const belongingsPart: Part = {
  template: templatePath("sheets/lists"),
  scrollable: [""],
  view: (actor, sheet) => ({ lists: belongingsView(actor, sheet) }),
};

export const belongingsActions: Actions = {
  equip(_event, button) {
    const item = itemAround(this.document, button);
    return isItem(item, "weapon", "armor") && save<{ equipped: boolean }>(item, { equipped: !item.system.equipped });
  },
  reload(_event, button) {
    const item = itemAround(this.document, button);
    return isItem(item, "weapon") && reload(item);
  },
  repair(_event, button) {
    const item = itemAround(this.document, button);
    return isItem(item, "armor") && save(this.document, { armorStops: { [item.id]: 0 } });
  },
};
