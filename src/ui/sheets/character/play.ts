import { MAX_CHARACTERISTIC, MAX_FORCES } from "../../../models/character.ts";
import { translate } from "../../../models/cards/phrase.ts";
import { type Celestial, type Character, isCelestial } from "../../../models/documents.ts";
import { save } from "../../../models/model.ts";
import { houseRules } from "../../../platform/settings.ts";
import { templatePath } from "../../../platform/system.ts";
import { t } from "../../../platform/text.ts";
import { armedWith, type AttackItem, type AttackSource, isAttackItem, unarmed } from "../../../play/attacks/attack.ts";
import { enqueue } from "../../../play/referee/referee.ts";
import { type Rollable, rollableResonance } from "../../../play/rolls/checks.ts";
import { hitsOf } from "../../../play/injuries/hits.ts";
import { dodgeLinesOf } from "../../../play/attacks/victim.ts";
import { resonancesOf } from "../../../play/characters/resonances.ts";
import { chosenHost } from "../../../play/characters/acting.ts";
import { attackModifiers } from "../../../rules/attack.ts";
import { REALM_HITS } from "../../../rules/hits.ts";
import { resonanceCharacteristic } from "../../../rules/targets.ts";
import { type Realm, REALM_CHARACTERISTICS, REALMS, total } from "../../../rules/vocabulary.ts";
import { present } from "../../parts/controls.ts";
import { useNamed } from "../../commands/use.ts";
import { raisedView } from "../../parts/effect-view.ts";
import { natureName } from "../../parts/epithets.ts";
import { resonanceOpener } from "../descriptions.ts";
import { weaponDetails } from "./belongings.ts";
import { playRow, sortedItems } from "./item-list.ts";
import { overview, powerLists } from "./overview.ts";
import type { Actions, Part, Setters, Sheet } from "./part.ts";
import { skillDetails } from "./skills.ts";

const hitsView = (actor: Character, kind: "mind" | "soul") => ({
  kind,
  label: t(`Hits.${kind}`),
  ...hitsOf(actor)[kind],
  buttons: [
    { action: "stepHits", value: `${kind}-`, label: t(`Sheet.lose.${kind}`), icon: "minus", bare: true },
    { action: "stepHits", value: `${kind}+`, label: t(`Sheet.regain.${kind}`), icon: "plus", bare: true },
  ],
});

export function realmView(actor: Character, realm: Realm) {
  const { forces, characteristics } = actor.system._source;
  const kind = realm === "corporeal" ? undefined : REALM_HITS[realm];
  return {
    realm,
    label: t(`Realm.${realm}`),
    forces: {
      value: forces[realm],
      max: MAX_FORCES,
      label: t(`Modifier.${realm}`),
      raised: raisedView(actor, realm, forces[realm]),
    },
    characteristics: REALM_CHARACTERISTICS[realm].map((key) => ({
      key,
      label: t(`Characteristic.${key}`),
      value: characteristics[key],
      max: MAX_CHARACTERISTIC,
      raised: raisedView(actor, key, characteristics[key]),
    })),
    hits: kind && hitsView(actor, kind),
    dodge: total(dodgeLinesOf(actor, realm)),
  };
}

const ORDINARY_BODY = { size: "average", build: "average", armor: 0, solidity: 0 } as const;

/** What a first shot at an ordinary body is rolled against, the weapon's Accuracy included. */
export const attackTarget = ({ lines, realm, profile }: AttackSource): number =>
  total(lines) +
  (realm === "corporeal" ? attackModifiers({ weapon: profile, victim: ORDINARY_BODY }, houseRules()).target : 0);

export const rollRow = (
  roll: string,
  { title, img }: Pick<Rollable, "title" | "img">,
  detail: string,
  target?: number,
) => ({
  roll,
  action: "roll",
  name: translate(title),
  img,
  detail,
  rolls: target !== undefined,
  target,
});

const attackRow = (roll: string, means: AttackSource, detail: string) =>
  rollRow(roll, means, detail, attackTarget(means));

const readyWeapons = (actor: Character) => sortedItems(actor, "weapon").filter(({ system }) => system.equipped);

function attackRows(actor: Character, ready: AttackItem[]) {
  const host = chosenHost(actor);
  return [
    ...(host ? readyWeapons(host) : []).map((item) =>
      attackRow(item.uuid, armedWith(actor, item), present(t("Host.weapon"), ...weaponDetails(item)).join(" · ")),
    ),
    ...ready.map((item) =>
      playRow(item, { details: weaponDetails(item), target: attackTarget(armedWith(actor, item)) }),
    ),
    ...REALMS.filter((realm) => realm === "corporeal" || isCelestial(actor)).map((realm) =>
      attackRow(`unarmed:${realm}`, unarmed(actor, realm), t(`Attack.bareHint.${realm}`)),
    ),
  ];
}

function resonanceRow(actor: Celestial) {
  const resonance = rollableResonance(actor);
  const { nature, side } = actor.system;
  const uses = resonancesOf(actor).map((use) => t(`Resonance.${use}`));
  const detail = [...uses, t(`Characteristic.${resonanceCharacteristic(nature, side)}`)].join(" · ");
  return {
    ...rollRow("resonance", resonance, detail, total(resonance.lines)),
    opener: resonanceOpener(actor),
  };
}

export function rollLists(actor: Character, sheet: Pick<Sheet, "mode">) {
  const powers = [...sortedItems(actor, "song"), ...sortedItems(actor, "attunement")].filter(isAttackItem);
  const skills = sortedItems(actor, "skill").map((skill) =>
    playRow(skill, { ...skillDetails(actor, skill), details: [] }),
  );
  const others = powerLists(actor, sheet, powers);
  return [
    { kind: "attack", title: t("Sheet.attacks"), rows: attackRows(actor, [...readyWeapons(actor), ...powers]) },
    ...others.filter(({ kind }) => kind === "attunement"),
    { kind: "skill", title: t("List.skill.title"), rows: skills },
    ...(isCelestial(actor)
      ? [{ kind: "resonance", title: natureName(actor.system.nature) || t("Tab.nature"), rows: [resonanceRow(actor)] }]
      : []),
    ...others.filter(({ kind }) => kind === "song"),
  ];
}

export const playPart: Part = {
  template: templatePath("sheets/play"),
  scrollable: [""],
  view: (actor, sheet) => ({
    realms: REALMS.map((realm) => realmView(actor, realm)),
    ...overview(actor, sheet, rollLists(actor, sheet)),
  }),
};

/** The sheet shows the hits that are left, and the actor stores those that are lost. */
const setHits = (kind: "mind" | "soul") => (actor: Character, left: unknown) =>
  save(actor, { lostHits: { [kind]: hitsOf(actor)[kind].max - Number(left) } });

export const playActions: Actions = {
  roll(event, { dataset: { value = "" } }) {
    return useNamed(this.document, value, event);
  },
  stepHits(_event, { dataset: { value = "" } }) {
    const [actor, kind] = [this.document, value.startsWith("mind") ? "mind" : "soul"] as const;
    // Queued, so that each of several quick clicks starts from the one before.
    return enqueue(async () => {
      const { value: left, max } = hitsOf(actor)[kind];
      const next = left + (value.endsWith("-") ? -1 : 1);
      if (next >= 0 && next <= max) await setHits(kind)(actor, next);
    });
  },
};

export const playSetters: Setters = { mind: setHits("mind"), soul: setHits("soul") };
