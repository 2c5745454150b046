import { button, group, openTool, press } from "../../play/support/controls.ts";
import { declare, enlist, human, levels, openFight } from "../../play/support/diceless.ts";
import { expect, test } from "../support/index.ts";
import { playInTheAlley } from "./alley.ts";

playInTheAlley();

const forecast = (window) => window.getByRole("status", { name: "Forecast" });

test("a fight that is tried has the board's forecast, and a weapon adds what the house rules say", async ({ gm }) => {
  await gm.give("Ichabod", "Pistol");
  await gm.select("Charlie", "Ichabod");
  const window = await openTool(gm, "Try this fight");
  await expect(forecast(window)).toContainText("Charlie will win narrowly");
  await expect(group(window, "Charlie")).toContainText("Heavily wounded");
  await expect(button(window, "One attack")).toHaveCount(0);
  await window.getByLabel("Weapon of Ichabod").selectOption("Pistol");
  await expect(forecast(window)).toContainText("Ichabod will win narrowly");
  await gm.setSetting("houseRules", { diceless: { weapon: { medium: 1 } } });
  await expect(forecast(window)).toContainText("Stalemate");
  expect(await gm.evaluate('game.settings.get("in-nomine", "fights")')).toEqual([]);
});

test("a match is answered from the table's own ladder", async ({ gm, player }) => {
  await gm.setSetting("houseRules", { diceless: { difficulties: [1, 2, 4, 8, 16] } });
  await declare(player, "Charlie", "Use Action");
  await expect(button(gm.lastCard, "16: the best of fighters")).toBeVisible();
});

test("with the gap for each fighter, the winners of a melee are hurt too", async ({ gm }) => {
  await gm.addActor(human("Marta", 3, 4));
  await gm.addActor(human("Bruno", 3, 3));
  await gm.setSetting("houseRules", { diceless: { meleeGap: "perFighter" } });
  const board = await openFight(gm, ["Charlie", "Marta"], ["Ichabod", "Bruno"]);
  await expect(forecast(board)).toContainText("will win narrowly");
  await press(gm, board, "Play it out");
  expect(await levels(gm, ["Charlie", "Marta", "Ichabod", "Bruno"])).toEqual([3, 3, 4, 4]);
});

test("the forecast counts an effect for one use in the next step alone", async ({ gm }) => {
  const luck = { name: "Luck", once: true, changes: { "system.action": 4 } };
  await gm.withActor(
    "Ichabod",
    (actor, effect) => game.system.api.addEffect(effect, { target: actor }).then(Boolean),
    luck,
  );
  const board = await openFight(gm);
  await gm.select("Charlie", "Ichabod");
  await expect(forecast(await openTool(gm, "Try this fight"))).toContainText("Charlie will win narrowly");
  await expect(forecast(board)).toContainText(/Charlie will win narrowly.*5 steps/s);
  await press(gm, board, "Next step");
  await expect(forecast(board)).toContainText(/Charlie will win narrowly.*4 steps/s);
  await press(gm, board, "Play it out");
  expect(await levels(gm)).toEqual([3, 4]);
});

const fights = (gm) =>
  gm.run(() =>
    game.settings.get("in-nomine", "fights").map(({ entrants }) => entrants.map(({ target }) => target.name)),
  );

test("a melee shows one fighter's controls at a time, pairs off in one press, and one Undo takes that back", async ({
  gm,
}) => {
  for (const name of ["Marta", "Bruno", "Carla"]) await gm.addActor(human(name, 2, 2));
  const board = await openFight(gm, ["Charlie", "Marta"], ["Ichabod", "Bruno", "Carla"]);
  await expect(button(board, "Break off")).toHaveCount(0);
  for (const name of ["Charlie", "Carla"]) await press(gm, board, name);
  await expect(button(board, "Break off")).toHaveCount(1);
  await press(gm, group(board, "Carla"), "Spend more Essence");
  const melee = await gm.evaluate('game.settings.get("in-nomine", "fights")');

  await press(gm, board, "Pair off");
  const pairs = await fights(gm);
  expect(pairs.map(({ length }) => length).toSorted()).toEqual([2, 3]);
  expect(pairs.map(([name]) => name)).toEqual(["Charlie", "Marta"]);
  expect(pairs.flat().toSorted()).toEqual(["Bruno", "Carla", "Charlie", "Ichabod", "Marta"]);
  await expect(button(board, "Pair off")).toHaveCount(0);

  await press(gm, board, "Undo pairing off");
  expect(await gm.evaluate('game.settings.get("in-nomine", "fights")')).toEqual(melee);
});

