/** The world's descriptions as a file that a person can read and write. */
import { isRecord } from "../input.ts";
import { parseFile, readChoice, scalarText } from "../json-file.ts";
import { REALMS, tabulate } from "../vocabulary.ts";
import {
  canLast,
  type Description,
  DESCRIPTION_LIMITS as LIMITS,
  DIGITS,
  hasLines,
  keyOf,
  KINDS,
  NOT_LASTING,
  type Subject,
} from "./descriptions.ts";
import { type DescriptionProblem, EntryReader } from "./entry-reader.ts";
import { readService } from "./superior-file.ts";
import { NO_SERVICE } from "./superior.ts";

/** `skipped` names the unknown keys. With any problem, nothing is to be imported. */
export type DescriptionsReading = { entries: Description[]; problems: DescriptionProblem[]; skipped: string[] };

const LASTING_KEYS = Object.keys(NOT_LASTING);

type Spelling = (subject: Subject) => Subject;

function readEntries(list: unknown[], skipped: string[], spell: Spelling): DescriptionsReading {
  const [entries, problems]: [Map<string, Description>, DescriptionProblem[]] = [new Map(), []];
  for (const [index, each] of list.entries()) {
    const given = isRecord(each) ? each : {};
    const label = scalarText(given.name)?.slice(0, 40);
    const read = new EntryReader(given, label ? `${index + 1} (${label})` : String(index + 1), problems);
    const kind = isRecord(each) && readChoice(KINDS, given.kind);
    if (!kind) {
      if (isRecord(each)) read.choice("kind", KINDS);
      else read.fault("entry", "", each);
      continue;
    }
    const name = read.text("name", LIMITS.name);
    if (label === "" || (given.name ?? null) === null) read.fault("name", "name", name);
    const subject = spell({ kind, name, ...(kind === "song" && { realm: read.choice("realm", REALMS) }) });
    const known = ["kind", "name", "text", subject.realm && "realm", hasLines(subject) && "lines"];
    if (canLast(subject)) known.push(...LASTING_KEYS);
    if (kind === "superior") known.push(...Object.keys(NO_SERVICE));
    skipped.push(...Object.keys(given).filter((key) => !known.includes(key)));
    if (entries.has(keyOf(subject))) read.fault("twice", "name", name);
    entries.set(keyOf(subject), {
      ...subject,
      text: read.text("text", LIMITS.text),
      lines: hasLines(subject) ? read.lines() : tabulate(DIGITS, () => ""),
      lasting: canLast(subject) ? read.lasting() : NOT_LASTING,
      ...(kind === "superior" && { service: readService(read, skipped) }),
    });
  }
  const named = [...new Set(skipped.map((key) => key.slice(0, 40)))];
  return { entries: problems.length ? [] : [...entries.values()], problems, skipped: named };
}

const refusal = (problem: DescriptionProblem): DescriptionsReading => ({
  entries: [],
  problems: [problem],
  skipped: [],
});

/** @param spell Gives the subject that an entry means. */
export function importDescriptions(text: string, spell: Spelling = (subject) => subject): DescriptionsReading {
  const parsed = parseFile(text, LIMITS.file);
  if (!("data" in parsed)) return refusal(parsed);
  const { descriptions: list, ...rest } = isRecord(parsed.data) ? parsed.data : { descriptions: parsed.data };
  if (!Array.isArray(list)) return refusal({ reason: "notDescriptions" });
  if (list.length > LIMITS.entries) return refusal({ reason: "tooMany", limit: LIMITS.entries });
  return readEntries(list, Object.keys(rest), spell);
}
