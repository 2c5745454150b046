/** What the window of descriptions shows and does. */
import { describedAs } from "../../models/descriptions.ts";
import { setting } from "../../platform/settings.ts";
import { counted, listed, t } from "../../platform/text.ts";
import { checkedFormula } from "../../play/effects/formulas.ts";
import { worldSpelling } from "../../play/descriptions/spelling.ts";
import { describe, subjects } from "../../play/descriptions/world.ts";
import { type Description, DESCRIPTION_LIMITS, keyOf, KINDS } from "../../rules/descriptions/descriptions.ts";
import type { DescriptionProblem } from "../../rules/descriptions/entry-reader.ts";
import { importDescriptions } from "../../rules/descriptions/file.ts";
import { exportDescriptions } from "../../rules/descriptions/export.ts";
import { TRIAL_VALUES } from "../../rules/effects/lasting.ts";
import { openDescription } from "../dialogs/description.ts";
import { confirm } from "../dialogs/form.ts";
import { serviceGist, subjectName } from "../parts/description-view.ts";
import { capped, chosenFile, saveFile } from "../parts/files.ts";
import type { PressHandlers } from "../parts/presses.ts";
import type { DescriptionsWindow } from "./descriptions.ts";

/** A formula's fault is put as it is when one is typed. */
function formulaFault(field: string, formula: unknown): string {
  try {
    return checkedFormula(field, formula, TRIAL_VALUES);
  } catch (error) {
    return error instanceof Error ? error.message : "";
  }
}

function wording(problem: DescriptionProblem): string {
  if (problem.reason === "tooLarge" || problem.reason === "notJson") return t(`File.${problem.reason}`, problem);
  if (!("at" in problem)) return t(`Description.problem.${problem.reason}`, problem);
  const { reason, at, field, allowed } = problem;
  const fault = reason === "formula" ? formulaFault(field, allowed) : t(`Description.problem.${reason}`, problem);
  return t("Description.problem.at", { at, fault });
}

const gistOf = ({ text, lines, service }: Description) =>
  (
    (service && serviceGist(service)) ||
    text ||
    Object.values(lines).find(Boolean) ||
    t("Description.onlyEffects")
  ).slice(0, 200);

/** Those that are filled in come first. */
function rowsView() {
  const rows = subjects().map((subject) => {
    const entry = describedAs(subject);
    const kind = t(`Description.kind.${subject.kind}`);
    const rank = KINDS.indexOf(subject.kind) + (entry ? 0 : KINDS.length);
    return { key: keyOf(subject), name: subjectName(subject), kind, rank, gist: entry && gistOf(entry) };
  });
  return { rows: rows.sort((a, b) => a.rank - b.rank || a.name.localeCompare(b.name)) };
}

export const views = ({ notes }: DescriptionsWindow) => ({ search: {}, rows: rowsView(), notes, footer: {} });

export const presses: PressHandlers<DescriptionsWindow> = {
  export: () => saveFile("descriptions", exportDescriptions(setting("descriptions"))),
  addSuperior: () => openDescription({ kind: "superior", name: "" }),
  edit({ value }) {
    const subject = subjects().find((each) => keyOf(each) === value);
    return subject && openDescription(subject);
  },
};

export const changed = (input: HTMLInputElement, app: DescriptionsWindow) =>
  input.type === "file" && importFile(input, app);

async function importFile(input: HTMLInputElement, app: DescriptionsWindow): Promise<unknown> {
  function tell(notes: string[], faults: string[] = []) {
    app.notes = { notes, faults };
    return app.render();
  }
  const file = await chosenFile(input, DESCRIPTION_LIMITS.file);
  if (!file) return undefined;
  const { name, text } = file;
  const refused = t("Description.refused", { name });
  if (text === null) return tell([], [refused, t("File.notUtf8")]);
  const { entries, problems, skipped } = importDescriptions(text, worldSpelling());
  if (problems.length) return tell([], [refused, ...capped(problems.map(wording))]);

  const replaced = entries.filter((entry) => {
    const old = describedAs(entry);
    return old && exportDescriptions([{ ...old, name: entry.name }]) !== exportDescriptions([entry]);
  });
  const question = t("Description.replace", { names: listed(capped(replaced.map(subjectName))) });
  if (
    replaced.length &&
    !(await confirm("descriptionsFile", t("Description.window"), question, t("Description.replaceYes")))
  )
    return tell([refused]);
  await describe(entries);
  const unknown = skipped.length ? [t("Description.skipped", { keys: listed(capped(skipped)) })] : [];
  return tell([counted("Description.imported", entries.length, { name }), ...unknown]);
}
