/** Undoing and redoing a step. Both are safe to repeat, so the next referee finishes one that is cut off. */
import { save } from "../../models/model.ts";
import { setting } from "../../platform/settings.ts";
import type { ActRecord } from "../history/acts.ts";
import { cardsAbout } from "../referee/messages.ts";
import { amendRemoved, storeFight } from "./fights.ts";
import type { Entrant, Fight, FightStep } from "./state.ts";
import { undoForTriggers } from "./triggers.ts";

/** The Essence set aside for a step, and the GM's ruling on it, are for the next step again once it is undone. */
function withPlans(entrant: Entrant, step: FightStep, undone: boolean): Entrant {
  const { essence, ruling } = step.plans[entrant.id] ?? { essence: 0, ruling: null };
  if (undone) return { ...entrant, essence: entrant.essence || essence, ruling: entrant.ruling ?? ruling };
  return {
    ...entrant,
    essence: entrant.essence === essence ? 0 : entrant.essence,
    ruling: entrant.ruling === ruling ? null : entrant.ruling,
  };
}

function withStep(fight: Fight, step: FightStep, undone: boolean): Fight {
  const index = fight.steps.indexOf(step);
  const isLatest = fight.steps.slice(index + 1).every((later) => later.undone);
  const entrants = isLatest ? fight.entrants.map((entrant) => withPlans(entrant, step, undone)) : fight.entrants;
  return { ...fight, entrants, steps: fight.steps.with(index, { ...step, undone }) };
}

const fightOf = (id: string) => setting("fights").find(({ steps }) => steps.some((step) => step.id === id));

/** What follows a step's facts when they are struck out or restored. */
async function followStep(id: string, undone: boolean): Promise<void> {
  await undoForTriggers([id], undone);
  for (const card of cardsAbout("fight", id)) if (card.system.undone !== undone) await save(card, { undone });
  const withThisStep = (fight: Fight) => {
    const step = fight.steps.find((each) => each.id === id && each.undone !== undone);
    return step ? withStep(fight, step, undone) : fight;
  };
  const fight = fightOf(id);
  if (fight && withThisStep(fight) !== fight) await storeFight(withThisStep(fight));
  await amendRemoved(withThisStep);
}

/** The step's fight may have ended, and its card may be gone. */
export function stepAct(id: string): ActRecord | undefined {
  const fights = [
    ...setting("fights"),
    ...setting("removals").flatMap((removal) =>
      "ended" in removal ? removal.ended : "parted" in removal ? removal.parted : [],
    ),
  ];
  const [step, cards] = [fights.flatMap(({ steps }) => steps).find((each) => each.id === id), cardsAbout("fight", id)];
  if (!step && !cards.length) return undefined;
  const fighters =
    step?.changes.map(({ target }) => target) ?? cards.flatMap(({ system }) => system.sights.map(({ who }) => who));
  return { on: fighters.map(({ actor }) => actor), strike: ({ struck }) => followStep(id, struck) };
}
