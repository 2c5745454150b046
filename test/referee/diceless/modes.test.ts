import { clearChat } from "../../play/faults/moves.ts";
import { button, group, openTool, press } from "../../play/support/controls.ts";
import { attack } from "../../play/support/round.ts";
import { expect, type Seat, test } from "../support/index.ts";

test("dice to diceless and back leaves every actor's data and items as they were", async ({ gm, player, table }) => {
  const sheet = await player.openSheet("Tamsin Vale");
  await sheet
    .getByRole("checkbox", { name: /^Serious box/ })
    .first()
    .click();
  await gm.update("Thug 2", { "system.damage.ethereal": 2 });
  await gm.startCombat("Tamsin Vale", "Rook");
  const everything = () =>
    gm.run(() =>
      [...game.actors, ...canvas.scene.tokens.map((token) => token.actor)].map((actor) => {
        const { system, items } = actor.toObject();
        return { system, items };
      }),
    );
  const look = async () => ({
    icons: [await gm.statuses("Tamsin Vale"), await gm.statuses("Thug 2")],
    bar: await player.token("Tamsin Vale").getByRole("meter", { name: "Bar 1" }).getAttribute("aria-valuemax"),
    order: await gm.run(() => game.combat.combatants.map(({ initiative }) => initiative)),
  });
  const [before, withDice] = [await everything(), await look()];
  expect(withDice.icons).toEqual([["serious"], []]);

  await gm.setSetting("mode", "diceless");
  await expect(group(sheet, "Celestial damage")).toBeVisible();
  const order = await gm.run(() => game.combat.combatants.map(({ actor }) => actor.system.action));
  expect(order).not.toEqual(withDice.order);
  expect(await look()).toEqual({ icons: [[], ["damage-2"]], bar: "4", order });
  await gm.run(async () => (await game.combat.rollInitiative(game.combat.combatants.map(({ id }) => id))).id);
  expect(await everything()).toEqual(before);

  await gm.setSetting("mode", "dice");
  await expect(button(sheet, "Skills")).toBeVisible();
  expect([await everything(), await look()]).toEqual([before, withDice]);
  expect(await table.rolls()).toBe(0);
});

const TAMSIN = "Tamsin Vale";
const toggle = (seat: Seat, status: string) =>
  seat.withActor(TAMSIN, (actor, id) => actor.toggleStatusEffect(id).catch(({ message }) => message), status);

for (const [status, name] of [
  ["stunned", "Stunned"],
  ["incapacitated", "Incapacitated"],
  ["full-dodge", "Full dodge"],
]) {
  test(`${name} is put aside in diceless play, and is back with the dice @v13`, async ({ gm, player }) => {
    await toggle(gm, status);
    const party = await openTool(gm, "The party");
    await expect(party).toContainText(name);

    await gm.setSetting("mode", "diceless");
    expect(await gm.statuses(TAMSIN)).toEqual([]);
    await expect(party).not.toContainText(name);
    await press(player, await player.openSheet(TAMSIN), "Use Action");
    await expect(player.dialog).not.toContainText(status);
    const controls = await gm.hud(TAMSIN);
    await expect(button(controls, "Dead")).toHaveCount(1);
    await expect(button(controls, name)).toHaveCount(0);
    expect(await toggle(gm, status)).toBe(`${name} is not played in this mode.`);

    await gm.setSetting("mode", "dice");
    expect(await gm.statuses(TAMSIN)).toEqual([status]);
    await expect(party).toContainText(name);
  });
}

for (const isCleared of [false, true]) {
  test(`a Will roll is owed only with dice${isCleared ? ", though its card is gone" : ""}`, async ({
    gm,
    player2,
    table,
  }) => {
    await attack(gm, "Rook", "Shotgun", "Brother Anselm", 1, 2, 4);
    await press(player2, player2.waiting, "Take it");
    if (isCleared) await clearChat(table, gm);
    await expect(button(player2.waiting, "Roll Will")).toHaveCount(1);
    await gm.setSetting("mode", "diceless");
    await expect(player2.waiting).toHaveCount(0);
    await gm.setSetting("mode", "dice");
    await expect(button(player2.waiting, "Roll Will")).toHaveCount(1);
  });
}

test("each host's icons and each vessel's label follow the mode", async ({ gm }) => {
  const kyriotate = "The Neighborhood Watch";
  await gm.addActor({ from: kyriotate });
  for (let hosts = 0; hosts < 2; hosts++) await gm.addToken(kyriotate);
  await gm.target("Raven");
  await gm.say("/wound critical");
  const sheet = await gm.openSheet(kyriotate);
  const icons = gm.token("Raven").locator(".effects img");
  const dying = button(sheet, /^Raven.*Dying/);
  await expect(dying).toHaveCount(1);
  const withDice = await icons.count();
  expect(withDice).toBeGreaterThan(1);

  await gm.setSetting("mode", "diceless");
  await expect(icons).toHaveCount(0);
  await expect(dying).toHaveCount(0);
  await gm.say("/wound fatal");
  await expect(dying).toHaveCount(1);
  await gm.setSetting("mode", "dice");
  await expect(icons).toHaveCount(withDice);
  await expect(gm.token("Raven").getByRole("img", { name: "Critical wound" })).toHaveCount(1);
});
