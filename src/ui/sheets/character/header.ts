import { isCelestial } from "../../../models/documents.ts";
import { save } from "../../../models/model.ts";
import { iconPath, templatePath } from "../../../platform/system.ts";
import { t } from "../../../platform/text.ts";
import { updateToken } from "../../../play/characters/looks.ts";
import { isAware } from "../../../play/characters/essence.ts";
import { essenceHour } from "../../../rules/essence.ts";
import { isNature } from "../../../rules/natures.ts";
import { present } from "../../parts/controls.ts";
import { epithets } from "../../parts/epithets.ts";
import { resonanceNote } from "./dissonance.ts";
import { possessorNote } from "./hosts.ts";
import type { Actions, Part, Setters } from "./part.ts";

const SIDE_ICONS = { heaven: "dove", hell: "fire", none: "earth-americas" };
const PIPS_IN_A_ROW = 11;

export const headerPart: Part = {
  template: templatePath("sheets/header"),
  view(actor) {
    const { side, essence, notes } = actor.system;
    const lost = resonanceNote(actor);
    return {
      name: actor.token?.name ?? actor._source.name,
      img: actor._source.img,
      emblem: isCelestial(actor) && isNature(actor.system.nature) && iconPath(`nature-${actor.system.nature}`),
      sideLabel: t(`Side.${side}`),
      sideIcon: SIDE_ICONS[side],
      epithets: present(...epithets(actor), game.user.isGM && possessorNote(actor)),
      dissonance: present(
        notes.length > 0 && { icon: "music", text: t("Dissonance.count", { count: notes.length }) },
        lost && { icon: "volume-xmark", text: lost },
      ),
      essence: {
        label: t("Sheet.essence", { value: essence.value, max: essence.max }),
        hint: t(`Sheet.regains.${essenceHour({ celestial: isCelestial(actor), side })}`),
        gives: isAware(actor),
        across: Math.ceil(essence.max / Math.ceil((essence.max || 1) / PIPS_IN_A_ROW)),
        pips: Array.from({ length: essence.max }, (_, index) => ({
          value: index + 1,
          full: index < essence.value,
          label: t("Sheet.pip", { value: index + 1 }),
        })),
      },
    };
  },
};

export const headerSetters: Setters = {
  /** An unlinked token goes by its own name. */
  async name(actor, name) {
    if (actor.token) await updateToken(actor.token, { name });
    await actor.update({ name: String(name) });
  },
};

export const headerActions: Actions = {
  async giveEssence() {
    return (await import("../../dialogs/gift.ts")).openGift(this.document);
  },
  /** A pip fills the row up to itself, and the last full one empties. */
  pip(_event, target) {
    const [actor, pip] = [this.document, Number(target.dataset.value)];
    return save(actor, { essence: { value: pip === actor.system.essence.value ? pip - 1 : pip } });
  },
};
