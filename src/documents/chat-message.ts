import { characterAt, isCard } from "../models/documents.ts";
import { SYSTEM } from "../platform/system.ts";
import { maySee, nameOf } from "../play/characters/identity.ts";
import { answersSecretAttack, catchesUnseen } from "../play/rolls/blind-answers.ts";
import { playsTarget } from "../ui/cards/blow-view.ts";
import { hasDefinition } from "../ui/cards/definitions.ts";
import { drawCard, plainTextOf } from "../ui/cards/draw.ts";
import { loadPartials } from "../ui/parts/templates.ts";

/** A module's own types have its id before a dot. */
const isOurs = ({ type }: ChatMessage) => type !== "base" && !type.includes(".");

/** A message that only carries word to the referee, and has no place in the log. */
const isForRefereeOnly = (message: unknown) =>
  isCard(message, "request") || (isCard(message, "defence") && !message.isRoll);

/** Whether it is meant for this user. Others are shown that dice were rolled, and of a card with no dice, nothing. */
const isForUser = ({ whisper, isAuthor }: ChatMessage) => !whisper.length || isAuthor || whisper.includes(game.user.id);

/** A roll that would give a secret away by being made at all. No human rolls to wake from Trauma. */
const isTelling = (message: unknown) =>
  (isCard(message, "check") && message.system.purpose === "wake") ||
  answersSecretAttack(message) ||
  (isCard(message, "attack") &&
    catchesUnseen(message) &&
    !message.system.blows.some(({ target }) => playsTarget(characterAt(target.actor))));

export class InNomineMessage extends ChatMessage {
  override get visible(): boolean {
    if (!isOurs(this)) return super.visible;
    const isShown = isForUser(this) || (this.isRoll && !isTelling(this));
    return isShown && !isForRefereeOnly(this) && super.visible;
  }

  /**
   * Modules read the stored content. It is the same for everyone, so it names only the kind of card.
   * Were it not markup, core would draw the message's rolls in its place, only for the card to replace them.
   */
  protected override async _preCreate(...[data, options, user]: Parameters<ChatMessage["_preCreate"]>) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (isOurs(this) && !data.content) {
      this.updateSource({ content: `<p>${game.i18n.localize(`TYPES.ChatMessage.${this.type}`)}</p>` });
    }
    return undefined;
  }

  /** Core heads a message with this. The stored one is for players, and some users may know more. */
  override get alias(): string {
    const speaker = this.getFlag(SYSTEM, "speaker");
    return speaker && maySee(speaker) ? nameOf(speaker) : super.alias;
  }

  /** Export Chat Log writes what this user may see of a card. */
  override export(): string {
    if (!isOurs(this)) return super.export();
    const lines = this.visible && hasDefinition(this) ? plainTextOf(this) : [];
    const speaker = this.isContentVisible ? this.alias : this.author?.name;
    const time = new Date(this.timestamp ?? 0).toLocaleString(game.i18n.lang);
    return lines.length ? [`[${time}] ${speaker ?? ""}`, ...lines].join("\n") : "";
  }

  override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    // Core may draw a message's rolls, and their template uses our partials.
    await loadPartials();
    const html = await super.renderHTML(...args);
    if (this.visible && hasDefinition(this)) await drawCard(this, html);
    return html;
  }
}
