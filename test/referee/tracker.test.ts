import { button, numberIn, press } from "../play/support/controls.ts";
import { hurt } from "../play/support/hurt.ts";
import { acting, attacksOf, lineUp, move } from "../play/support/tracker.ts";
import { expect, test } from "./support/index.ts";

const MISS = [6, 5, 1];
const misses = (count: number) => Array.from({ length: count }, () => MISS).flat();

test("a player's row offers the nearest foe they can see, then their last target, and attacking ends the turn", async ({
  gm,
  player,
  player2,
}) => {
  await lineUp(gm, "Tamsin Vale", "Thug 1", "Thug 2", "Thug 3");
  for (const seat of [player, player2]) await seat.sidebar("Combat");
  const row = attacksOf(player, "Tamsin Vale");
  await expect(button(row, "Pistol at Thug 1")).toBeVisible();
  await expect(attacksOf(player2, "Tamsin Vale")).toHaveCount(0);
  await move(gm, "Thug 1", { hidden: true });
  await expect(button(row, "Pistol at Thug 3")).toBeVisible();

  await player.target("Thug 2");
  await player.loadDice(...MISS);
  await press(player, row, "Pistol at Thug 2");
  await expect(gm.lastCard).toContainText("Thug 2");
  expect(await acting(gm)).toBe("Thug 1");
  await expect(attacksOf(player, "Tamsin Vale")).toHaveCount(0);
  await expect(button(await player.hud("Tamsin Vale"), /Pistol/)).toHaveCount(0);

  await player.target();
  await gm.run(() => game.combat.nextRound().then(Boolean));
  await expect(button(row.first(), "Pistol at Thug 2")).toBeVisible();
  await hurt(gm, "Thug 2", "killed");
  await expect(button(row.first(), "Pistol at Thug 3")).toBeVisible();
});

for (const [who, note] of [
  ["Brother Anselm", "Brother Anselm is on your side."],
  ["Thug 3", "Thug 3 is not in this fight."],
]) {
  test(`a target left on ${who} is not shot with one click`, async ({ gm, player }) => {
    await lineUp(gm, "Tamsin Vale", "Thug 1", "Brother Anselm");
    await player.sidebar("Combat");
    const row = attacksOf(player, "Tamsin Vale");
    await player.target(who);
    await expect(row).toContainText(note);
    await press(player, row, `Pistol at ${who}…`);
    await expect(player.dialog).toContainText("to succeed");
    await expect(gm.cards).toHaveCount(0);
    await player.closeWindows();

    // Rook is not in the combat either, but is hostile.
    await player.target("Rook");
    await player.loadDice(...MISS);
    await press(player, row, "Pistol at Rook");
    await expect(gm.lastCard).toContainText("Pistol at Rook");
  });
}

test("a dialog ends the turn only if it attacks, and a user may keep their turn", async ({ gm }) => {
  await gm.give("Street Thug", "Pistol");
  await lineUp(gm, "Thug 1", "Thug 2", "Thug 3", "Tamsin Vale");
  await hurt(gm, "Thug 2", "killed");
  await gm.sidebar("Combat");
  await press(gm, attacksOf(gm, "Thug 1"), "Unarmed…");
  await expect(gm.dialog).toContainText("Out of reach");
  await gm.closeWindows();
  expect(await acting(gm)).toBe("Thug 1");

  await press(gm, attacksOf(gm, "Thug 1"), "Target, shots and odds");
  await gm.loadDice(...misses(2));
  await press(gm, gm.dialog, "Attack");
  expect(await acting(gm)).toBe("Thug 3");
  await attacksOf(gm, "Thug 3").getByRole("checkbox", { name: "Attacking ends the turn" }).click();
  await press(gm, attacksOf(gm, "Thug 3"), "Pistol at Tamsin Vale");
  await expect(gm.cards).toHaveCount(2);
  expect(await acting(gm)).toBe("Thug 3");
});

test("one who is stunned is offered the end of their turn", async ({ gm }) => {
  await lineUp(gm, "Thug 1", "Tamsin Vale");
  await gm.loadDice(6, 4, 2);
  await hurt(gm, "Thug 1", "fatal");
  await gm.sidebar("Combat");
  await expect(attacksOf(gm, "Thug 1")).toContainText("stunned");
  await press(gm, attacksOf(gm, "Thug 1"), "End turn");
  expect(await acting(gm)).toBe("Tamsin Vale");
});

test("a row gives the odds of its attack, and a player who does something else can end the turn", async ({
  gm,
  player2,
}) => {
  await gm.give("Brother Anselm", "Pistol");
  await lineUp(gm, "Brother Anselm", "Thug 1");
  await player2.sidebar("Combat");
  const row = attacksOf(player2, "Brother Anselm");
  await expect(row).toContainText("Target number 3: 8% to succeed.");
  await press(player2, row, "End turn");
  expect(await acting(gm)).toBe("Thug 1");
  await expect(gm.cards).toHaveCount(0);
});

