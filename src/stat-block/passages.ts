/** Lines gathered into passages: each wrapped list whole again, and under its label. */
import { describedName, isAttunement, listsAttunements, mayBeAttunement, mayListAttunements } from "./attunements.ts";
import {
  isList,
  isListOfLevels,
  isListOfSentences,
  isListOfThings,
  readLabel,
  splitAtLabels,
  type Section,
} from "./labels.ts";
import { REALM, findSkill, findSong } from "./names.ts";
import type { Entry } from "./entries.ts";
import { isHeading, takeFigures, type Figures } from "./scores.ts";
import { isNothing, isProse, mayBeSentence, SLASHED } from "./text.ts";

export type Passage = {
  section: Section | null;
  /** Without its label. */
  text: string;
  lines: string[];
  /** It has no label of its own, and a blank line or a sentence parts it from the last one. */
  loose: boolean;
  /** It stands above the first figure or list. */
  inTitle: boolean;
  afterGap: boolean;
  /** Its section is told by what it holds. */
  guessed?: boolean;
  bulleted?: boolean;
  /** It was typed into an add box, so all of it is meant as these entries. */
  typed?: Entry[];
};

export const isHeaded = ({ text, lines }: Passage): boolean => !text.startsWith(lines[0] ?? "");

export const isSentenceAfterList = (passage: Passage): boolean =>
  !isHeaded(passage) && !passage.bulleted && mayBeSentence(passage.text);

