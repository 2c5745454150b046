/** The referee's side of moving a fight on. */
import { characterAt } from "../../models/documents.ts";
import { allowedBy } from "../../platform/hooks.ts";
import { Refusal } from "../../platform/notify.ts";
import { houseRules } from "../../platform/settings.ts";
import { OUT } from "../../rules/diceless/damage.ts";
import {
  balance,
  breakOff,
  countedEdges,
  isContested,
  otherSide,
  type Pace,
  PACES,
  playStep,
  playSteps,
  standing,
  statsUsedIn,
} from "../../rules/diceless/fight.ts";
import { type Stat, STATS } from "../../rules/diceless/stats.ts";
import { oneOf } from "../../rules/input.ts";
import { requireDiceless, requireReadable } from "../referee/guards.ts";
import { forGM, type RequestContext } from "../referee/requests.ts";
import { finishSteps, happeningsIn } from "./apply-step.ts";
import {
  essenceDue,
  fightAt,
  lastStep,
  nextStepId,
  obstacle,
  type Participant,
  participants,
  storeFight,
} from "./fights.ts";
import { isOpen } from "./plea-notices.ts";
import type { EntrantAt } from "./roster.ts";
import type { Entrant, Fight, FightStep } from "./state.ts";
import { fireTriggers, firingsOn, holdsOn } from "./triggers.ts";

/** `from` is the fight's `played` as the GM saw it, so that a second click plays no more. */
type AdvanceFightRequest = { fight: string; pace: Pace; from: number };

/** `granted` is the GM's word that it simply works. */
type BreakOffRequest = EntrantAt & { stat: Stat; from: number; granted?: boolean };

type Plan = Pick<FightStep, "changes" | "card" | "run"> & {
  /** Whoever tries to break off. If they get away, no blows are struck. */
  runner?: { id: string; fled: boolean };
};

const isHeld = (fight: string) => firingsOn(fight).some(({ answer }) => answer === "waiting");

/** What the next step would do. */
function planStep(fight: Fight): Plan {
  const before = participants(fight);
  const after = playStep(before, houseRules());
  const changes = before
    .map((who, index): FightStep["changes"][number] => {
      const { target, side, level: from } = who;
      const fights = from < OUT;
      const to = after[index]?.level ?? from;
      return {
        target,
        side,
        from,
        to,
        ...(who.ruling !== null && { ruled: true as const }),
        essence: fights ? essenceDue(who, fight.realm) : 0,
        used: fights ? statsUsedIn(fight.realm) : [],
      };
    })
    .filter(({ from, to, used }) => used.length || to !== from);
  const sights = changes
    .filter(({ from, to }) => to !== from)
    .map(({ target, from, to }) => ({
      who: target,
      what: to > from ? ("hurt" as const) : ("eased" as const),
      level: to,
    }));
  const tied = balance(before).ahead === null && !sights.length;
  return { changes, card: { sights, outcome: !isContested(after) ? "over" : tied ? "tied" : "goesOn" } };
}

/** An entrant once a step has been recorded. Their open requests lapse when they or the fight can go no further. */
function afterStep(entrant: Entrant, { id, realm }: FightStep, { changes, card, runner }: Plan): Entrant {
  const change = changes.find(({ target }) => target.actor === entrant.target.actor);
  const runs = runner?.id === entrant.id;
  const fought = change && !runner?.fled;
  const done = card.outcome === "over" || change?.to === OUT || (runs && runner.fled);
  const charged = fought ? countedEdges(entrant.edges, realm).filter(({ price }) => price) : [];
  return {
    ...entrant,
    ...(fought && { essence: 0, ruling: null }),
    fledIn: runs && runner.fled ? [...entrant.fledIn, id] : entrant.fledIn,
    edges: entrant.edges.map((edge) =>
      charged.includes(edge) && edge.cost ? { ...edge, paidIn: [...edge.paidIn, id] } : edge,
    ),
    pleas: entrant.pleas.map((plea) => {
      const granted = runs && plea.wants === "breakOff" && isOpen(plea);
      if (plea.closed || !(granted || done || (fought && !isOpen(plea)))) return plea;
      const answer = granted ? "allowed" : isOpen(plea) ? "waiting" : plea.answer;
      return { ...plea, answer, closedIn: [...plea.closedIn, id] };
    }),
  };
}

