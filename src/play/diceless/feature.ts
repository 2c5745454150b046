import { announce } from "../../platform/hooks.ts";
import { SYSTEM } from "../../platform/system.ts";
import type { Feature } from "../feature.ts";
import { mode } from "../mode.ts";
import { asReferee } from "../referee/referee.ts";
import { finishSteps } from "./apply-step.ts";
import { damageRequests } from "./damage.ts";
import { dicelessMode } from "./diceless-mode.ts";
import { mortalRequests, watchClocks } from "./dying.ts";
import { followHistory } from "./follow-history.ts";
import { pairingAct, pairingRequests } from "./pairing.ts";
import { pleaAct, pleaRequests } from "./pleas.ts";
import { removalAct } from "./removals.ts";
import { rosterRequests } from "./roster.ts";
import { matchRequests, workOnMatch } from "./settle-match.ts";
import { stepRequests } from "./steps.ts";
import { watchEveryonesTolerance, watchTolerance } from "./tolerance.ts";
import { triggerAct, triggerRequests } from "./triggers.ts";
import { answerAct, matchAct, refundDeleted, watchOpenMatches } from "./undo-match.ts";
import { stepAct } from "./undo-step.ts";

const onChange = () => announce("diceless", {});

const requests = {
  ...damageRequests,
  ...mortalRequests,
  ...pairingRequests,
  ...pleaRequests,
  ...rosterRequests,
  ...matchRequests,
  ...stepRequests,
  ...triggerRequests,
};

/** Play without dice: matches, fights and triggers. */
export const diceless: Feature<typeof requests> = {
  mode: dicelessMode,
  settings: {
    modeAsked: { default: false },
    fights: { default: [], onChange },
    removals: { default: [], onChange },
    triggers: { default: [], onChange },
    deletedTriggers: { default: [], onChange },
    openMatches: { default: [] },
    pastTolerance: { default: [] },
  },
  requests,
  cards: { match: workOnMatch },
  async tend(actor) {
    if (mode() !== dicelessMode) return;
    await followHistory(actor);
    await watchClocks(actor);
    await watchTolerance(actor);
  },
  wakesAt: ({ system }) => Object.values(system.condition.damage.corporeal).map(({ deadline }) => deadline),
  act: (key) =>
    stepAct(key) ??
    matchAct(key) ??
    answerAct(key) ??
    pleaAct(key) ??
    triggerAct(key) ??
    removalAct(key) ??
    pairingAct(key),
  async catchUp() {
    await finishSteps();
    await refundDeleted();
  },
  init() {
    watchOpenMatches();
    for (const hook of ["createSetting", "updateSetting"] as const)
      Hooks.on(hook, ({ key }: { key: string }) => {
        if (key === `${SYSTEM}.descriptions` && mode() === dicelessMode) asReferee(watchEveryonesTolerance);
      });
  },
};
