import { D666Roll, type D666Options } from "../../dice/d666-roll.ts";
import type { Target } from "../../models/cards/target.ts";
import { type Character, characterAt, isCelestial } from "../../models/documents.ts";
import { allowedBy, announce } from "../../platform/hooks.ts";
import { currentRollMode, type RollMode } from "../../platform/roll-mode.ts";
import { t } from "../../platform/text.ts";
import type { Stance } from "../../rules/attack.ts";
import { MAX_RISK } from "../../rules/check.ts";
import { type Circumstances, MAX_MODIFIER, ROLL_DIFFICULTIES } from "../../rules/targets.ts";
import type { Doer, Place } from "../characters/acting.ts";
import { isPlayed } from "../mode.ts";
import { type Figure, linesFor, soundLines } from "./modifiers.ts";
import { requireDice } from "../referee/guards.ts";
import { bodyIdOf, shownName } from "../characters/identity.ts";

/** What only an attack takes. With `surprise`, nobody dodges. */
export type AttackChoices = Stance & { surprise?: boolean };

/** What the roller chooses, in the dialog or from a macro. */
export type RollOptions = Circumstances &
  AttackChoices & {
    mode?: RollMode;
    /** The names of what has been ticked. */
    claims?: string[];
    /** The id of the reliquary to spend from first. */
    reliquary?: string;
    /** Which body it is made from. */
    from?: Place;
    /** The referee is rolling by itself, and must not stop to ask anyone for dice. */
    automatic?: boolean;
    /** A macro gave these options, so one that cannot count is an error. */
    fromMacro?: boolean;
  };

/** The least and the most of each, wherever it is given. */
export const OPTION_LIMITS: Record<keyof Circumstances, [min: number, max: number]> = {
  difficulty: [ROLL_DIFFICULTIES.veryHard, ROLL_DIFFICULTIES.veryEasy],
  modifier: [-MAX_MODIFIER, MAX_MODIFIER],
  essence: [0, 99],
  risk: [-MAX_RISK, MAX_RISK],
};

const queue = new foundry.utils.Semaphore(1);

/** Runs a user's own roll after their earlier ones. It may wait for real dice, so it is apart from the referee's queue. */
export const enqueueRoll = <Result>(work: () => Promise<Result>): Promise<Result> =>
  queue.add(work) as Promise<unknown> as Promise<Result>; // The types lose the result.

export type RollKind = "check" | "attack" | "dodge";

export const modeOf = (options: RollOptions): RollMode => options.mode ?? currentRollMode();

/** @param combat A corporeal attack or dodge. */
export const termsFor = (figure: Figure, options: RollOptions, combat = false) =>
  ({
    lines: linesFor({ ...figure, through: figure.through ?? options.from?.body }, options),
    risk: options.risk ?? 0,
    side: figure.actor?.system.side ?? "none",
    combat,
  }) satisfies Partial<D666Options>;

/** Rolls a d666 for each set of terms, or none if a `preRoll` hook says no. A listener may edit the terms. */
export async function rollD666(
  actor: Character | undefined,
  kind: RollKind,
  terms: ReturnType<typeof termsFor>[],
  options: RollOptions,
): Promise<D666Roll[]> {
  requireDice();
  if (!terms.every((each) => allowedBy("preRoll", { actor, kind, terms: each }))) return [];
  for (const { lines } of terms) soundLines("terms.lines", lines);
  const rolls = terms.map((each) => D666Roll.against(each));
  // A user who rolls real dice is asked for them, unless they may not see the result.
  const allowInteractive = modeOf(options) !== "blind" && !options.automatic;
  for (const roll of rolls) await roll.evaluate({ allowInteractive });
  return rolls;
}

/** Call once the rolls are in a message. */
export function announceRolls(
  actor: Character | undefined,
  kind: RollKind,
  rolls: D666Roll[],
  message: ChatMessage,
): void {
  for (const roll of rolls) announce("roll", { actor, kind, roll, check: roll.check, message });
}

/** Why a character should think twice before acting, if there is a reason. */
export function hindrance(actor: Character, bodyId: string): string | undefined {
  const { system } = actor;
  const body = system.body(bodyId);
  const name = body?.borrowed ? body.name : shownName(actor);
  const state = body?.dead && !system.isInForm(body.id) ? "dead" : system.shockOf(body, game.time.worldTime);
  return state === "none" || !isPlayed(state) ? undefined : t(`Hindrance.${state}`, { name });
}

/** As `hindrance`, for whoever is about to act. Trauma is the mind's, whatever body it is in. */
export function warningFor({ actor, body, token }: Doer): string | undefined {
  const inTrauma = isCelestial(actor) && actor.system.inTrauma;
  return (
    hindrance(body, bodyIdOf(body, token)) ?? (inTrauma ? t("Acting.trauma", { name: shownName(actor) }) : undefined)
  );
}

/** A warning that what is about to be used would fall on the dead, as anyone can see of their token. */
export function warningAbout(target: Target | null | undefined): string | undefined {
  const system = target && characterAt(target.actor)?.system;
  const body = system?.body(target?.body);
  return target && body?.dead && !system?.isInForm(body.id) ? t("Hindrance.dead", { name: target }) : undefined;
}
