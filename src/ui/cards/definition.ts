/** What defines a kind of card: the exports of one file, which `kinds.ts` lists. Its template is `cards/<type>.hbs`. */
import type { Card, CardType, Character, Poster } from "../../models/documents.ts";
import type { Schema } from "../../models/fields.ts";
import type { Side } from "../../rules/vocabulary.ts";
import type { ButtonView } from "../parts/controls.ts";
import type { Dependency } from "./dependencies.ts";
import type { Prose } from "./words.ts";

export interface CardDefinition<Type extends CardType> {
  /** The schema of what the card stores. */
  data(): Schema;
  postedBy: Poster;
  /** Plain data for the template, with only what this user may see. */
  view(card: Card<Type>): CardView;
  /** The same as lines of plain text, for Export Chat Log. */
  text(card: Card<Type>): string[];
  actions?: Actions<Type>;
  /** What the view reads, besides the card, the cards that point to it and the names and owners of those it mentions. */
  dependsOn?(card: Card<Type>): Dependency[];
  /** What on the card is unanswered. This is asked of every stored card at start-up, so a settled one should say so quickly. */
  waiting?(card: Card<Type>): Wait[];
  /** The card that this one answers, and is drawn on. */
  drawnOn?(card: Card<Type>): ChatMessage | undefined;
}

export interface CardView {
  /** The card is left out of the log: its feature is switched off, say. */
  off?: boolean;
  /** Picks the accent. */
  side?: Side;
  /** The card hides its arithmetic until it is opened, as it does once nothing more is awaited. */
  settled?: boolean;
  /** The outcome in a few words, for someone who answered it from the list and cannot see it. */
  gist?: string;
  /** A description, which reaches the template as `html` with its links made. */
  prose?: Prose;
  [field: string]: unknown;
}

/** A click on a button calls the action that its `data-action` names, with its `data-value`. */
export type Actions<Type extends CardType> = Record<
  string,
  (card: Card<Type>, value: string, event: MouseEvent) => unknown
>;

/** One entry of "Waiting for you". */
export interface Wait {
  /** Tells it from the card's other entries. */
  key: string;
  text: string;
  /** In small print: what the answer may turn on. */
  detail?: string;
  /** Whose answer it is: that of a character's players, or of these users. With neither, or for an NPC, the GM's. */
  by?: Character | User[];
  /** This user's ways to answer. With none, it is not on their list. */
  buttons: ButtonView[];
  /** A row of difficulties to answer with. */
  ladder?: { value: number; label: string }[];
}
