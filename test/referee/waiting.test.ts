/** "Waiting for you". */
import { button, press } from "../play/support/controls.ts";
import { taken } from "../play/support/hurt.ts";
import { attack } from "../play/support/round.ts";
import { expect, type Seat, test } from "./support/index.ts";

const entries = (seat: Seat) => seat.waiting.getByRole("listitem");

test("a dodge and a Will roll wait, oldest first, through a reload and any amount of chat @v13", async ({
  gm,
  player,
  player2,
}) => {
  await attack(gm, "Rook", "Shotgun", "Brother Anselm", 1, 2, 4);
  await gm.say("/ask perception");
  await gm.run(() => ChatMessage.create(Array.from({ length: 101 }, () => ({ content: "Chatter" }))).then(Boolean));
  await player2.reload();
  await expect(entries(player2)).toHaveText([/Rook attacks Brother Anselm: Shotgun/, /Roll Perception/]);
  await expect(entries(player)).toHaveText([/Roll Perception/]);
  await expect(entries(gm)).toHaveText([
    /Brother Anselm[^]*Waiting for Player Two · Check digit \d/,
    /Tamsin Vale: Roll Perception[^]*Player One/,
    /Brother Anselm: Roll Perception[^]*Player Two/,
  ]);

  await player2.loadDice(6, 5, 1, 1, 2, 3);
  await press(player2, player2.waiting, "Dodge");
  await expect(player2.notifications).toContainText(/Brother Anselm: \w+ wound\./);
  await press(player2, player2.waiting, "Roll Will");
  expect(await gm.statuses("Brother Anselm")).toContain("dying");
  await press(player2, player2.waiting, "Roll", { modifiers: ["Shift"] });
  await expect(player2.waiting).toHaveCount(0);
  await expect(entries(gm)).toHaveText([/Waiting for Player One/]);

  await press(player, player.waiting, "Dismiss");
  await player.reload();
  await expect(player.waiting).toHaveCount(0);
  await expect(entries(gm)).toHaveCount(1);
});

test("the GM answers in a player's place, and is told what a round or a combat leaves unanswered", async ({
  gm,
  player,
}) => {
  await gm.setSetting("autoApply", false);
  await gm.startCombat("Rook", "Tamsin Vale");
  await attack(gm, "Rook", "Shotgun", "Tamsin Vale", 1, 2, 1);
  await gm.run(() => game.combat.nextTurn().then(Boolean));
  await expect(gm.notifications).toHaveCount(0);
  await gm.run(() => game.combat.nextRound().then(Boolean));
  for (const seat of [gm, player])
    await expect(seat.notifications.first()).toContainText(/round has ended with 1 thing unanswered.*Rook attacks/);

  await press(gm, gm.waiting, "Take it");
  await expect(player.waiting).toHaveCount(0);
  await gm.run(() => game.combat.endCombat().then(Boolean));
  await expect(gm.notifications.first()).toContainText(/combat has ended.*wound/);
  await press(gm, gm.waiting, "Apply");
  expect(await taken(gm, "Tamsin Vale")).not.toBe("0 0 0 0");
  await expect(gm.waiting).toHaveCount(0);
});

test("an offer waits until it lapses, and nothing waits on a card that is deleted", async ({ gm, player2 }) => {
  await gm.target("Brother Anselm");
  await gm.say("/wound light");
  await player2.loadDice(1, 2, 3);
  await player2.withActor("Brother Anselm", (actor) => game.system.api.roll("Healing", { actor }).then(Boolean));
  await expect(button(player2.waiting, "Heal")).toHaveCount(1);
  await gm.passTime(601);
  for (const seat of [gm, player2]) await expect(seat.waiting).toHaveCount(0);

  await attack(gm, "Rook", "Shotgun", "Brother Anselm", 1, 2, 1);
  await expect(entries(player2)).toHaveCount(1);
  await gm.run(() => game.messages.contents.at(-1).delete().then(Boolean));
  await expect(player2.waiting).toHaveCount(0);
});

test("without dice, a match waits for the GM with its row of difficulties", async ({ gm, player }) => {
  await gm.setSetting("mode", "diceless");
  await press(player, await player.openSheet("Tamsin Vale"), "Use Action", { modifiers: ["Shift"] });
  await expect(player.waiting).toHaveCount(0);
  await expect(entries(gm)).toHaveText([/Tamsin Vale: Action/]);
  await gm.waiting.getByRole("group", { name: "Difficulty" }).getByRole("button").first().click();
  await expect(player.lastCard).toContainText("Success");
  await expect(gm.waiting).toHaveCount(0);
});

test("a dodge's entry gives each hit's check digit, unless the attack was private", async ({ gm, player }) => {
  await gm.give("Street Thug", "Pistol");
  const burst = async () => {
    await gm.loadDice(1, 2, 6, 1, 1, 4, 6, 5, 1);
    await gm.run(async () => {
      const [actor, target] = ["Thug 1", "Tamsin Vale"].map((name) => canvas.scene.tokens.getName(name));
      await game.system.api.attack("Pistol", { actor, targets: [target, target, target] });
    });
  };
  await burst();
  await gm.setRollMode("gm");
  await burst();
  await expect(entries(player)).toHaveText([/2 hits, with check digits 6 and 4 \(double\)/, /^(?![^]*digit)/]);
});

test("a dismissed blow is named when its round ends, and not a minute later", async ({ gm }) => {
  await gm.startCombat("Rook", "Brother Anselm");
  await attack(gm, "Rook", "Shotgun", "Brother Anselm", 1, 2, 1);
  await press(gm, gm.waiting, "Dismiss");
  const warnings = gm.notifications.filter({ hasText: "Rook attacks Brother Anselm" });
  await gm.run(() => game.combat.nextRound().then(Boolean));
  expect(await warnings.count()).toBe(1);
  await gm.passTime(60);
  await gm.run(() => game.combat.nextRound().then(Boolean));
  expect(await warnings.count()).toBe(1);
});

test("an Intervention is named on the GM's list, with Change beside Apply", async ({ gm, player }) => {
  await gm.loadDice(2, 3, 6);
  await attack(player, "Tamsin Vale", "Pistol", "Thug 1", 1, 1, 1);
  await expect(entries(gm).filter({ hasText: "Tamsin Vale attacks Thug 1" })).toContainText("Divine Intervention");
  await press(gm, gm.waiting, "Change");
  await expect(gm.dialog).toContainText("Thug 1");
});

test("the GM answers a call to everyone for one player's character, whoever is selected", async ({
  gm,
  player,
  player2,
}) => {
  await gm.say("/ask perception");
  await gm.select("Thug 1");
  await press(gm, entries(gm).filter({ hasText: "Player Two" }), "Roll", { modifiers: ["Shift"] });
  await expect(gm.cards.first()).toContainText("Brother Anselm");
  await expect(entries(player2)).toHaveCount(0);
  await expect(entries(player)).toHaveCount(1);
  await expect(entries(gm)).toHaveText([/Player One/]);
});
