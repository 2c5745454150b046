/** The bonds that a success offers: a host, an attuned, a Geas, and the calling in of one. */
import { phrase } from "../../models/cards/phrase.ts";
import type { Target } from "../../models/cards/target.ts";
import { type Character, characterAt, isItem } from "../../models/documents.ts";
import { houseRules } from "../../platform/settings.ts";
import { geasLevel } from "../../rules/bonds/bonds.ts";
import { timeInHost } from "../../rules/bonds/hosts.ts";
import { mayKnow } from "../characters/identity.ts";
import { natureOf } from "../characters/resonances.ts";
import { characterOf } from "../characters/targets.ts";
import type { Offer } from "../consequences/offers.ts";
import { secondsLeft, type Success } from "../consequences/success.ts";
import { hasOwnRight, owningPlayers } from "../characters/access.ts";
import { bondPhrase, bondsOf, callIn, makeBond, warnGM } from "./bonds.ts";
import { hostWarnings } from "./hosts.ts";

type Aimed = Success & { target: Target };

/** A bond is its holder's secret, and the GM's. */
const offerOf = ({ actor, target }: Aimed, type: "host" | "attuned" | "geas") => ({
  id: type,
  label: phrase(`Bond.offer.${type}`),
  done: bondPhrase("made", { type, with: target }),
  icon: "link",
  on: actor,
  secret: true,
});

const isAnotherPlayers = (host: Character, actor: Character) =>
  owningPlayers(host).some((user) => !hasOwnRight(actor, user, "OWNER"));

const isSung = ({ item }: Success) => isItem(item, "song") && item.system.key === "possession";

function hostOffer(success: Aimed): Offer {
  const { actor, user, target, checkDigit, card } = success;
  const host = characterOf(target);
  const means = isSung(success) ? "song" : natureOf(actor) === "shedite" ? "shedite" : "kyriotate";
  const passed = means === "song" ? [] : hostWarnings(actor, target, user);
  return {
    ...offerOf(success, "host"),
    icon: "ghost",
    by: isAnotherPlayers(host, actor) ? null : actor,
    // That someone is no human may be their disguise's secret, so the GM hears of it instead.
    warnings: passed.filter(({ limit }) => limit !== "human" || mayKnow(host)).map(({ text }) => text),
    async take(key, _given, { author }) {
      const whole = timeInHost(means, checkDigit, houseRules());
      const seconds = whole && secondsLeft(success, whole);
      await makeBond(actor, key, { type: "host", with: target, seconds }, card.id);
      if (!author.isGM) await warnGM(key, passed);
    },
  };
}

const attunedOffer = (success: Aimed): Offer => ({
  ...offerOf(success, "attuned"),
  take: (key) => makeBond(success.actor, key, { type: "attuned", with: success.target }, success.card.id),
});

const geasOffer = (success: Aimed): Offer => ({
  ...offerOf(success, "geas"),
  asks: "geas",
  take(key, { level = geasLevel(success.checkDigit), note = "" }) {
    const geas = { type: "geas", with: success.target, level: Number(level), note: String(note) } as const;
    return makeBond(success.actor, key, geas, success.card.id);
  },
});

/** One success calls in one Geas, so the others go once it has. */
function pullOffers({ actor, target, card }: Aimed): Offer[] {
  const isSpent = card.system.taken.some(({ state }) => state !== "withdrawn");
  return bondsOf(actor, "geas")
    .filter(({ bond }) => !isSpent && bond.with.actor === target.actor)
    .filter(({ key, bond }) => !bond.calledIn || pulledBy(actor, key) === card.id)
    .map(({ key: geas, bond: { level, note } }) => ({
      id: `pull-${geas}`,
      label: phrase(note ? "Bond.offer.pullFor" : "Bond.offer.pull", { level: level ?? 1, note }),
      done: phrase("Bond.pulled", { name: target }),
      icon: "hand-back-fist",
      on: actor,
      take: (key) => callIn(actor, key, geas, card.id),
    }));
}

/** The card that called a Geas in, which must still offer it to a referee who was cut off halfway. */
const pulledBy = ({ system }: Character, geas: string) =>
  Object.values(system.facts).find((fact) => fact.kind === "callIn" && fact.bond === geas && !fact.struck)?.source;

const BY_RESONANCE: Record<string, (success: Aimed) => Offer | Offer[]> = {
  possess: hostOffer,
  track: attunedOffer,
  need: geasOffer,
  geas: pullOffers,
};

export function bondOffers(success: Success): Offer[] {
  const { actor, target, resonance } = success;
  if (!target || target.actor === actor.uuid || !characterAt(target.actor)) return [];
  return [BY_RESONANCE[isSung(success) ? "possess" : resonance]?.({ ...success, target }) ?? []].flat();
}
