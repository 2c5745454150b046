import { translate } from "../../models/cards/phrase.ts";
import type { Target } from "../../models/cards/target.ts";
import { templatePath } from "../../platform/system.ts";
import { counted, listed, t } from "../../platform/text.ts";
import { attackTicks } from "../../play/attacks/attack.ts";
import { muster, type Order, planVolley, volley } from "../../play/attacks/volley.ts";
import { isWithParty } from "../../play/attacks/foes.ts";
import { yardsTo } from "../../play/attacks/ground.ts";
import { endTurns } from "../../play/attacks/turns.ts";
import { nameAmong, namerFor, sameBody } from "../../play/characters/identity.ts";
import { characterOf } from "../../play/characters/targets.ts";
import { hindrance } from "../../play/rolls/rolls.ts";
import { MAX_SHOTS } from "../../rules/attack.ts";
import { COVERS } from "../../rules/situation.ts";
import { checkField, numberField, present, selectField } from "../parts/controls.ts";
import type { FormValues } from "../parts/inputs.ts";
import { FormDialog } from "./form-dialog.ts";
import { chanceView, essenceFields, optionFields, readOptions } from "./roll-options.ts";
import { coverField, readSituation, situationView, yardsAway } from "./situation.ts";
import { noiseHint, readReliquary } from "./spending.ts";
import { TargetChoice } from "./target-choice.ts";
import { ticksView } from "./ticks.ts";

/** Who attacks whom and with what, with each one's target number. */
export class VolleyDialog extends FormDialog {
  static override DEFAULT_OPTIONS = { classes: ["in-volley"], position: { width: 600 } };

  static override PARTS = {
    ...FormDialog.PARTS,
    form: { template: templatePath("dialogs/volley") },
    preview: { template: templatePath("dialogs/volley-preview"), scrollable: [".in-shots"] },
  };

  readonly #rows: ReturnType<typeof muster>;
  readonly #choice: TargetChoice;

  /** @param holdFire Nobody was selected, so each attacker waits to be given a target. */
  constructor(
    readonly attackers: Target[],
    targets: Target[],
    readonly holdFire = false,
  ) {
    super({ window: { title: t("Volley.title") } });
    this.#rows = muster(attackers, holdFire ? [] : targets);
    this.#choice = new TargetChoice(targets);
  }

  protected override async _prepareContext() {
    const { all, rows: names } = this.#choice;
    const rows = this.#rows.map(({ attacker, target, arms, arm }, row) => {
      const name = nameAmong(attacker, this.attackers);
      const others = all.flatMap((each, index) => (sameBody(each, attacker) ? [] : index));
      const armName = (index: number) => (arms[index] ? translate(arms[index].title) : "");
      const targetName = (index: number) => names[index]?.name ?? t("Volley.holds");
      return {
        name,
        warning: hindrance(characterOf(attacker), attacker.body),
        fields: [
          selectField(`arm${row}`, t("Volley.armOf", { name }), arm, [...arms.keys()], armName),
          selectField(
            `at${row}`,
            t("Volley.targetOf", { name }),
            target ? all.indexOf(target) : -1,
            [-1, ...others],
            targetName,
          ),
          numberField(`shots${row}`, t("Volley.shotsOf", { name }), 1, 1, MAX_SHOTS),
        ],
        spending: essenceFields(arms[arm]?.actor ?? characterOf(attacker), 0).map((each) => {
          each.field.label = t(`Volley.${each.name}Of`, { name });
          return { ...each, name: `${each.name}${row}` };
        }),
      };
    });
    const ranged = this.#rows.filter(({ arms }) => arms.some(({ profile }) => profile.range));
    const measured = ranged.length ? ranged.every(({ attacker }) => yardsTo(attacker, attacker) !== null) : undefined;
    const { open, fields } = situationView({}, measured);
    const covers = names
      .filter(({ index }) => !this.attackers.some((attacker) => all[index] && sameBody(attacker, all[index])))
      .map(({ index, name }) => coverField(`cover${index}`, t("Volley.coverOf", { name })));
    return {
      rows,
      switches: [checkField("surprise", t("Attack.surprise"), false), checkField("braced", t("Attack.braced"), false)],
      ticks: ticksView(this.#rows.flatMap(({ arms }) => arms.flatMap(attackTicks))),
      fields: optionFields(undefined, 0),
      situation: { open, fields: [...covers, ...fields.filter(({ name }) => name !== "cover")] },
      buttons: [{ action: "attack", label: t("Attack.attack"), icon: "crosshairs" }],
    };
  }

  #read(values: FormValues): Order[] {
    const shared = { ...readOptions(values), ...readSituation(values) };
    return this.#rows.flatMap(({ attacker, arms }, row) => {
      const at = values.whole(`at${row}`);
      const [source, target] = [arms[values.whole(`arm${row}`)], this.#choice.all[at]];
      const options = {
        ...shared,
        cover: values.choice(`cover${at}`, COVERS),
        essence: values.whole(`essence${row}`),
        reliquary: readReliquary(values, `reliquary${row}`),
      };
      return source && target ? { attacker, source, target, shots: values.whole(`shots${row}`), options } : [];
    });
  }

  protected override _preparePreview(values: FormValues) {
    const { plans, leftOut } = planVolley(this.#read(values));
    const { all } = this.#choice;
    const nameOfTarget = namerFor(all);
    const blowsOf = ({ attacker, source, blows, essence }: (typeof plans)[number]) =>
      (source.profile.area ? blows.slice(0, 1) : blows).map(({ terms, yards }, shot) => {
        const { target: figure, chance, lines } = chanceView(terms);
        const caught = source.profile.area ? blows.map(({ target }) => nameOfTarget(target)) : [];
        return {
          name: nameAmong(attacker, this.attackers),
          figure,
          chance: present(
            chance,
            yards !== undefined && yardsAway(yards),
            caught.length > 0 && t("Volley.catches", { names: listed(caught) }),
            shot === 0 && noiseHint(source.actor, essence, source.song?.loud),
          ).join(" "),
          lines,
        };
      });
    const friendsCaught = ({ attacker, source, blows }: (typeof plans)[number]) => {
      if (!source.profile.area) return false;
      const friends = blows.filter(({ target }) => isWithParty(target) === isWithParty(attacker));
      const names = listed(friends.map(({ target }) => nameOfTarget(target)));
      return friends.length > 0 && t("Volley.catchesFriends", { name: nameAmong(attacker, this.attackers), names });
    };
    return {
      leftOut,
      cautions: present(...plans.map(friendsCaught)),
      groups: all.flatMap((target) => {
        const blows = plans.filter((plan) => plan.target === target).flatMap(blowsOf);
        const name = nameOfTarget(target);
        return blows.length ? { heading: counted("Volley.blows", blows.length, { name }), blows } : [];
      }),
    };
  }

  protected override async _submit(values: FormValues) {
    const orders = this.#read(values);
    const cards = await volley(orders);
    // Where every NPC was offered, only those who were given a target have taken part.
    if (cards.length) await endTurns(this.holdFire ? orders.map(({ attacker }) => attacker) : this.attackers);
  }
}
