/** Who is in the fight that is being tried. It lives in this tab alone, and nothing of it is stored. */
import type { Target } from "../../../models/cards/target.ts";
import { type Character, characterAt } from "../../../models/documents.ts";
import { Refusal } from "../../../platform/notify.ts";
import { qualified } from "../../../platform/text.ts";
import type { AttackItem } from "../../../play/attacks/attack.ts";
import { mindOf } from "../../../play/characters/acting.ts";
import { distinctBodies, nameOf, targetOf, tokenOf } from "../../../play/characters/identity.ts";
import { characterOf, selected, withinReach } from "../../../play/characters/targets.ts";
import { FIGHT_SIDES, type FightSide } from "../../../rules/diceless/fight.ts";
import { SIMULATION_LIMITS } from "../../../rules/simulation/simulation.ts";
import { party } from "../party/members.ts";
import { sided } from "../side-drops.ts";

export interface Entry {
  key: string;
  target: Target;
  side: FightSide;
  /** A character from a compendium, whom a UUID would not find at once. */
  packed?: Character;
  /** What the GM has put in their hands. Null is nothing, and with none they use what they usually would. */
  arm?: AttackItem | null;
}

export type Arrival = Omit<Entry, "key">;

/** An entry as its character is now. */
export type Member = Entry & { actor: Character; name: string };

/** The party's bodies on this scene or, with none of them here, all of the party. */
function partyAtHand(): Target[] {
  const members = party();
  const here = withinReach().filter((target) => {
    const mind = mindOf(characterOf(target));
    return mind.hasPlayerOwner || members.includes(mind);
  });
  const once = distinctBodies(here);
  return once.length ? once : members.map((actor) => targetOf(actor));
}

/** With only their enemies selected, the party is who they fight. */
export function chosenTokens(): Arrival[] {
  const chosen = selected().map(sided);
  if (!chosen.length || chosen.some(({ side }) => side === 0)) return chosen;
  return [...partyAtHand().map((target): Arrival => ({ target, side: 0 })), ...chosen];
}

const actorOf = ({ packed, target }: Entry) => packed ?? characterAt(target.actor);

export class Lineup {
  #entries: Entry[] = [];

  #set(entries: Entry[]): void {
    const max = SIMULATION_LIMITS.fighters;
    const existing = entries.filter(actorOf);
    if (FIGHT_SIDES.some((side) => existing.filter((entry) => entry.side === side).length > max))
      throw new Refusal("TryFight.tooMany", { max });
    this.#entries = existing;
  }

  #keyed = (arrival: Arrival): Entry => ({ ...arrival, key: foundry.utils.randomID() });

  replace(arrivals: Arrival[]): void {
    this.#set(arrivals.map(this.#keyed));
  }

  add(arrivals: Arrival[]): void {
    this.#set([...this.#entries, ...arrivals.map(this.#keyed)]);
  }

  /** Puts whatever `change` gives in an entry's place. */
  change(key: string, change: (entry: Entry) => Entry[]): void {
    this.#set(this.#entries.flatMap((entry) => (entry.key === key ? change(entry) : entry)));
  }

  copy(key: string): void {
    this.change(key, (entry) => [entry, this.#keyed(entry)]);
  }

  /** Those who still exist. A second of the same name is numbered. */
  members(): Member[] {
    const members = this.#entries.flatMap((entry) => {
      const actor = actorOf(entry);
      if (!actor) return [];
      const target = targetOf(actor, tokenOf(entry.target));
      return { ...entry, target, actor, name: nameOf(target) };
    });
    return members.map((member) => {
      const number = members.filter(({ name }) => name === member.name).indexOf(member) + 1;
      return number > 1 ? { ...member, name: qualified(member.name, String(number)) } : member;
    });
  }
}
