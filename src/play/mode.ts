import type { Body } from "../models/body.ts";
import type { Target } from "../models/cards/target.ts";
import { CharacterModel, type Gauge } from "../models/character.ts";
import type { Character, ItemType } from "../models/documents.ts";
import { setting, type Settings } from "../platform/settings.ts";
import type { Figure } from "../rules/building/figures.ts";
import type { Lasting } from "../rules/effects/lasting.ts";
import type { BudgetLine } from "../rules/ledger.ts";
import type { Modifier } from "../rules/vocabulary.ts";
import type { Harm } from "./attacks/harm.ts";
import type { Ailment } from "./care/rest.ts";
import { features } from "./feature.ts";
import type { Clock } from "./injuries/dying.ts";
import type { Figure as Sum } from "./rolls/modifiers.ts";
import type { SecretResult, SecretTest } from "./rolls/secret.ts";
import type { Choice } from "./referee/notices.ts";

export type ModeName = Settings["mode"];

/** What a character is made of, in the builder. */
interface Building {
  /** The figures to choose, in groups. */
  figures: Figure[][];
  /** The types of item that are of no use. */
  unused: ItemType[];
  /** Whether things are paid for with character points. */
  paysPoints: boolean;
  /** Everything that a character shares out. */
  budgets(actor: Character): BudgetLine[];
  /** Language keys, for a new character's figures and for those of one in play. */
  words: Record<"sharing" | "raising", string>;
}

/** All that is played one way with dice and another without. `ui/mode.ts` has what looks different. */
export interface Mode {
  name: ModeName;
  /** Deals a wound without an attack, such as a fall or a fire. */
  harm(targets: Target[], harm: Harm): Promise<ChatMessage | undefined>;
  /** A combatant's place in the order of action, or null where it has to be rolled. */
  orderOfAction(actor: Character | undefined): number | null;
  /** What is left of a body or, in celestial form, of the soul, for a token's bar. */
  health(system: CharacterModel, body: Body | undefined): Gauge;
  /** Whether a character answers blows and wounds with nobody being asked. */
  answersByItself(actor: Character): boolean;
  /** Whether something that lasts can fall on several targets at once. */
  fallsOnSeveral(lasts: Lasting): boolean;
  /** When a body will die if left alone. Undefined if it is not dying. */
  deathClock(actor: Character, body: Body): Clock | undefined;
  /** The ids of the icons that show a living body's injuries. Anything else in the list is ignored. */
  injuryStatuses(actor: Character, body: Body | undefined): unknown[];
  /** The ids of the statuses that this mode does not play. A character keeps them for the other mode. */
  idleStatuses: string[];
  /** What rest could mend, given the bodies that are alive. */
  ailments(actor: Character, living: Body[]): Ailment[];
  /** How long a rest usually is. */
  restDays: number;
  /** Whether a note of dissonance can call for a roll. */
  rollsDissonance: boolean;
  /** Whether a soul has taken all that it can, so that a Force is forfeit. */
  isSoulSpent(actor: Character): boolean;
  /** The Soul hits that losing a Force makes whole, or null where hits and characteristics are not played. */
  soulHits(actor: Character): number | null;
  /** What a chance to wake from Trauma offers, besides the GM's word. */
  waysToWake(actor: string): Choice[];
  /** Tests a figure where no player can tell. Undefined if a hook forbids the roll. */
  testInSecret(test: SecretTest): Promise<SecretResult | undefined>;
  /** What a character hears a disturbance with. */
  hearing(actor: Character): { kind: Sum["kind"]; sense: Modifier };
  building: Building;
  /** Language keys, for the GM's questions. */
  words: Record<"soulSpent" | "mayWake", string>;
}

/** Whether a status shows and counts in the world's mode of play. */
export const isPlayed = (status: string): boolean => !mode().idleStatuses.includes(status);

/** The world's mode of play. */
export function mode(): Mode {
  const name = setting("mode");
  const found = features().find((feature) => feature.mode?.name === name)?.mode;
  if (!found) throw new RangeError(`There is no mode of play named "${name}".`);
  return found;
}
