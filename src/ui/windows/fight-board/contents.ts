/** What the fight board shows and does. */
import { attempt, Refusal } from "../../../platform/notify.ts";
import { setting } from "../../../platform/settings.ts";
import { t } from "../../../platform/text.ts";
import { setDamage } from "../../../play/diceless/damage.ts";
import { dicelessMode } from "../../../play/diceless/diceless-mode.ts";
import { entrantIn, fightAt, findFight, participants } from "../../../play/diceless/fights.ts";
import { lastRemoval, undonePairing } from "../../../play/diceless/removals.ts";
import { type Newcomer, newFight } from "../../../play/diceless/roster.ts";
import type { Fight } from "../../../play/diceless/state.ts";
import { mode } from "../../../play/mode.ts";
import { request, type Requests } from "../../../play/referee/requests.ts";
import { isContested, otherSide, PACES } from "../../../rules/diceless/fight.ts";
import { oneOf } from "../../../rules/input.ts";
import { REALMS } from "../../../rules/vocabulary.ts";
import { confirm } from "../../dialogs/form.ts";
import { redo, undo } from "../../dialogs/revise.ts";
import { levelAfterClick } from "../../parts/damage-view.ts";
import { type Press, type PressHandlers, pressOf } from "../../parts/presses.ts";
import { TRIGGER_ANSWERS } from "../triggers/view.ts";
import { openBreakOff, openRecruits, openRename } from "./dialogs.ts";
import { fromTracker, takeDrops } from "./drops.ts";
import { fightView } from "./view.ts";
import { fightName, putBackLabel } from "./words.ts";
import { turnedTo, type FightBoard } from "./board.ts";
import { openEdge } from "./edge-dialog.ts";

/** The entrant whose own controls show. */
let picked = "";

/** With no fight to show, the board shows an empty one, which is stored when someone joins it. */
const shown = (): Fight => findFight(turnedTo.fight) ?? setting("fights").at(-1) ?? newFight("");

async function start(): Promise<string> {
  const fight = (turnedTo.fight = foundry.utils.randomID());
  await request("startFight", { fight });
  return fight;
}

const stored = async () => shown().id || start();

async function join(newcomers: Newcomer[]): Promise<void> {
  await request("joinFight", { fight: await stored(), newcomers });
}

const edit = async (change: Requests["editFight"]["change"]) => request("editFight", { fight: await stored(), change });
const at = ({ key }: Press) => ({ fight: shown().id, entrant: key });
const editEntrant = (press: Press, change: Requests["editEntrant"]["change"]) =>
  request("editEntrant", { ...at(press), change });

function participantOf({ key }: Press) {
  const who = participants(shown()).find(({ id }) => id === key);
  if (!who) throw new Refusal("Fight.notInIt");
  return who;
}

async function end(): Promise<void> {
  const fight = shown();
  const unfinished = isContested(participants(fight));
  const question = t("Fight.discardQuestion", { name: fightName(fight) });
  if (unfinished && !(await confirm("FightBoard", t("Fight.discard"), question, t("Fight.end")))) return;
  await request("endFight", { fight: fight.id });
}

export const presses: PressHandlers = {
  ...TRIGGER_ANSWERS,
  show: ({ value }) => (turnedTo.fight = value),
  start,
  end,
  async putBack({ value: id }) {
    turnedTo.fight = setting("removals").find((removal) => removal.id === id)?.fight ?? turnedTo.fight;
    await undo({ act: id });
  },
  pick: ({ key }) => (picked = picked === key ? "" : key),
  pairOff: () => request("pairOff", { fight: (turnedTo.fight = shown().id) }),
  rename: async () => openRename(fightAt(await stored())),
  realm: ({ value }) => edit({ realm: oneOf("realm", value, REALMS) }),
  tracker: () => join(fromTracker(shown())),
  recruit: ({ value }) => openRecruits(shown(), value === "0" ? 0 : 1, join),
  leave: (press) => request("leaveFight", at(press)),
  switchSide: (press) => editEntrant(press, { side: otherSide(entrantIn(shown(), press.key).side) }),
  rejoin: (press) => editEntrant(press, { fled: false }),
  essence: (press) => editEntrant(press, { essence: Math.max(0, participantOf(press).essence + Number(press.value)) }),
  addEdge: (press) => openEdge(shown(), participantOf(press)),
  removeEdge: (press) => request("removeEdge", { ...at(press), edge: press.value }),
  breakOff: (press) => openBreakOff(shown(), participantOf(press)),
  damage(press) {
    const [{ actor, target }, { realm }] = [participantOf(press), shown()];
    const level = actor.system.damageIn(realm, target.body);
    return setDamage(actor, realm, levelAfterClick(Number(press.value.split(":")[1]), level), target.body);
  },
  allow: (press) => request("answerPlea", { ...at(press), plea: press.value, allow: true }),
  refuse: (press) => request("answerPlea", { ...at(press), plea: press.value, allow: false }),
  advance({ value }) {
    const { id, played } = shown();
    if (!id) throw new Refusal("Fight.emptySide");
    return request("advanceFight", { fight: id, pace: oneOf("pace", value, PACES), from: played });
  },
  undo: ({ value }) => undo({ act: value }),
  redo: ({ value }) => redo({ act: value }),
};

const INPUTS: Record<string, (press: Press, checked: boolean) => unknown> = {
  secret: (_, secret) => edit({ secret }),
  fightsOn: (press, fightsOn) => editEntrant(press, { fightsOn }),
  claims(press, ticked) {
    const others = (entrantIn(shown(), press.key).claims ?? []).filter((claim) => claim !== press.value);
    return editEntrant(press, { claims: ticked ? [...others, press.value] : others });
  },
  exposed: (press, exposed) => editEntrant(press, { covered: !exposed }),
  ruling: (press) => editEntrant(press, { ruling: Number(press.value) < 0 ? null : Number(press.value) }),
};

export async function changed(input: HTMLInputElement, board: FightBoard): Promise<void> {
  await attempt(() => INPUTS[input.name]?.(pressOf(input), input.checked));
  // A refused change leaves an input showing what was never stored.
  await board.render({ parts: ["head", "sides"] });
}

/** A change in the world that leaves the fight as it was draws nothing, so an open list stays open. */
export function views() {
  const fight = shown();
  const removal = lastRemoval();
  const view = {
    tabs: setting("fights").map((each) => ({ id: each.id, name: fightName(each), current: each.id === fight.id })),
    removed: removal && { id: removal.id, label: putBackLabel(removal) },
    undonePairing: undonePairing()?.id,
    stored: Boolean(fight.id),
    dice: mode() !== dicelessMode,
    ...fightView(fight, picked),
  };
  return { head: view, sides: view, foot: view };
}

/** Returns what stops the listening. */
export const listen = (element: HTMLElement): (() => void) => takeDrops(element, { join, fight: shown });