const REALM_FIRST = new RegExp(`^(?:${REALM}|all|numinous corpus|nc)\\b`, "i");
const REALM_LEVEL = new RegExp(`^(?:${REALM}) ?/ ?\\d`, "i");
const OPEN_BRACKET = /\([^()]*$/;
const HANGING = /(?:,|\b(?:of|the|and|to))$/i;

/** "Servants: ..." ends a list, where "Knowledge: Law/2" or "Corporeal: Healing/3" goes on with it. */
function hasStrangeLabel(line: string, previous: string): boolean {
  const label = /^([a-z][a-z' ]{0,30}):/i.exec(line)?.[1];
  if (
    !label ||
    findSkill(label) ||
    findSong(label.replace(/^songs? of /i, "")) ||
    REALM_FIRST.test(label) ||
    isAttunement(label)
  )
    return false;
  return !/^(status|charisma|toughness|level)$/i.test(label) && !(/: ?\d$/.test(line) && /^[^:]*: ?\d$/.test(previous));
}

/** A Song's own lines, such as "Essence Requirement: 1", do not end the list of Songs. */
const resumesSongs = (line: string, next = "") =>
  REALM_LEVEL.test(line) ||
  REALM_LEVEL.test(next) ||
  (!!findSong(/^[a-z ]{1,30}(?=[:(/]|$)/i.exec(line)?.[0] ?? "") && !line.endsWith("."));

function wraps({ section, text, lines, inTitle }: Passage, line: string, afterGap: boolean): boolean {
  const previous = lines.at(-1) ?? "";
  if (afterGap)
    return previous.endsWith(",") || (section === "songs" && REALM_FIRST.test(line) && !/[\d.]/.test(previous));
  if (section === "rites") return !/[.;]$/.test(previous);
  if (section === "oaths") return /^\p{Ll}/u.test(line) && !/[.;]$/.test(previous);
  if (isListOfThings(section) && !HANGING.test(previous) && mayBeSentence(line)) return false;
  if (isProse(line) || isProse(previous) || (lines.length < 3 && isNothing(text))) return false;
  if (HANGING.test(previous)) return true;
  if (inTitle || (!text.includes(",") && [text, line].every((each) => mayListAttunements(each, true)))) return false;
  if (section === "attunements" && (SLASHED.test(line) || isAttunement(line.split(",", 1)[0] ?? ""))) return false;
  if (/^[,(/+\d]/.test(line) || OPEN_BRACKET.test(previous)) return true;
  if (section && !isListOfLevels(section)) return previous.includes(",");
  const unfinished = !/[\d.]/.test(previous.slice(previous.lastIndexOf(",") + 1));
  return unfinished && (section !== null || /[/,]/.test(previous));
}

/** Whether a line with no label begins a list of attunements, and is no part of a sentence or of another list. */
function opensAttunements(line: string, open: Passage | undefined, afterGap: boolean, next = ""): boolean {
  const previous = open?.lines.at(-1) ?? "";
  const endsAside = /^(?:\w+ )?(?:oaths?|servants?): ./i.test(previous) && isAttunement(line.split(",", 1)[0] ?? "");
  const isTaken = !endsAside && ["attunements", "other", "rites", "oaths"].includes(open?.section ?? "");
  const runsOn = HANGING.test(previous) || open?.text === "" || (isProse(previous) && !/[.!?]$/.test(previous));
  // A list of one to a paragraph goes on for as long as its paragraphs are alike.
  if (afterGap && open?.section === "attunements" && !open.loose) {
    if (describedName(open.text) && mayBeAttunement(describedName(line) ?? "")) return true;
    if (mayBeAttunement(previous) && mayBeAttunement(line)) return true;
  }
  return (
    (afterGap ? open?.text !== "" : !isTaken && !runsOn) &&
    (listsAttunements(line) || (mayBeAttunement(line) && listsAttunements(next) && !readLabel(next)))
  );
}

export function gatherPassages(lines: string[]): { passages: Passage[]; figures: Figures } {
  const passages: Passage[] = [];
  const figures: Figures = new Map();
  let open: Passage | undefined;
  let inTitle = true;
  let afterGap = false;

  let lastLabel: Section | undefined;
  /** A Role on its vessel's line, which does not end the list of vessels. */
  let aside: Passage | undefined;

  function add(line: string, bulleted: boolean, next?: string) {
    const previous = open?.lines.at(-1) ?? "";
    // Where the labels have bullets too, a bullet does not say that a line belongs to the list above it.
    const amongSentences = open && isListOfSentences(open.section) && !(open.bulleted && isHeaded(open));
    const isListed = open?.section === "attunements" ? bulleted || !open.text : bulleted && amongSentences;
    const strange =
      !isListed && hasStrangeLabel(line, previous) ? { section: "other" as const, text: line } : undefined;
    const unlabelled = !inTitle && opensAttunements(line, open, afterGap, next);
    const guessed = unlabelled ? { section: "attunements" as const, text: line, guessed: true } : undefined;
    const inBracket = OPEN_BRACKET.test(previous) && /^[^(:]*\)/.test(line);
    // "Armor: His skin turns to stone." is an attunement among others like it.
    const written = guessed && /^armou?r:/i.test(line) ? guessed : readLabel(line);
    const label = inBracket ? undefined : (written ?? strange ?? guessed);
    if (label && label !== strange) lastLabel = label.section;
    const resumes = !label && lastLabel === "songs" && open?.section === "other" && resumesSongs(line, next);
    // Hits are figures and head no list, and a list that holds "none" is over.
    const isOver = inTitle || open?.section === "hits" || /^none$/i.test(previous);
    const above = resumes ? "songs" : isOver ? null : open && open === aside ? "vessels" : (open?.section ?? null);
    if (!label && open && !resumes && (!open.text || (!bulleted && wraps(open, line, afterGap)))) {
      open.text += open.text ? ` ${line}` : line;
      open.lines.push(line);
    } else {
      inTitle &&= !isList(label?.section ?? null);
      const endedList = open && isListOfThings(open.section) && isSentenceAfterList(open);
      const apart = afterGap || !!endedList || (!isListOfSentences(open?.section ?? null) && isProse(previous));
      const loose = !label && !resumes && (!open || open.loose || (apart && !bulleted));
      open = {
        section: above,
        text: line,
        ...label,
        lines: [line],
        loose,
        inTitle,
        afterGap,
        bulleted,
      };
      passages.push(open);
    }
    afterGap = false;
  }

  for (const [at, written] of lines.entries()) {
    let line = written.replace(/^- /, "").trim();
    if (open?.section === "attunements" && !inTitle)
      line = line.replace(/^(?:choir|band|servitor)(?=:)/i, "Attunements");
    const unsorted = /^(?:special )?(?:abilities|powers|gifts|resources): /i.exec(line)?.[0] ?? "";
    afterGap ||= !line || !!unsorted;
    for (const [nth, part] of splitAtLabels(line.slice(unsorted.length)).entries()) {
      const followsVessel = nth > 0 && open?.section === "vessels";
      const amongSongs = (readLabel(part) ?? open)?.section === "songs";
      takeFigures(part, figures, amongSongs).forEach((piece, figuresBefore) => {
        if (figuresBefore) [open, inTitle] = [undefined, false];
        if (!isHeading(piece)) add(piece.trim(), written.startsWith("- "), lines[at + 1]);
      });
      if (followsVessel && open?.section === "roles") aside = open;
    }
  }
  return { passages, figures };
}
