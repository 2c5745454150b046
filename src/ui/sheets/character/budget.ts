import { type Character, isCelestial, itemsOf } from "../../../models/documents.ts";
import { serviceOf } from "../../../models/superiors.ts";
import { templatePath } from "../../../platform/system.ts";
import { t } from "../../../platform/text.ts";
import { ledgersOf } from "../../../play/characters/budget.ts";
import { USUAL_MAXIMUM } from "../../../rules/budget.ts";
import { balanceOf, type LedgerEntry } from "../../../rules/ledger.ts";
import { emptyCharacteristics, ofAnotherSide } from "../../../rules/oddities.ts";
import { CHARACTERISTICS, REALMS } from "../../../rules/vocabulary.ts";
import { present } from "../../parts/controls.ts";
import { natureName, superiorName } from "../../parts/epithets.ts";
import { balanceText, ledgerView } from "../../parts/ledger-view.ts";
import type { Actions, Part } from "./part.ts";

/** Something that a character shares out, and the list that says how. */
export interface Share {
  key: string;
  label: string;
  ledger: LedgerEntry[];
}

export interface BudgetView {
  /** The chief share is last. */
  shares: Share[];
  warnings: ReturnType<typeof warningLine>[];
}

export const warningLine = (label: string, figure: string, state = "over") => ({ label, state, figure });

function shareLine({ key, label, ledger }: Share, opened: string) {
  const { left } = balanceOf(ledger);
  return {
    key,
    label,
    open: key === opened,
    state: left < 0 ? "over" : left > 0 ? "left" : "spent",
    figure: balanceText(left),
  };
}

/** A line for a Choir, a Band or a Superior that is not of the character's side. */
export function sideWarnings(actor: Character) {
  const { side, superior } = actor.system;
  const { nature = "", standing } = isCelestial(actor) ? actor.system : {};
  const odd = ofAnotherSide({ side, superior, superiorsSide: serviceOf(superior).side, nature, standing });
  const names = present(odd.nature && natureName(nature), odd.superior && superiorName(superior));
  return names.map((name) => warningLine(name, t(`Budget.otherSide.${side}`)));
}

/** The names of whatever lies outside the game's usual range. */
function outliers(actor: Character): string[] {
  const { forces, characteristics } = actor.system._source;
  const levelled = (["skill", "song", "vessel", "role", "discord"] as const).flatMap((type) => itemsOf(actor, type));
  return [
    ...REALMS.filter((realm) => forces[realm] > USUAL_MAXIMUM.forces).map((realm) => t(`Modifier.${realm}`)),
    ...CHARACTERISTICS.filter((key) => characteristics[key] > USUAL_MAXIMUM.characteristic).map((key) =>
      t(`Characteristic.${key}`),
    ),
    ...levelled.filter(({ system }) => system.level > USUAL_MAXIMUM.level).map(({ name }) => name),
  ];
}

export function pointBudgetView(actor: Character): BudgetView {
  const { forces, characteristics, points } = ledgersOf(actor);
  const stored = actor.system._source;
  return {
    shares: [
      { key: "forces", label: t("Budget.forces"), ledger: forces },
      ...REALMS.map((realm) => ({ key: realm, label: t(`Realm.${realm}`), ledger: characteristics[realm] })),
      { key: "points", label: t("Budget.points"), ledger: points },
    ],
    warnings: [
      ...outliers(actor).map((label) => warningLine(label, t("Budget.unusual"))),
      ...emptyCharacteristics(stored.forces, stored.characteristics).map((key) =>
        warningLine(t(`Characteristic.${key}`), t("Budget.empty")),
      ),
    ],
  };
}

/** In play, a player's character shows their chief share and any that does not come out even, and an NPC shows none. */
export const budgetPart: Part = {
  template: templatePath("sheets/budget"),
  scrollable: [".in-ledger"],
  view(actor, { mode, isEditing, isEditable, openLedger }) {
    if (!isEditing && !actor.hasPlayerOwner) return {};
    const { shares, warnings } = mode.budget(actor);
    const leftOf = ({ ledger }: Share) => balanceOf(ledger).left;
    const shown = shares.filter((share) => isEditing || leftOf(share) !== 0 || share === shares.at(-1));
    const spends = isEditable && !isEditing && !actor.pack && shares.some((share) => leftOf(share) > 0);
    const opened = shown.find(({ key }) => key === openLedger);
    return {
      shares: shown.map((share) => shareLine(share, openLedger)),
      ledger: opened && ledgerView(opened.label, opened.ledger),
      warnings: isEditing ? [...warnings, ...sideWarnings(actor)] : [],
      buttons: spends && [{ action: "build", label: t("Sheet.spend"), primary: true }],
      hint: isEditable && !isEditing && !spends && shown.length < 2 && t(mode.words.howToUse),
    };
  },
};

export const budgetActions: Actions = {
  ledger(_event, { dataset: { value = "" } }) {
    this.openLedger = this.openLedger === value ? "" : value;
    return this.render();
  },
};