/** Plays a plan, unless an Intervention or a hook comes first, and says whether it did. */
async function play(fight: Fight, plan: Plan): Promise<boolean> {
  const { realm, sprungIn } = fight;
  const { changes, card, run } = plan;
  const id = nextStepId(fight);
  for (const actor of changes.flatMap(({ target }) => characterAt(target.actor) ?? [])) requireReadable(actor);
  if (!allowedBy("preFightStep", { fight: fight.id, realm, changes })) return false;
  await fireTriggers(id, happeningsIn({ changes, realm }), fight.id);
  if (isHeld(fight.id)) return false;
  if (holdsOn(fight.id).length) throw new Refusal("Trigger.answerFirst");

  const planned = plan.runner?.fled ? [] : fight.entrants.filter(({ essence, ruling }) => essence || ruling !== null);
  const step: FightStep = {
    id,
    number: (lastStep(fight)?.number ?? fight.played - fight.steps.length) + 1,
    realm,
    changes,
    plans: Object.fromEntries(planned.map(({ id: who, essence, ruling }) => [who, { essence, ruling }])),
    card,
    run,
    applied: false,
    undone: false,
  };
  await storeFight({
    ...fight,
    sprungIn: sprungIn && [...sprungIn, id],
    entrants: fight.entrants.map((entrant) => afterStep(entrant, step, plan)),
    steps: [...fight.steps, step],
    played: fight.played + 1,
  });
  await finishSteps();
  return true;
}

/** The fight, ready for its next step, or undefined if it has moved on since the GM looked. */
async function readyFight(id: string, from: number): Promise<Fight | undefined> {
  requireDiceless();
  await finishSteps();
  const fight = fightAt(id);
  if (fight.played !== from) return undefined;
  const refusal = isHeld(id) ? new Refusal("Trigger.answerFirst") : obstacle(fight);
  if (refusal) throw refusal;
  return fight;
}

async function advanceFight({ fight: id, pace, from }: AdvanceFightRequest, { id: request }: RequestContext) {
  requireDiceless();
  const { steps, played } = fightAt(id);
  // The last referee may have played some of this request's steps.
  const begun = steps.find(({ run }) => run?.request === request)?.run;
  if (begun && played >= begun.until) return finishSteps();
  let fight = await readyFight(id, begun ? played : from);
  if (!fight) return;
  const count = playSteps(participants(fight), oneOf("pace", pace, PACES), houseRules()).length;
  const run = begun ?? { request, until: from + count };
  while (fight && fight.played < run.until && (await play(fight, { ...planStep(fight), run })))
    fight = obstacle(fightAt(id)) ? undefined : fightAt(id);
}

/** Someone's value in a stat against the best of those standing in their way. */
export function breakOffMatch(present: Participant[], who: Participant, stat: Stat) {
  const result = breakOff(
    who.stats[stat],
    standing(present, otherSide(who.side)).map(({ stats }) => stats[stat]),
  );
  return { ...result, value: who.stats[stat], against: who.stats[stat] - result.margin };
}

export async function tryToBreakOff({ fight: id, entrant, stat, from, granted }: BreakOffRequest): Promise<void> {
  const fight = await readyFight(id, from);
  if (!fight) return;
  const present = participants(fight);
  const who = present.find((each) => each.id === entrant && each.level < OUT);
  if (!who) throw new Refusal("Fight.notInIt");
  const { target, side, level } = who;
  const fled = granted || breakOffMatch(present, who, oneOf("stat", stat, STATS)).success;
  const sight = { who: target, what: fled ? ("fled" as const) : ("caught" as const), level };
  const runner = { id: entrant, fled };
  if (fled) {
    const outcome = isContested(present.filter((each) => each !== who)) ? "goesOn" : "over";
    const changes = [{ target, side, from: level, to: level, essence: 0, used: [stat] }];
    await play(fight, { changes, card: { sights: [sight], outcome }, runner });
    return;
  }
  const { changes, card } = planStep(fight);
  const used = changes.find((change) => change.target.actor === target.actor)?.used;
  if (!used?.includes(stat)) used?.push(stat);
  await play(fight, { changes, card: { ...card, sights: [sight, ...card.sights] }, runner });
}

export const stepRequests = {
  advanceFight: forGM(advanceFight),
  breakOff: forGM(tryToBreakOff),
};
