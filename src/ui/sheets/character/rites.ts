/** A character's Rites. */
import type { CelestialData } from "../../../models/celestial.ts";
import { type Celestial, type Character, isCelestial, isItem } from "../../../models/documents.ts";
import { save } from "../../../models/model.ts";
import { inheritedRites } from "../../../models/superiors.ts";
import { Refusal } from "../../../platform/notify.ts";
import { setting } from "../../../platform/settings.ts";
import { t } from "../../../platform/text.ts";
import { mention } from "../../../play/characters/identity.ts";
import { fillReliquary } from "../../../play/symphony/reliquaries.ts";
import { isReady, performRite, rewriteRite, riteHour, ritesOf } from "../../../play/symphony/rites.ts";
import type { Rite } from "../../../rules/symphony/rites.ts";
import { confirm, openForm } from "../../dialogs/form.ts";
import { type ButtonView, present } from "../../parts/controls.ts";
import { superiorName } from "../../parts/epithets.ts";
import { readWithinLimit } from "../fields.ts";
import { type Actions, itemAround, keyAround } from "./part.ts";

/** For all of a character's Rites together. */
const MAX_RITES_TEXT = 10_000;

function riteRow(actor: Character, rite: Rite, isInherited: boolean) {
  const [{ line, name, essence }, ready] = [rite, rite.essence > 0 && isReady(actor, rite)];
  return {
    line,
    name,
    icon: essence > 0 && (ready ? "sun" : "check"),
    detail: present(
      ready ? t("Card.essence", { essence }) : essence > 0 && t(`Rite.done.${riteHour(actor)}`),
      isInherited && t("Effect.from", { name: superiorName(actor.system.superior) }),
    ).join(" · "),
    buttons: present<ButtonView>(
      ready && { action: "performRite", label: t("Rite.perform"), icon: "hands-praying" },
      !isInherited && { action: "editRite", label: t("Rite.editNamed", { name }), icon: "pen-to-square", bare: true },
      !isInherited && { action: "deleteRite", label: t("Sheet.delete", { name }), icon: "trash", bare: true },
    ),
  };
}

export function ritesView(actor: Character) {
  const inherited = inheritedRites(actor).map(({ key }) => key);
  const rows = ritesOf(actor).map((rite) => riteRow(actor, rite, inherited.includes(rite.key)));
  return setting("rites") && (isCelestial(actor) || rows.length > 0) && { rows, adds: isCelestial(actor) };
}

function riteAround(actor: Character, control: HTMLElement): Rite {
  const rite = ritesOf(actor).find(({ line }) => line === keyAround(control));
  if (!rite) throw new Refusal("Rite.gone", { name: mention(actor) });
  return rite;
}

function requireRoom({ system }: Celestial, more: number): void {
  if (more > 0 && system._source.rites.length + more > MAX_RITES_TEXT)
    throw new Refusal("Refusal.tooLong", { field: t("Field.rites"), max: MAX_RITES_TEXT });
}

function openRite(actor: Celestial, rite: Rite): Promise<void> {
  return openForm({
    help: "rites",
    title: t("Rite.edit"),
    template: "symphony/rite",
    view: () => rite,
    buttons: [{ action: "save", label: t("Rite.save"), icon: "check" }],
    async submit(values) {
      const words = values.text("rite").trim();
      if (!words) throw new Refusal("Rite.blank");
      requireRoom(actor, words.length - rite.line.length);
      await rewriteRite(actor, rite, words);
    },
  });
}

export const riteActions: Actions = {
  performRite(event, button) {
    return event.detail < 2 && performRite(this.document, riteAround(this.document, button));
  },
  editRite(_event, button) {
    return isCelestial(this.document) && openRite(this.document, riteAround(this.document, button));
  },
  async deleteRite(event, button) {
    const [actor, rite] = [this.document, riteAround(this.document, button)];
    if (!isCelestial(actor)) return;
    if (event.shiftKey || (await confirm("rites", t("Rite.delete"), rite.name, t("Rite.delete"))))
      await rewriteRite(actor, rite, "");
  },
  async addRite(_event, button) {
    const [actor, box] = [this.document, button.parentElement?.querySelector("input")];
    if (!box || !isCelestial(actor)) return;
    const words = readWithinLimit(box).trim();
    if (!words) throw new Refusal("Rite.blank");
    requireRoom(actor, words.length + 1);
    box.value = "";
    await save<CelestialData>(actor, { rites: present(actor.system._source.rites.trimEnd(), words).join("\n") });
  },
  fillReliquary(_event, button) {
    const item = itemAround(this.document, button);
    return isItem(item, "gear") && fillReliquary(this.document, item);
  },
};
