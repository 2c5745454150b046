import { t } from "../../platform/text.ts";
import { resonancesOf } from "../../play/characters/resonances.ts";
import { request } from "../../play/referee/requests.ts";
import { STATS } from "../../rules/diceless/stats.ts";
import { REALMS } from "../../rules/vocabulary.ts";
import { useNamed } from "../commands/use.ts";
import { damageView, levelName } from "../parts/damage-view.ts";
import { statBudgetView } from "./character/stat-budget.ts";
import { useLists } from "./character/stats.ts";
import { input } from "./fields.ts";
import type { SheetMode } from "./mode.ts";

export const dicelessSheet: SheetMode = {
  weaponRow: (_actor, { system }) => ({ details: [t(`WeaponClass.${system.profile.class}`)] }),
  armorRow: () => ({}),
  powerRow: () => ({}),
  bodyRow({ system }, body) {
    const level = system.damageIn("corporeal", body.id);
    return { details: [level > 0 && levelName("corporeal", level)] };
  },
  fistTarget: () => undefined,
  figuresOf: () => [],
  physiqueInputs: (actor) => [input(actor, "physique.charisma")],
  adjustments: () => [],
  budget: (actor) => statBudgetView(actor),
  spendButtons: () => [],
  wakeButtons: () => [],
  /** A Lilim's pull is a match, whose card calls the Geas in. */
  pullGeas: (holder, bond, keys) =>
    resonancesOf(holder).includes("geas")
      ? useNamed(holder, "resonance:geas", keys, holder.system.condition.bonds[bond]?.with)
      : request("callIn", { actor: holder.uuid, bond }),
  onPaper: (actor) => ({
    stats: STATS.map((stat) => {
      const [value, bought] = [actor.system.stats()[stat], actor.system.boughtStats[stat]];
      return { label: t(`Stat.${stat}`), value, bought, raised: value !== bought };
    }),
    damage: REALMS.map((realm) =>
      damageView({ label: t(`Realm.${realm}`), realm, level: actor.system.damageIn(realm) }),
    ),
    lists: useLists(actor, { mode: dicelessSheet }),
  }),
  words: { noSongs: "Diceless.noSongs", noNotes: "Diceless.noNotes", howToUse: "Diceless.statsHint" },
};
