import type { Target } from "../../models/cards/target.ts";
import { characterAt } from "../../models/documents.ts";
import { templatePath } from "../../platform/system.ts";
import { t } from "../../platform/text.ts";
import { requireDice } from "../../play/referee/guards.ts";
import { dealHarm, type Harm, MAX_SEVERITY } from "../../play/attacks/harm.ts";
import { candidates, onWhom } from "../../play/characters/targets.ts";
import { distinctBodies, nameOf } from "../../play/characters/identity.ts";
import { landWound } from "../../rules/track.ts";
import { TIERS } from "../../rules/vocabulary.ts";
import { numberField, selectField, textField } from "../parts/controls.ts";
import type { FormValues } from "../parts/inputs.ts";
import { FormDialog } from "./form-dialog.ts";

const MEASURES = ["severity", ...TIERS, "killed"] as const;

function measureIn(values: FormValues) {
  const measure = values.choice("measure", MEASURES);
  return measure === "severity" ? { severity: values.whole("severity") } : { degree: measure };
}

function outcomeView(target: Target, harm: ReturnType<typeof measureIn>) {
  const name = nameOf(target);
  const body = characterAt(target.actor)?.system.body(target.body);
  if (!body || body.dead) return { name, note: t("Harm.bodiless") };
  const { degree, lands } = landWound({ ...body, ...harm });
  const note = lands !== degree && t("Harm.overflow", { degree: t(`Degree.${degree}`) });
  return { name, note, lands, label: t(`Degree.${lands}`) };
}

const measureLabel = (measure: string) => (measure === "severity" ? t("Harm.bySeverity") : t(`Degree.${measure}`));

/** Asks the GM who is hurt and how badly. Those targeted, or else those selected, are ticked and listed first. */
export class HarmDialog extends FormDialog {
  static override DEFAULT_OPTIONS = { window: { title: "INNOMINE.Harm.title" }, position: { width: 480 } };

  static override PARTS = {
    ...FormDialog.PARTS,
    form: { template: templatePath("dialogs/harm") },
    preview: { template: templatePath("dialogs/harm-preview") },
  };

  readonly #chosen = onWhom();
  readonly #everyone = distinctBodies([...this.#chosen, ...candidates()]);

  constructor(readonly harm: Harm = {}) {
    super();
  }

  protected override async _prepareContext() {
    const { degree, severity = 3, source = "" } = this.harm;
    return {
      fields: [
        { ...textField("source", t("Harm.source"), source), placeholder: t("Harm.example") },
        selectField("measure", t("Harm.measure"), degree ?? "severity", MEASURES, measureLabel),
        numberField("severity", t("Harm.severity"), severity, 1, MAX_SEVERITY),
      ],
      victims: this.#everyone.map((target) => ({ label: nameOf(target), chosen: this.#chosen.includes(target) })),
      buttons: [{ action: "harm", label: t("Harm.apply"), icon: "burst" }],
    };
  }

  #victims(values: FormValues): Target[] {
    return values.checked("victim").flatMap((index) => this.#everyone[Number(index)] ?? []);
  }

  protected override _preparePreview(values: FormValues) {
    return { victims: this.#victims(values).map((target) => outcomeView(target, measureIn(values))) };
  }

  protected override _submit(values: FormValues) {
    return dealHarm(this.#victims(values), { ...measureIn(values), source: values.text("source").trim() });
  }
}

export async function openHarm(harm?: Harm): Promise<void> {
  requireDice();
  await new HarmDialog(harm).wait();
}