test("while a round waits for its last dodge, the row says that its attack has been made", async ({ gm, player }) => {
  await gm.give("Street Thug", "Pistol");
  await lineUp(gm, "Tamsin Vale", "Thug 1");
  await press(gm, await gm.sidebar("Combat"), "Next turn");
  const row = attacksOf(gm, "Thug 1");
  await gm.loadDice(2, 2, 5);
  await press(gm, row, "Pistol at Tamsin Vale");
  await expect(row).toContainText("Thug 1 has attacked this round.");
  await expect(row.getByRole("button").first()).toHaveText("End turn");
  await expect(player.waiting).toContainText("Check digit 5 (double)");

  await player.loadDice(1, 2, 6);
  await press(player, player.waiting, "Dodge");
  await press(gm, await gm.sidebar("Combat"), "Next turn");
  await expect(row.getByRole("button").first()).toHaveText("Pistol at Tamsin Vale");
});

test("a turn that stops on the dead is ended in one click, with those of the dead who follow", async ({
  gm,
  player,
}) => {
  await lineUp(gm, "Tamsin Vale", "Thug 1", "Thug 2", "Thug 3");
  for (const name of ["Thug 1", "Thug 2"])
    await gm.withActor(name, (actor) => actor.toggleStatusEffect("dead").then(Boolean));
  for (const seat of [gm, player]) await seat.sidebar("Combat");
  await press(player, attacksOf(player, "Tamsin Vale"), "End turn");
  await expect(attacksOf(gm, "Thug 1").getByRole("button")).toHaveText(["End turn"]);
  await press(gm, attacksOf(gm, "Thug 1"), "End turn");
  expect(await acting(gm)).toBe("Thug 3");
});

test("a row offers to reload an empty gun, which ends no turn", async ({ gm }) => {
  await gm.setSetting("ammunition", true);
  await gm.give("Street Thug", "Pistol", { ammunition: { value: 0, max: 6 } });
  await lineUp(gm, "Thug 1", "Tamsin Vale");
  await gm.sidebar("Combat");
  await expect(attacksOf(gm, "Thug 1").getByRole("button").first()).toHaveText("Reload Pistol");
  await press(gm, attacksOf(gm, "Thug 1"), "Reload Pistol");
  await expect(button(attacksOf(gm, "Thug 1"), "Pistol at Tamsin Vale")).toBeVisible();
});

test("a full dodge counts against the attack that ends its round", async ({ gm, player }) => {
  await gm.give("Street Thug", "Pistol");
  await lineUp(gm, "Tamsin Vale", "Thug 1");
  await press(player, await player.openSheet("Tamsin Vale"), "Full dodge");
  await press(gm, await gm.sidebar("Combat"), "Next turn");
  await gm.loadDice(1, 2, 1);
  await press(gm, attacksOf(gm, "Thug 1"), "Pistol at Tamsin Vale");
  await gm.run(() => game.combat.nextTurn().then(Boolean));
  expect(await gm.statuses("Tamsin Vale")).toEqual([]);
  await player.loadDice(1, 2, 6);
  await press(player, player.waiting, "Dodge");
  await expect(player.lastCard).toContainText("Full dodge +2");
});

test("a token's controls attack outside a combat", async ({ gm }) => {
  await gm.loadDice(...MISS);
  await press(gm, await gm.hud("Rook"), /^Shotgun at /);
  await expect(gm.lastCard).toContainText("Shotgun");
});

test("a volley takes those who act next, leaves out whoever cannot reach, and moves the tracker on", async ({ gm }) => {
  for (const name of ["Thug 1", "Thug 3"]) await gm.give(name, "Pistol");
  await lineUp(gm, "Thug 3", "Thug 2", "Thug 1", "Tamsin Vale", "Rook");
  await gm.say("/volley");
  await expect(gm.dialog.locator("tbody th")).toHaveText(["Thug 3", "Thug 2", "Thug 1"]);
  await expect(gm.dialog).toContainText("Thug 2 is left out: Tamsin Vale is out of reach");
  await gm.loadDice(...misses(2));
  await press(gm, gm.dialog, "Attack");
  await expect(gm.lastCard.locator(".in-blow-name")).toHaveText([/Thug 3/, /Thug 1/]);
  expect(await acting(gm)).toBe("Tamsin Vale");
});

test("a volley throws a grenade and spends Essence", async ({ gm }) => {
  await gm.give("Thug 1", "Grenade");
  await lineUp(gm, "Thug 1", "Rook", "Tamsin Vale");
  const essence = () => gm.withActor("Rook", ({ system }) => system.essence.value);
  const before = await essence();
  await press(gm, await gm.sidebar("Combat"), "Volley of 2…");
  await gm.dialog.getByRole("combobox", { name: "Weapon of Thug 1" }).selectOption("Grenade");
  await numberIn(gm.dialog, "Essence spent by Rook").fill("2");
  await expect(gm.dialog).toContainText(/Catches Tamsin Vale.*Brother Anselm/);
  await expect(gm.dialog).toContainText(/The blast from Thug 1 also catches their own side: Thug 1/);
  await gm.loadDice(...misses(2));
  await press(gm, gm.dialog, "Attack");
  await expect(gm.cards.filter({ hasText: "Grenade" })).toContainText("Brother Anselm");
  expect(await essence()).toBe(before - 2);
});

test("diceless, the row starts a fight", async ({ gm, table }) => {
  await gm.setSetting("mode", "diceless");
  await lineUp(gm, "Rook", "Tamsin Vale");
  await press(gm, await gm.sidebar("Combat"), "Shotgun at Tamsin Vale");
  await expect(gm.window("Fight board")).toContainText("Tamsin Vale");
  expect(await acting(gm)).toBe("Tamsin Vale");
  expect(await table.rolls()).toBe(0);
});
