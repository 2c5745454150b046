import { setting } from "../../platform/settings.ts";
import { phrase } from "../../models/cards/phrase.ts";
import { crossedBoxes, healthBar } from "../../rules/track.ts";
import { REALM_CHARACTERISTICS, REALMS, TIERS } from "../../rules/vocabulary.ts";
import { dealHarm } from "../attacks/harm.ts";
import { initiativeByHouseRule } from "../attacks/initiative.ts";
import { woundAilments } from "../care/rest.ts";
import { mindOf } from "../characters/acting.ts";
import { budgetOf } from "../characters/budget.ts";
import { rollD666, termsFor } from "../rolls/rolls.ts";
import type { Mode } from "../mode.ts";
import { woundClock } from "./mortal-wounds.ts";

export const diceMode: Mode = {
  name: "dice",
  rollsDissonance: true,
  harm: dealHarm,
  orderOfAction: (actor) => (actor ? initiativeByHouseRule(actor) : null),
  health(system, body) {
    if (system.isInForm(body?.id)) return system.hitsLeft("soul");
    return body ? healthBar(body) : { value: 0, max: 0 };
  },
  answersByItself: (actor) => setting("npcsAnswer") && !mindOf(actor).hasPlayerOwner,
  fallsOnSeveral: () => true,
  deathClock: (_actor, body) => woundClock(body),
  injuryStatuses: ({ system }, body) => [
    body && TIERS.findLast((tier) => crossedBoxes(body).crossed[tier]),
    body?.dying && "dying",
    system.shockOf(body, game.time.worldTime),
    system.isFullDodging(game.time.worldTime) && "full-dodge",
  ],
  idleStatuses: [],
  ailments: woundAilments,
  restDays: 1,
  isSoulSpent: ({ system }) => system.condition.lostHits.soul > 0 && !system.hitsLeft("soul").value,
  soulHits: ({ system }) => system.hitsLeft("soul").max,
  waysToWake: (actor) => [{ label: "Trauma.roll", action: "rollToWake", data: { actor } }],
  async testInSecret({ actor, figure, options = {} }) {
    // The dice go in no message, where even a private roll would show the players that something was rolled.
    const [roll] = await rollD666(actor, "check", [termsFor(figure, options)], { mode: "blind" });
    if (!roll) return undefined;
    const [{ success, checkDigit, intervention }, [first, second, third]] = [roll.check, roll.faces];
    const values = { first, second, third, target: roll.targetNumber };
    const how = intervention
      ? phrase("Hearing.intervention", values, { intervention: `Roll.${intervention}` })
      : phrase("Hearing.rolled", values);
    return { success, checkDigit, how };
  },
  hearing: ({ system }) => ({
    kind: "check",
    sense: { source: "perception", value: system.characteristics.perception },
  }),
  building: {
    figures: REALMS.map((realm) => [realm, ...REALM_CHARACTERISTICS[realm]]),
    unused: [],
    paysPoints: true,
    budgets(actor) {
      const { forces, characteristics, points } = budgetOf(actor);
      return [forces, ...Object.values(characteristics), points];
    },
    words: { sharing: "Builder.sharing.forces", raising: "Builder.raising.forces" },
  },
  words: { soulSpent: "Soul.spent", mayWake: "Trauma.due" },
};
