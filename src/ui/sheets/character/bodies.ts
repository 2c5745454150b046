/** The row of a celestial's vessels and hosts, which switches between them. */
import type { Body } from "../../../models/body.ts";
import { type Character, isCelestial } from "../../../models/documents.ts";
import { save } from "../../../models/model.ts";
import { warn } from "../../../platform/notify.ts";
import { qualified, t } from "../../../platform/text.ts";
import { isOnlyBorrowed } from "../../../play/characters/access.ts";
import { typedVictim } from "../../../play/bonds/hosts.ts";
import { chosenHost, hostsOf } from "../../../play/characters/acting.ts";
import { shownName } from "../../../play/characters/identity.ts";
import { wear } from "../../../play/belongings/vessels.ts";
import { spendEssence } from "../../../play/history/edit.ts";
import { deathClockOf } from "../../../play/injuries/dying.ts";
import { requireEssence } from "../../../play/referee/guards.ts";
import { VESSEL_CHANGE_COST } from "../../../rules/essence.ts";
import { type ButtonView, present } from "../../parts/controls.ts";
import type { Actions, Sheet } from "./part.ts";
import { phrase } from "../../../models/cards/phrase.ts";
import { formButton } from "./soul.ts";

const labelOf = (name: string, actor: Character, body: Body | undefined) =>
  body?.dead || deathClockOf(actor, body) ? qualified(name, t(body?.dead ? "Status.dead" : "Status.dying")) : name;

export function bodiesView(actor: Character, { owesForChange }: Sheet): { buttons: ButtonView[] } {
  const [hosts, chosen] = [hostsOf(actor), chosenHost(actor)];
  if (isOnlyBorrowed(actor) || (!isCelestial(actor) && !hosts.length)) return { buttons: [] };
  const { bodies, wornId } = actor.system;
  const own = (value: string, label: string) => ({
    action: "wear",
    value,
    label,
    pressed: !chosen && value === wornId,
  });
  return {
    buttons: present<ButtonView>(
      ...bodies.map((body) => own(body.id, labelOf(body.name, actor, body))),
      ...hosts.map((host) => ({
        action: "actThrough",
        value: host.uuid,
        label: labelOf(shownName(host), host, host.system.body()),
        pressed: host === chosen,
      })),
      isCelestial(actor) && (!hosts.length || bodies.length > 0) && own("", t("Sheet.noVessel")),
      formButton(actor),
      owesForChange && {
        action: "pay",
        value: "yes",
        label: t("Sheet.payForChange", { cost: VESSEL_CHANGE_COST }),
        icon: "bolt",
      },
      owesForChange && { action: "pay", value: "", label: t("Sheet.freeChange"), icon: "xmark", bare: true },
    ),
  };
}

export const bodyActions: Actions = {
  async wear(_event, { dataset: { value = "" } }) {
    const actor = this.document;
    if (actor.system.actsThrough) await save(actor, { actsThrough: "" });
    if (!isCelestial(actor) || value === actor.system.wornId) return;
    await wear(actor, value);
    const [host] = hostsOf(actor);
    if (host && typedVictim(actor)) warn("Host.onlyOne", { holder: shownName(actor), name: shownName(host) });
    if (value) this.owesForChange = true;
    await this.render();
  },
  actThrough(_event, { dataset: { value = "" } }) {
    return save(this.document, { actsThrough: value });
  },
  async pay(_event, { dataset: { value } }) {
    if (!this.owesForChange) return;
    if (value) requireEssence(this.document, VESSEL_CHANGE_COST);
    this.owesForChange = false;
    if (value)
      await spendEssence(this.document, foundry.utils.randomID(), phrase("Essence.vesselChange"), {
        essence: VESSEL_CHANGE_COST,
      });
    await this.render();
  },
};
