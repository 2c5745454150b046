/** Who might hear a disturbance, and whether they do. */
import { phrase } from "../../models/cards/phrase.ts";
import type { Target } from "../../models/cards/target.ts";
import { type Character, isCelestial, worldCharacters } from "../../models/documents.ts";
import { Refusal } from "../../platform/notify.ts";
import { houseRules } from "../../platform/settings.ts";
import { type Bearing, bearing, hearingLines, loudness } from "../../rules/symphony/hearing.ts";
import { owningPlayers } from "../characters/access.ts";
import { hostsOf, mindOf } from "../characters/acting.ts";
import { centreOf, yardsBetween } from "../characters/distance.ts";
import { characterIn, mention, targetIn, tokensOf } from "../characters/identity.ts";
import { mode } from "../mode.ts";
import { requireGM } from "../referee/guards.ts";
import { draftCard, postAll } from "../referee/messages.ts";
import type { Figure } from "../rolls/modifiers.ts";
import { draftSecretReport, testInSecret } from "../rolls/secret.ts";
import { clinging, requireDisturbance } from "./noise.ts";
import { isAware } from "../characters/essence.ts";

/** With null `yards` they are elsewhere, and nobody has said how far. */
export type Listener = { actor: Character; target: Target; yards: number | null; bearing: Bearing };

const mayHear = (actor: Character) => isCelestial(actor) || (isAware(actor) && !actor.system.body()?.dead);

/** A possessor is wherever its hosts are. Without a body, its own token only marks where it was. */
function bodiesOf(actor: Character): Character[] {
  const hosts = hostsOf(actor);
  return hosts.length && !actor.system.wornId ? hosts : [actor, ...hosts];
}

/** Those on the source's scene, each by their nearest token, and then everyone else in the Actors tab. */
export function listenersTo(source: Character): Listener[] {
  const placed = bodiesOf(source).flatMap(tokensOf);
  const scenes = [canvas?.scene, game.scenes.active, placed[0]?.parent];
  const scene = scenes.find((each) => placed.some(({ parent }) => parent === each));
  const measured = (scene?.tokens.contents ?? [])
    .flatMap((token) => {
      const body = characterIn(token);
      if (!body) return [];
      const hearers = [...new Set([body, mindOf(body)])].filter((each) => bodiesOf(each).includes(body));
      return placed
        .filter(({ parent }) => parent === scene)
        .flatMap((origin) => {
          const [from, to] = [centreOf(token), centreOf(origin)];
          const way = bearing(to.x - from.x, to.y - from.y);
          const yards = yardsBetween(token, origin);
          return hearers.map((actor) => ({
            actor,
            target: targetIn(actor, actor === body ? token : null),
            yards,
            bearing: way,
          }));
        });
    })
    .sort((a, b) => (a.yards ?? 0) - (b.yards ?? 0));
  const elsewhere = worldCharacters()
    .filter((actor) => !measured.some((each) => each.actor.token?.baseActor === actor))
    .sort((a, b) => Number(b.hasPlayerOwner) - Number(a.hasPlayerOwner) || a.name.localeCompare(b.name))
    .map((actor): Listener => ({ actor, target: targetIn(actor, null), yards: null, bearing: "unknown" }));
  return [...measured, ...elsewhere].filter(
    ({ actor }, index, all) =>
      actor !== source && mayHear(actor) && all.findIndex((each) => each.actor === actor) === index,
  );
}

export function hearingFigure(actor: Character, disturbance: number, yards: number): Figure {
  const { kind, sense } = mode().hearing(actor);
  return { kind, actor, base: hearingLines({ sense, disturbance, yards }, houseRules()) };
}

/** Tests everyone whose distance is known. The GMs get the figures; a player, only that their own character heard. */
export async function listenFor(source: Character, listeners: Listener[]): Promise<void> {
  requireGM();
  requireDisturbance();
  const points = clinging(source)?.points;
  if (!points) throw new Refusal("Hearing.silent", { name: mention(source) });
  const against = houseRules().disturbance.difficulty;
  const results = await testInSecret(
    listeners.flatMap(({ yards, ...listener }) =>
      yards === null ? [] : { ...listener, against, figure: hearingFigure(listener.actor, points, yards) },
    ),
  );
  if (!results.length) throw new Refusal("Hearing.nobodyNear");

  const title = phrase("Hearing.report", { name: mention(source), points });
  const whispers = results.flatMap(({ actor, bearing: way, success }) => {
    const whisper = owningPlayers(actor).map(({ id }) => id);
    const terms = { loudness: `Hearing.loudness.${loudness(points, houseRules())}`, way: `Hearing.way.${way}` };
    const text = phrase("Hearing.told", { name: mention(actor) }, terms);
    return success && whisper.length ? draftCard("notice", { text }, { whisper }) : [];
  });
  await postAll([draftSecretReport(title, results, ["Hearing.hears", "Hearing.deaf"]), ...whispers]);
}
