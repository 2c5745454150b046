import { phrase } from "../../models/cards/phrase.ts";
import { isCelestial } from "../../models/documents.ts";
import { Refusal } from "../../platform/notify.ts";
import { houseRules } from "../../platform/settings.ts";
import { resolveMatch } from "../../rules/diceless/match.ts";
import { total } from "../../rules/vocabulary.ts";
import { levelOfDegree, OUT } from "../../rules/diceless/damage.ts";
import { STATS } from "../../rules/diceless/stats.ts";
import { resistedWith } from "../../rules/effects/lasting.ts";
import { balanceOf } from "../../rules/ledger.ts";
import { damageAilments } from "../care/rest.ts";
import { statLedgerOf } from "../characters/budget.ts";
import type { Mode } from "../mode.ts";
import { requireGM } from "../referee/guards.ts";
import { linesFor } from "../rolls/modifiers.ts";
import { dealDamage } from "./damage.ts";
import { damageClock } from "./dying.ts";

export const dicelessMode: Mode = {
  name: "diceless",
  rollsDissonance: false,
  async harm(targets, { degree, source }) {
    requireGM();
    if (!degree) throw new Refusal("Call.dicelessSeverity");
    await dealDamage(targets, levelOfDegree(degree), "corporeal", source);
    return undefined;
  },
  orderOfAction: (actor) => actor?.system.stats().action ?? 0,
  health(system, body) {
    const ofBody = body?.dead ? OUT : system.worstDamage(body?.id);
    return { value: OUT - (system.isInForm(body?.id) ? system.damageIn("celestial") : ofBody), max: OUT };
  },
  answersByItself: () => false,
  // A match that is resisted meets one target's Forces.
  fallsOnSeveral: (lasts) => !resistedWith(lasts),
  deathClock: damageClock,
  injuryStatuses: ({ system }, body) => [
    `damage-${system.worstDamage(body?.id)}`,
    body && system.isMortallyWounded(body) && "dying",
  ],
  idleStatuses: ["stunned", "incapacitated", "full-dodge"],
  ailments: damageAilments,
  // Damage mends by the week.
  restDays: 7,
  isSoulSpent: ({ system }) => system.damageIn("celestial") === OUT,
  soulHits: () => null,
  waysToWake: () => [],
  async testInSecret({ figure, options, ...test }) {
    const { difficulties } = houseRules().diceless;
    const value = total(linesFor(figure, options));
    const against = test.against ?? difficulties[Math.floor(difficulties.length / 2)] ?? 0;
    const { success, checkDigit } = resolveMatch(value, against);
    return { success, checkDigit, how: phrase("Hearing.matched", { value, against }) };
  },
  hearing: ({ system }) => ({ kind: "match", sense: { source: "celestial", value: system.forces.celestial } }),
  building: {
    figures: STATS.map((stat) => [stat]),
    unused: ["skill"],
    paysPoints: false,
    budgets: (actor) => (isCelestial(actor) ? [balanceOf(statLedgerOf(actor))] : []),
    words: { sharing: "Builder.sharing.stats", raising: "Builder.raising.stats" },
  },
  words: { soulSpent: "Soul.losing", mayWake: "Trauma.asks" },
};
