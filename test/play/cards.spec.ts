/** Cards in Foundry's chat log: when they are drawn again, who is told, and who sees them. */
import { readFileSync } from "node:fs";
import { button, press } from "./support/controls.ts";
import { newestAttack } from "./support/dice-play.ts";
import { expect, test } from "./support/index.ts";
import { attack } from "./support/round.ts";
import { NPCS_WAIT } from "./support/worlds.ts";
import { expectAccessible } from "./support/axe.ts";

test.use({ world: NPCS_WAIT });

test("a card that gains a verdict pops up over a folded chat, and a log at its foot follows it", async ({
  gm,
  player,
}) => {
  await gm.run(() => ChatMessage.create(Array.from({ length: 30 }, () => ({ content: "Chatter" }))).then(Boolean));
  await attack(player, "Tamsin Vale", "Pistol", "Thug 1", 1, 2, 6);
  await player.getByRole("button", { name: "Fold or unfold the chat" }).click();
  const popUps = player.locator("#chat-notifications .chat-message");
  await gm.update("Thug 1", { "system.characteristics.will": 9 });
  await expect(popUps).toHaveCount(0);

  const card = await newestAttack(gm);
  await press(gm, card, "Take it");
  await expect(popUps.locator(".in-verdict")).toHaveCount(1);
  const before = await card.boundingBox();
  await gm.loadDice(6, 4, 2);
  await press(gm, card, "Roll Will");
  expect((await card.boundingBox()).height).toBeGreaterThan(before.height + 8);
  await expect.poll(() => gm.evaluate("ui.chat.isAtBottom")).toBe(true);

  await gm.evaluate("ui.chat.element.scrollTo({ top: 0 })");
  await player.getByRole("button", { name: "Fold or unfold the chat" }).click();
  await attack(player, "Tamsin Vale", "Pistol", "Thug 2", 1, 2, 1);
  await gm.run(() => canvas.scene.tokens.getName("Thug 2").delete().then(Boolean));
  expect(await gm.evaluate("ui.chat.element.scrollTop"), "someone who is reading back is left there").toBe(0);
});

test("a GM who cannot see the log is shown what came of a player's dodge", async ({ gm, player }) => {
  await attack(gm, "Rook", "Shotgun", "Tamsin Vale", 1, 2, 3);
  await gm.getByRole("button", { name: "Fold or unfold the chat" }).click();
  await player.loadDice(6, 6, 1);
  await press(player, player.waiting, "Dodge");
  await expect(gm.locator("#chat-notifications .in-verdict")).toHaveText(/wound/);
});

test("cards are drawn on the stream view, scale with the font size, and export as a record", async ({ gm, table }) => {
  await gm.setRollMode("blind");
  await attack(gm, "Rook", "Shotgun", "Thug 1", 1, 2, 1);
  await gm.say("/ask perception");
  const download = gm.waitForEvent("download");
  await gm.getByRole("button", { name: "Export chat log" }).click();
  const exported = readFileSync(await (await download).path(), "utf8");
  expect(exported).toMatch(/^Shotgun$[^]*check die 1 · Success[^]*^Thug 1[^]*^Roll Perception/m);

  const size = () => gm.lastCard.evaluate((card) => parseFloat(getComputedStyle(card).fontSize));
  const usual = await size();
  await gm.evaluate("document.documentElement.style.fontSize = '24px'");
  expect(await size()).toBe(usual * 1.5);

  const stream = await gm.context().browser().newPage();
  await stream.goto(`${table.server.url}game?seat=player&stream`);
  await expect(stream.locator(".chat-message").last()).toContainText("Roll Perception");
  await stream.close();
});

test("a settled card folds to its outcome and its buttons, and stays open once it is opened", async ({
  gm,
  player,
}) => {
  await attack(player, "Tamsin Vale", "Pistol", "Thug 1", 3, 4, 2);
  await expect(gm.lastCard.getByText("7 against 10")).toBeVisible();
  const list = await gm.waiting.boundingBox();
  expect(list.x, "the list keeps off the board's middle").toBeGreaterThan(gm.viewportSize().width * 0.7);
  await expectAccessible(gm, gm.waiting);
  await gm.loadDice(1, 2, 1);
  await press(gm, gm.waiting, "Dodge");
  await expect(gm.waiting).toBeHidden();

  const sum = gm.lastCard.getByText("severity 4");
  await expect(sum).toBeHidden();
  await expect(gm.lastCard.getByText("Light wound")).toBeVisible();
  await expect(gm.lastCard.getByRole("img", { name: /^Dice/ })).toHaveCount(2);
  for (const name of ["Undo", "Change"]) await expect(button(gm.lastCard, name)).toBeVisible();
  expect((await gm.lastCard.boundingBox()).height).toBeLessThan(80);
  await expectAccessible(gm, gm.lastCard);

  await gm.lastCard.locator("summary").first().press("Enter");
  await expect(sum).toBeVisible();
  await press(gm, gm.lastCard, "Undo");
  await expect(sum).toBeVisible();
  await expect(player.lastCard.getByText("7 against 10")).toBeHidden();
});