test("a melee comes back whole after one of its pairs has been fought out and closed", async ({ gm }) => {
  await gm.addActor(human("Marta", 1, 1));
  await gm.addActor(human("Bruno", 1, 2));
  const board = await openFight(gm, ["Charlie", "Marta"], ["Ichabod", "Bruno"]);
  await press(gm, board, "Pair off");
  await press(gm, board, "Play it out");
  await press(gm, board, "End the fight");
  expect(await fights(gm)).toHaveLength(1);
  await press(gm, board, /^Reopen/);
  await press(gm, board, "Undo pairing off");
  expect(await fights(gm)).toEqual([["Charlie", "Marta", "Ichabod", "Bruno"]]);
  expect(await levels(gm, ["Charlie", "Marta", "Ichabod", "Bruno"])).toContain(4);
});

const stored = (gm) => gm.evaluate('game.settings.get("in-nomine", "fights")');

test("Redo brings the pairs back with their steps, and whoever has joined the melee stays in the first", async ({
  gm,
}) => {
  for (const name of ["Marta", "Carla"]) await gm.addActor(human(name, 1, 1));
  await gm.addActor(human("Bruno", 1, 2));
  const board = await openFight(gm, ["Charlie", "Marta"], ["Ichabod", "Bruno"]);
  await press(gm, board, "Pair off");
  await press(gm, board, /^Marta v/);
  await press(gm, board, /^Next/);
  const [pairs, names] = [await stored(gm), await fights(gm)];
  await expect(button(board, "Redo pairing off")).toHaveCount(0);

  await press(gm, board, "Undo pairing off");
  await expect(button(board, "Undo pairing off")).toHaveCount(0);
  await press(gm, board, "Redo pairing off");
  expect(await stored(gm)).toEqual(pairs);

  await press(gm, board, "Undo pairing off");
  await press(gm, gm.lastCard, "Undo");
  await enlist(gm, "Left side", ["Carla"]);
  await press(gm, board, "Redo pairing off");
  expect(await fights(gm)).toEqual([[...names[0], "Carla"], names[1]]);
  expect((await stored(gm))[1].steps).toMatchObject([{ undone: true }]);

  await press(gm, board, "Undo pairing off");
  await press(gm, board, "Pair off");
  await expect(button(board, "Redo pairing off")).toHaveCount(0);
});

test("the winners of many pairs fight on as one melee, though the first pair has left the board", async ({ gm }) => {
  const [left, right] = [
    ["Ada", "Bea", "Cal", "Dov"],
    ["Eli", "Fay", "Gus", "Hal"],
  ];
  for (const name of left) await gm.addActor(human(name, 2, 4));
  for (const name of right) await gm.addActor(human(name, 1, 1));
  await gm.addActor(human("Ogre", 6, 6));
  const board = await openFight(gm, left, right);
  await press(gm, board, "Pair off");
  for (const name of left) {
    await press(gm, board, new RegExp(`^${name} v`));
    await press(gm, board, "Play it out");
  }
  expect(await fights(gm)).toHaveLength(3);
  await press(gm, board, "Undo pairing off");
  await enlist(gm, "Right side", ["Ogre"]);
  const stepCards = () => gm.run(() => game.messages.filter(({ type }) => type === "fight").length);
  const cards = await stepCards();
  await press(gm, board, "Play it out");
  expect([await levels(gm, [...left, "Ogre"]), await stepCards()]).toEqual([[0, 0, 0, 0, 4], cards + 4]);
});
