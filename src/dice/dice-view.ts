import { signed, t } from "../platform/text.ts";
import type { Check, Dice } from "../rules/check.ts";
import { type Modifier, total } from "../rules/vocabulary.ts";

/** A line that a module added may have a source that no language knows. */
export const lineLabel = ({ source, label }: Modifier): string =>
  label || (game.i18n.has(`INNOMINE.Modifier.${source}`) ? t(`Modifier.${source}`) : source);

export const linesView = (lines: readonly Modifier[]) =>
  lines.map((line) => ({ label: lineLabel(line), value: signed(line.value) }));

/** A roll as `parts/dice.hbs` draws it. Without `lines`, its target number is kept from the viewer. */
export function diceView([first, second, third]: Dice, check: Check, lines?: readonly Modifier[]) {
  const outcome = check.success ? "success" : "failure";
  const figures = lines && {
    sum: first + second,
    target: String(total(lines)).replace("-", "−"),
    digit: check.checkDigit,
  };
  return {
    first,
    second,
    third,
    outcome,
    label: t("Roll.dice", { first, second, third }),
    headline: t(`Roll.${outcome}`),
    detail: figures ? t("Roll.against", figures) : t("Roll.digit", { digit: check.checkDigit }),
    explained: figures && t("Roll.explained", figures),
    digit: check.checkDigit,
    double: check.double,
    intervention: check.intervention && { kind: check.intervention, label: t(`Roll.${check.intervention}`) },
    lines: lines && linesView(lines),
  };
}
