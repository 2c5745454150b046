import { asCharacter, type Celestial, type Character, isCelestial } from "../models/documents.ts";
import { itemIn } from "../models/relics.ts";
import { STORED_AT } from "../platform/effects.ts";
import { attempt } from "../platform/notify.ts";
import { iconPath } from "../platform/system.ts";
import { t } from "../platform/text.ts";
import { rollDataOf } from "../play/attacks/initiative.ts";
import { hasOwnRight, isLent, owningPlayers } from "../play/characters/access.ts";
import { linkTokens } from "../play/characters/linking.ts";
import { changeOfPortrait, followNature } from "../play/characters/nature.ts";
import { giveSight, isForPlayers } from "../play/characters/sight.ts";
import { needsAlias, takesFirstName } from "../play/characters/true-names.ts";
import { flip, isSwitch } from "../play/statuses/statuses.ts";

/** An update's options reach `_onUpdate`, where the old values are gone. */
type Remembering = { inNomineBorrowed?: Record<string, boolean> };

const STARTING_VESSEL_LEVEL = 2;

/** Those that no player owned when this client last asked to update them. */
const wasNPC = new WeakSet<Actor>();

/** A celestial or a player's character is somebody; any other human is often a kind of person, of whom a scene may want several. */
const tokenDefaults = (actor: Character) => ({
  actorLink: isCelestial(actor) || isForPlayers(actor),
  disposition: CONST.TOKEN_DISPOSITIONS.NEUTRAL,
  displayName: CONST.TOKEN_DISPLAY_MODES.HOVER,
  displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
});

function firstVessel({ system: { borrowsHosts: borrowed } }: Celestial) {
  const _id = foundry.utils.randomID();
  const system = { level: STARTING_VESSEL_LEVEL, ownLook: true, borrowed };
  return {
    items: [{ _id, type: "vessel", name: t("Sheet.firstVessel"), img: iconPath("vessel"), system }],
    system: { worn: _id },
  };
}

export class InNomineActor extends Actor {
  static override getDefaultArtwork(data: Actor.CreateData) {
    if (data.type !== "celestial" && data.type !== "human") return super.getDefaultArtwork(data);
    // On the board, a celestial in a vessel looks like anybody else.
    return { img: iconPath(data.type), texture: { src: iconPath("human") } };
  }

  /** A possessed NPC is still an NPC, to core and to us. */
  override get hasPlayerOwner(): boolean {
    return isLent(this) ? owningPlayers(this).length > 0 : super.hasPlayerOwner;
  }

  /** The Actors tab would give a host's true name away to its possessor. */
  override get visible(): boolean {
    return super.visible && hasOwnRight(this, game.user, "LIMITED");
  }

  protected override async _preCreate(...[data, options, user]: Parameters<Actor["_preCreate"]>) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const actor = asCharacter(this);
    if (!actor) return undefined;
    const given = (path: string) => foundry.utils.hasProperty(data, path);
    const unset = Object.entries(tokenDefaults(actor)).filter(([key]) => !given(`prototypeToken.${key}`));
    const changes: object[] = [{ prototypeToken: Object.fromEntries(unset) }];
    if (!given("prototypeToken.name") && needsAlias(actor))
      changes.push({ prototypeToken: { name: t("Card.nameless") } });
    // A copy of an NPC comes with its sight off, and a player who makes a character owns it only once it is stored.
    if (isForPlayers(actor) || !game.user.isGM) changes.push({ prototypeToken: { sight: { enabled: true } } });
    if (isCelestial(actor) && !actor.items.size && !given("system.worn")) changes.push(firstVessel(actor));
    if (isCelestial(actor)) changes.push(changeOfPortrait(actor));
    for (const change of changes) this.updateSource(change);
    return undefined;
  }

  /** A stored character stands still: whenever it comes back, its clocks have the time left that they have now. */
  override toCompendium(...args: Parameters<Actor["toCompendium"]>) {
    const data = super.toCompendium(...args);
    if (this.pack) return data as never;
    const { historyField, ownHistory } = asCharacter(this)?.system ?? {};
    if (ownHistory?.start)
      foundry.utils.mergeObject(data, { [`system.${historyField}`]: { world: "", at: game.time.worldTime } });
    for (const effect of [data, ...(data.items ?? [])].flatMap(({ effects }) => effects ?? []))
      foundry.utils.setProperty(effect, STORED_AT, game.time.worldTime);
    return data as never;
  }

  /** The Song in a relic is found by its UUID, as a stored item is. */
  override getEmbeddedDocument(...[name, id, options]: Parameters<Actor["getEmbeddedDocument"]>) {
    const actor = asCharacter(this);
    const found = name === "Item" && actor ? itemIn(actor, id) : undefined;
    return (found ?? super.getEmbeddedDocument(name, id, options)) as never;
  }

  override getRollData() {
    const actor = asCharacter(this);
    return { ...super.getRollData(), ...(actor && rollDataOf(actor)) };
  }

  /** Our icons follow records, so the token HUD and the combat tracker write the record instead. */
  override async toggleStatusEffect(...[id, options]: Parameters<Actor["toggleStatusEffect"]>) {
    const actor = asCharacter(this);
    return actor && isSwitch(id)
      ? flip(actor, id, options?.active ?? undefined)
      : super.toggleStatusEffect(id, options);
  }

  protected override _preUpdate(...[changes, options, user]: Parameters<Actor["_preUpdate"]>) {
    if (!isForPlayers(this)) wasNPC.add(this);
    const actor = asCharacter(this);
    if (isCelestial(actor)) {
      ((options as Remembering).inNomineBorrowed ??= {})[actor.id] = actor.system.borrowsHosts;
    }
    if (actor && !actor.isToken && typeof changes.name === "string" && takesFirstName(actor, changes.name))
      foundry.utils.mergeObject(changes, { prototypeToken: { name: changes.name } }, { overwrite: false });
    return super._preUpdate(changes, options, user);
  }

  protected override _onUpdate(...[changed, options, userId]: Parameters<Actor["_onUpdate"]>): void {
    super._onUpdate(changed, options, userId);
    const actor = asCharacter(this);
    const isRemade = ["nature", "side"].some((key) => foundry.utils.hasProperty(changed, `system.${key}`));
    if (isRemade && isCelestial(actor) && userId === game.user.id)
      void attempt(() => followNature(actor, (options as Remembering).inNomineBorrowed?.[actor.id]));
    if (!actor || !isForPlayers(actor) || !wasNPC.delete(this) || userId !== game.user.id) return;
    if (actor.pack) return;
    void attempt(async () => {
      await giveSight(actor);
      if (!actor.isToken) await linkTokens(actor);
    });
  }
}
