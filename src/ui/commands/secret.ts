/** The ways to a roll in secret: the party's window, a command, a link and the API. */
import { phrase } from "../../models/cards/phrase.ts";
import type { Target } from "../../models/cards/target.ts";
import { characterAt } from "../../models/documents.ts";
import { Refusal } from "../../platform/notify.ts";
import { qualified } from "../../platform/text.ts";
import { type Call, callTitle } from "../../play/calls/calls.ts";
import { mindOf } from "../../play/characters/acting.ts";
import { distinctBodies, mention } from "../../play/characters/identity.ts";
import { characterOf, onWhom } from "../../play/characters/targets.ts";
import { requireGM } from "../../play/referee/guards.ts";
import { postAll } from "../../play/referee/messages.ts";
import { ticksFor } from "../../play/rolls/modifiers.ts";
import { draftSecretReport, testInSecret } from "../../play/rolls/secret.ts";
import { modeUI } from "../mode.ts";
import { party } from "../windows/party/members.ts";
import { aimOf, callFrom, checkOptions, type Choices, CHOICES, several, type Who } from "./arguments.ts";
import { reportUnclaimable, reportUnused } from "./unused.ts";

/** The marked tokens or, with none, the players' characters. */
function usualGroup(): Target[] {
  const marked = onWhom("selected");
  return marked.length ? marked : party().flatMap((actor) => (actor.hasPlayerOwner ? mention(actor) : []));
}

/** Nothing is rolled unless everyone can roll it. */
export async function rollInSecret({ what, reason, ...call }: Call, group?: Target[]) {
  requireGM();
  const { difficulty = 0, modifier = 0, claims, fromMacro, ...idle } = call.options ?? {};
  reportUnused(idle, { fromMacro });
  const sum = (call.modifier ?? 0) + modifier + difficulty;
  const tests = distinctBodies(group ?? usualGroup()).map((target) => {
    const body = characterOf(target);
    const actor = mindOf(body);
    const figure = modeUI().figureOf(actor, what);
    const through = actor === body ? figure.through : body;
    return { actor, target, figure: { ...figure, through }, options: { modifier: sum, claims } };
  });
  if (!tests.length) throw new Refusal("Secret.nobody");
  reportUnclaimable(
    tests.flatMap(({ figure }) => ticksFor(figure)),
    { claims, fromMacro },
  );
  const results = await testInSecret(tests);
  const rolled = callTitle({ what, modifier: sum });
  const title = phrase("Secret.title", { what: reason ? qualified(rolled, reason) : rolled });
  if (results.length) await postAll([draftSecretReport(title, results, ["Secret.succeeds", "Secret.fails"])]);
  return results.map(({ target, success, checkDigit }) => ({ actor: characterAt(target.actor), success, checkDigit }));
}

export async function rollFor(what: unknown, options: Pick<Choices, "modifier" | "reason"> & { targets?: Who } = {}) {
  const { modifier, difficulty, claims, reason } = CHOICES;
  checkOptions(options, { targets: several, modifier, difficulty, claims, reason });
  const call = callFrom(what, options);
  requireGM();
  return rollInSecret(call, aimOf(options));
}
