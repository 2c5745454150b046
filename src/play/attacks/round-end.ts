/** A round's end moves time on, and effects end with it. So an attack that would end a round waits for that round's answers. */
import { characterAt, isCard } from "../../models/documents.ts";
import { attempt, inform } from "../../platform/notify.ts";
import { owesWill } from "../../rules/history/condition.ts";
import { postedAt } from "../referee/messages.ts";
import { type AttackCard, stageOf, stands, woundKey } from "./blows.ts";
import { combatantOf } from "./foes.ts";

/** NPCs answer within this time, and a wait for them needs no explaining. */
const UNNOTICED_MS = 1500;

const isOpenIn = (combat: Combat, card: AttackCard) =>
  card.system.blows.some((blow, index) => {
    if (combatantOf(blow.target)?.parent !== combat) return false;
    if (["awaiting", "due"].includes(stageOf(card, blow))) return true;
    const body = characterAt(blow.target.actor)?.system.body(blow.target.body);
    const key = woundKey(card, blow, index);
    return body?.dead === false && body.wounds.some((wound) => wound.key === key && owesWill(wound));
  });

/** Whether a blow that was struck at this world time, and that this user can see, still needs a dodge or a Will roll. */
export function awaitsAnswers(combat: Combat): boolean {
  const messages: unknown[] = game.messages.contents;
  for (const card of messages.toReversed()) {
    if (!isCard(card, "attack")) continue;
    if (postedAt(card) !== game.time.worldTime) break;
    if (card.isContentVisible && stands(card) && isOpenIn(combat, card)) return true;
  }
  return false;
}

/** Calls `then` when the answers are in, unless someone has moved the tracker or ended the combat by then. */
export function onceAnswered(combat: Combat, then: () => Promise<void>): void {
  const { round, turn } = combat;
  const hooks = ["updateChatMessage", "deleteChatMessage", "updateActor", "updateCombat", "deleteCombat"] as const;
  const telling = setTimeout(() => inform("Waiting.roundEnds"), UNNOTICED_MS);
  function look(): void {
    const hasMoved = !game.combats.has(combat.id ?? "") || combat.round !== round || combat.turn !== turn;
    if (!hasMoved && awaitsAnswers(combat)) return;
    clearTimeout(telling);
    for (const hook of hooks) Hooks.off(hook, look);
    if (!hasMoved) void attempt(then);
  }
  for (const hook of hooks) Hooks.on(hook, look);
}
