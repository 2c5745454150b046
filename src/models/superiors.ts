/** What the world's descriptions say of each Superior, and what follows for a servant. */
import { houseRules, setting } from "../platform/settings.ts";
import { t } from "../platform/text.ts";
import { attunementPrice, listedPrice } from "../rules/attunements.ts";
import { POINT_COSTS } from "../rules/budget.ts";
import type { Description } from "../rules/descriptions/descriptions.ts";
import { NO_SERVICE, type OfferedAttunement, type Service } from "../rules/descriptions/superior.ts";
import { NATURE_KEYS, NATURES } from "../rules/natures.ts";
import { isSuperior, SUPERIORS } from "../rules/superiors.ts";
import { readRite, readRites, type Rite, ritesBesides } from "../rules/symphony/rites.ts";
import { describedAs, subjectKey } from "./descriptions.ts";
import { type Character, isCelestial, type ItemOf, itemsOf } from "./documents.ts";

/** @param superior A standard Superior's key, or any name. */
export const serviceOf = (superior: string): Service =>
  (superior ? describedAs({ kind: "superior", name: superior })?.service : undefined) ?? NO_SERVICE;

/** One of the table's own is spelt as their description has it, however a sheet does. */
export const spellingOf = (superior: string): string =>
  describedAs({ kind: "superior", name: superior })?.name ?? superior;

export const describedSuperiors = (): Description[] =>
  setting("descriptions").filter(({ kind }) => kind === "superior");

const attunementKey = (name: string) => subjectKey({ kind: "attunement", name });

/** A place in some Superior's list of attunements or, with nothing `offered`, of Distinctions. */
type Listing = { service: Service; offered?: OfferedAttunement };

let index: { stored: Description[]; byKey: Map<string, Listing[]> } | undefined;

function listingsOf(name: string): Listing[] {
  const stored = setting("descriptions");
  if (index?.stored !== stored) {
    const listings = describedSuperiors().flatMap(({ service = NO_SERVICE }) => [
      ...service.attunements.map((offered) => ({ service, offered, name: offered.name })),
      ...service.distinctions.map((distinction) => ({ service, name: distinction })),
    ]);
    const byKey = new Map<string, Listing[]>();
    for (const listing of listings) {
      const key = attunementKey(listing.name);
      byKey.set(key, [...(byKey.get(key) ?? []), listing]);
    }
    index = { stored, byKey };
  }
  return index.byKey.get(attunementKey(name)) ?? [];
}

const ownListing = (name: string, { system }: Character) =>
  listingsOf(name).find(({ service }) => service === serviceOf(system.superior));

/** Whether a name is among the Distinctions of a character's own Superior. */
export function isDistinctionFor(name: string, holder: Character): boolean {
  const listing = ownListing(name, holder);
  return listing !== undefined && !listing.offered;
}

/** What a character's Superior offers. Until the table lists a standard Superior's, that is one for each Choir or Band, by name alone. */
export function attunementsFor(servant: Character): OfferedAttunement[] {
  const { superior } = servant.system;
  const { attunements } = serviceOf(superior);
  if (attunements.length || !isSuperior(superior) || !isCelestial(servant)) return attunements;
  const { side, word } = SUPERIORS[superior];
  return NATURE_KEYS.filter((nature) => NATURES[nature].side === side).map((nature) => ({
    name: t("Service.choirAttunement", { nature: t(`Nature.${nature}`), word: t(`Word.name.${word}`) }),
    nature,
  }));
}

export const offeredPrice = (servant: Character, { nature }: OfferedAttunement): number =>
  listedPrice(nature, isCelestial(servant) ? servant.system.nature : "");

/** What an attunement costs a character, by their own Superior's list or else by its name. */
export function priceFor(name: string, holder: Character | undefined): number {
  const offered = holder && ownListing(name, holder)?.offered;
  if (offered) return offeredPrice(holder, offered);
  const isAnothers = listingsOf(name).length > 0;
  return isAnothers || !isCelestial(holder) ? POINT_COSTS.attunement : attunementPrice(name, holder.system);
}

/** The attunement or Distinction of this name that a character has. */
export function heldAs(actor: Character, name: string): ItemOf<"attunement"> | undefined {
  const key = attunementKey(name);
  return itemsOf(actor, "attunement").find((item) => attunementKey(item.name) === key);
}

/** The Distinctions that are only names on a sheet. */
export const typedDistinctions = (actor: Character): string[] =>
  isCelestial(actor) ? actor.system.distinction.split(/[,;]/).flatMap((name) => name.trim() || []) : [];

export const ownRites = (actor: Character): Rite[] =>
  isCelestial(actor) ? readRites(actor.system.rites, houseRules()) : [];

/** The Superior's Rites, but for any that the character's own sheet has. */
export const inheritedRites = (actor: Character): Rite[] =>
  ritesBesides(
    ownRites(actor),
    serviceOf(actor.system.superior).rites.map((line) => readRite(line, houseRules())),
  );
