import { essenceOf, holdWrites } from "../play/faults/moves.ts";
import { button, numberIn, press, sheetAt } from "../play/support/controls.ts";
import { newestAttack, strike } from "../play/support/dice-play.ts";
import { taken } from "../play/support/hurt.ts";
import { expect, type Seat, test } from "./support/index.ts";
import { NPCS_WAIT } from "../play/support/worlds.ts";

test.use({ world: NPCS_WAIT });

const setGrid = (gm: Seat, distance: number, units: string) =>
  gm.run((grid) => canvas.scene.update({ grid }).then(Boolean), { distance, units });

const lastLines = (seat: Seat) =>
  seat.run(() => {
    const { lines } = game.messages.contents.findLast(({ type }) => type === "attack").system.blows[0];
    return Object.fromEntries(lines.map(({ source, value }) => [source, value]));
  });

test("range is measured in the scene's units, typed where they are unknown, and nothing to an old weapon @v13", async ({
  gm,
  player,
}) => {
  // Thug 1 stands three squares from Tamsin, whose pistol has a range of 20 yards.
  for (const [distance, units, range] of [
    [20, "ft", undefined],
    [7, "yd", -1],
    [13, "Metres", -2],
  ] as const) {
    await setGrid(gm, distance, units);
    await strike(player, "Tamsin Vale", "Pistol", ["Thug 1"], [6, 5, 1]);
    expect((await lastLines(gm)).range, units).toBe(range);
  }
  await setGrid(gm, 50, "hexes");
  await press(player, await sheetAt(player, "Tamsin Vale"), "Pistol");
  await expect(player.dialog).not.toContainText("Range −");
  await numberIn(player.dialog, "Range (yards)").fill("10000");
  await expect(player.dialog).toContainText(/Range \(yards\).* 0 to 9,?999/);
  await numberIn(player.dialog, "Range (yards)").fill("61");
  await expect(player.dialog).toContainText("Range −3");

  await setGrid(gm, 50, "yd");
  await gm.withActor("Tamsin Vale", (actor) =>
    actor.items.getName("Pistol").update({ "system.profile.range": null }).then(Boolean),
  );
  await strike(player, "Tamsin Vale", "Pistol", ["Thug 1"], [6, 5, 1]);
  expect(await lastLines(gm)).not.toHaveProperty("range");
});

test("cover, aim and extra severity fold away, and count alike from the dialog, a command and a macro", async ({
  gm,
  player,
}) => {
  await player.target("Thug 1");
  await press(player, await sheetAt(player, "Tamsin Vale"), "Pistol");
  const cover = player.dialog.getByRole("combobox", { name: "Cover" });
  await expect(cover).toBeHidden();
  await player.dialog.getByText("Range, cover and aim").click();
  await cover.selectOption("Heavy");
  await player.dialog.getByRole("checkbox", { name: "Aimed for a round" }).check();
  await numberIn(player.dialog, "Range (yards)").fill("21");
  await numberIn(player.dialog, "Extra severity").fill("-2");
  const routes = [
    () => press(player, player.dialog, "Attack"),
    () => player.say("/d666 Pistol cover=heavy aimed=yes yards=21 severity=-2"),
    () =>
      player.run(() =>
        game.system.api
          .attack("Pistol", { cover: "heavy", aimed: true, yards: 21, severityModifier: -2 })
          .then(Boolean),
      ),
  ];
  for (const route of routes) {
    await player.loadDice(1, 2, 1);
    await route();
    expect(await lastLines(gm)).toMatchObject({ cover: -2, aim: 1, range: -1 });
    await press(gm, await newestAttack(gm), "Take it");
    await expect(gm.lastCard).toContainText("1 + 1 = severity 2");
  }
  await player.say("/d666 Pistol cover=lots");
  await expect(player.notifications.first()).toContainText("“cover=lots” is not an option");
  await player.say("/d666 Dodge cover=heavy");
  await expect(player.notifications.first()).toContainText("counts for nothing here: cover");
});

test("a blast ticks all in its radius, friends too, and only the GM hears of one who is hidden", async ({
  gm,
  player,
}) => {
  await setGrid(gm, 2, "yd");
  await gm.give("Tamsin Vale", "Grenade");
  await gm.run(() => canvas.scene.tokens.getName("Thug 3").update({ hidden: true }).then(Boolean));
  await player.target("Thug 2");
  await press(player, await sheetAt(player, "Tamsin Vale"), "Grenade");
  const ticked = () =>
    player.dialog
      .getByRole("group", { name: "Caught in the area" })
      .getByRole("checkbox", { checked: true })
      .evaluateAll((boxes) => boxes.map((box) => String(box.labels[0].textContent).trim()).toSorted());
  const centre = player.dialog.getByRole("combobox", { name: /Centre of the blast/ });
  await centre.selectOption("Brother Anselm");
  expect(await ticked()).toEqual(["Brother Anselm", "Tamsin Vale"]);
  await centre.selectOption("Thug 1");
  expect(await ticked()).toEqual(["Thug 1", "Thug 2"]);
  await numberIn(player.dialog, "Modifier").fill("4");
  await player.loadDice(1, 2, 1);
  await press(player, player.dialog, "Attack");

  await expect(player.lastCard).not.toContainText(/Thug 3|unseen/i);
  await expect(gm.lastCard).toContainText("Also in the blast, unseen: Thug 3.");
  const seen = await player.cards.count();
  await press(gm, gm.lastCard, "Catch them in private");
  await gm.loadDice(6, 5, 1);
  await press(gm, gm.lastCard, "Dodge");
  expect(await player.run(() => game.messages.filter(({ visible }) => visible).length)).toBe(seen);
  expect(await taken(gm, "Thug 3")).not.toBe("0 0 0 0");
  await expect(button(gm.cards.first(), "Catch them in private")).toHaveCount(0);
  await expect(player.getByRole("log", { name: "Chat log" })).not.toContainText("Thug 3");
});

test("the referee finishes the payment of a roller whose tab closes after the card, once", async ({ gm, table }) => {
  await gm.setSetting("ammunition", true);
  const rounds = () => gm.withActor("Tamsin Vale", ({ items }) => items.getName("Pistol").system.ammunition.value);
  const [essence, loaded] = [await essenceOf(gm, "Tamsin Vale"), await rounds()];
  for (const [index, what] of ["Pistol", "Will"].entries()) {
    const player = await table.sit("player");
    await player.target("Thug 1");
    await table.dismiss(player);
    await holdWrites(player, 1);
    await player.evaluate((name) => void game.system.api.roll(name, { essence: 1 }), what);
    await expect(gm.cards).toHaveCount(index + 1);
    await player.close();
    await expect.poll(() => gm.evaluate("game.messages.contents.at(-1).system.bills.length")).toBe(0);
  }
  await gm.reload();
  expect([await essenceOf(gm, "Tamsin Vale"), await rounds()]).toEqual([essence - 2, loaded - 1]);
});
