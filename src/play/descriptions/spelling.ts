/** The subject that a name in a descriptions file stands for. */
import { keyOf, type Kind, type Subject } from "../../rules/descriptions/descriptions.ts";
import { songNamed } from "../../stat-block/abilities.ts";
import { findNature, findSkill, findSuperior } from "../../stat-block/names.ts";
import { subjects } from "./world.ts";

const STANDARD_KEYS: Record<Kind, (subject: Subject) => string | null | undefined> = {
  superior: ({ name }) => findSuperior(name),
  song({ name, realm }) {
    const song = songNamed(name);
    return (song?.realm ?? realm) === realm ? song?.key : null;
  },
  attunement: () => null,
  resonance: ({ name }) => findNature(name),
  skill: ({ name }) => findSkill(name),
};

/** Gives a function that reads "Seraphim" or "Song of Shields" as a stat block would. A name that the world has stays. */
export function worldSpelling(): (subject: Subject) => Subject {
  const known = new Set(subjects().map(keyOf));
  return (subject) =>
    known.has(keyOf(subject)) ? subject : { ...subject, name: STANDARD_KEYS[subject.kind](subject) ?? subject.name };
}
