/** What a diceless world keeps between game nights. These are world settings, and only the referee writes them. */
import type { Target } from "../../models/cards/target.ts";
import type { Card } from "../../models/documents.ts";
import type { EdgeLog, EntrantLog, FightLog, PleaLog } from "../../rules/diceless/fight-log.ts";
import type { FightSide } from "../../rules/diceless/fight.ts";
import type { Stat } from "../../rules/diceless/stats.ts";
import type { Tolerated } from "../../rules/diceless/tolerance.ts";
import type { TriggerLog } from "../../rules/diceless/trigger-log.ts";
import type { Trigger, TriggerEvent, TriggerState } from "../../rules/diceless/triggers.ts";
import type { Realm } from "../../rules/vocabulary.ts";

declare module "../../platform/settings.ts" {
  interface Settings {
    /** Whether the GM has been asked to choose between dice and diceless. */
    modeAsked: boolean;
    fights: Fight[];
    removals: Removal[];
    triggers: SetTrigger[];
    /** The last few, each with the key of the act that deleted it. */
    deletedTriggers: { act: string; trigger: SetTrigger }[];
    /** Matches that have cost Essence and have no answer yet, so that it comes back if their cards are deleted. */
    openMatches: string[];
    /** The limits that the GM knows each servant to be past. */
    pastTolerance: { actor: string; measures: Tolerated[] }[];
  }
}

/** A weapon, a Song or anything else that adds to a rating. */
export type Edge = EdgeLog & { id: string; name: string; value: number; weapon: boolean; corporeal?: boolean };

export type Wish = { wants: "essence"; essence: number } | { wants: "breakOff"; stat: Stat };

/** What a player has asked the GM for. */
export type Plea = PleaLog &
  Wish & {
    id: string;
    user: string;
    answer: "waiting" | "allowed" | "refused";
    /** The Essence that was set aside before it was allowed. */
    pledged: number;
  };

/** Someone's place in a fight. Their stats and their damage stay on the actor. */
export interface Entrant extends EntrantLog {
  id: string;
  target: Target;
  side: FightSide;
  edges: Edge[];
  /** The names of the effects that the GM has ticked. */
  claims?: string[];
  /** Set aside for the next step. */
  essence: number;
  covered: boolean;
  ruling: number | null;
  /** The GM's word that damage in another realm does not put them out. */
  fightsOn: boolean;
  pleas: Plea[];
}

/** A step is recorded before it is applied, so that another referee can finish it. */
export interface FightStep {
  id: string;
  number: number;
  realm: Realm;
  changes: { target: Target; side: FightSide; from: number; to: number; ruled?: true; essence: number; used: Stat[] }[];
  /** What had been planned for it, by entrant, for Undo. */
  plans: Record<string, Pick<Entrant, "essence" | "ruling">>;
  card: Pick<Card<"fight">["system"], "sights" | "outcome">;
  /** The request that played the step, and the count of steps `played` at which that request is done. */
  run?: { request: string; until: number };
  applied: boolean;
  undone: boolean;
}

export interface Fight extends FightLog {
  id: string;
  /** The GM's own name for it, which players never see. */
  name: string;
  realm: Realm;
  entrants: Entrant[];
  steps: FightStep[];
  /** How many steps it has had, counting those undone or folded away. */
  played: number;
}

/**
 * What was taken off the board: a whole fight, one of its fighters or one of their edges. Or a melee, as the fights
 * that it was `parted` into and the `order` of its entrants. That is kept when it is `undone`, for Redo.
 */
export type Removal = { id: string; fight: string } & (
  { ended: Fight } | { parted: Fight[]; order: string[]; undone?: boolean } | { who: Entrant; edge?: Edge }
);

/** What a trigger saw, and whom it befell. */
export type Cause = { event: TriggerEvent; stat: Stat; target: Target; step?: Pick<FightStep, "number" | "realm"> };

export interface SetTrigger extends Trigger {
  id: string;
  log: TriggerLog<Cause>;
  /** Worked out from the log. */
  state: TriggerState;
}
