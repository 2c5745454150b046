/** Keeps a character's history true when something other than the system writes to the actor. */
import { warn } from "../platform/notify.ts";
import { totalForces } from "../rules/essence.ts";
import type { Overwrite } from "../rules/history/facts.ts";
import { keysOf } from "../rules/vocabulary.ts";
import type { CharacterData, CharacterModel } from "./character.ts";
import { HistoryDraft } from "./history-draft.ts";
import { CONDITION_FIELDS, liveHistory, recordChanges, type StoredHistory } from "./history.ts";
import type { Model, Patch } from "./model.ts";

/** Of some changes, those to the fields that follow from the history, cleaned as Foundry would store them. */
function cleaned(system: CharacterModel, changes: Patch<CharacterData>): Overwrite & { essence?: { value: number } } {
  const { flattenObject, expandObject, getProperty, mergeObject } = foundry.utils;
  const follows = (path: string) =>
    path === "essence.value" || CONDITION_FIELDS.some((field) => path.split(".")[0] === field);
  const paths = Object.keys(flattenObject(changes)).filter(follows);
  if (!paths.length) return {};
  const whole = (system.constructor as typeof Model).cleanData(mergeObject(system.toObject(), changes));
  const values = paths.map((path) => [path, getProperty(whole, path)] as const);
  return expandObject(
    Object.fromEntries(values.filter(([path, value]) => value !== undefined && value !== getProperty(system, path))),
  );
}

/** Awards are the GM's alone. A manifest's `gmOnlyFields` would stop players from making characters at all, on v14. */
export function refuseAwards({ _source: { awards } }: CharacterModel, changes: Patch<CharacterData>): void {
  if (keysOf(awards).every((kind) => (changes.awards?.[kind] ?? awards[kind]) === awards[kind])) return;
  delete changes.awards;
  warn("Award.gmOnly");
}

/** Whoever is full of Essence stays full when their Forces are edited, so that a new character begins so. */
export function stayFull({ essence, essenceBalance, _source }: CharacterModel, changes: Patch<CharacterData>): void {
  // A Force that is awarded or bought comes empty, and Undo then has no Essence to take back.
  if (changes.history || changes.tokenHistory) return;
  const [before, after] = [totalForces(_source.forces), totalForces({ ..._source.forces, ...changes.forces })];
  if (after === before || !Number.isInteger(after) || essenceBalance !== essence.max) return;
  // It is as empty when it is placed in a realm later.
  if (after > before && _source.awards.forces > 0) return;
  changes.essence = { value: essence.max + after - before, ...changes.essence };
}

/** Turns a write to `essence.value`, `lostHits`, `damage` and the like into a payment or a fact, within the same update. */
export function recordDirectWrites(system: CharacterModel, changes: Patch<CharacterData>): void {
  if (changes.history || changes.tokenHistory) return;
  // Only format 1 stored wounds here, and a character with no history yet would read these as such.
  delete changes.wounds;
  const { essence, ...setting } = cleaned(system, changes);

  if (!essence && !keysOf<string>(setting).length) return;

  const draft = new HistoryDraft(system);
  const key = foundry.utils.randomID();
  if (keysOf<string>(setting).length) draft.add(key, { kind: "set", ...setting });
  if (essence) draft.changeEssence(key, essence.value - draft.essence);
  const { essence: paid, ...recorded } = draft.changes() ?? {};
  Object.assign(changes, recorded, { essence: Object.assign(changes.essence ?? {}, paid) });
}

/** An actor made from an unlinked token takes that token's history for its own, and its own tokens start with none. */
export function adoptTokenHistory({ _source: { history, tokenHistory }, parent }: CharacterModel): void {
  if (!tokenHistory.start && tokenHistory.balance === null) return;
  const becoming = (old: typeof history, next: StoredHistory) => ({
    ...next,
    facts: recordChanges(old.facts, next.facts),
    payments: recordChanges(old.payments, next.payments),
  });
  const blank = { start: "", facts: {}, world: "", at: null, asked: [], balance: null, payments: {} };
  parent.updateSource({
    system: { history: becoming(history, liveHistory(tokenHistory)), tokenHistory: becoming(tokenHistory, blank) },
  });
}
