import { numberIn, press } from "./support/controls.ts";
import { hurt, taken } from "./support/hurt.ts";
import { expect, test } from "./support/index.ts";
import { move } from "./support/tracker.ts";
import { addGang, GANG } from "./support/volley.ts";
import { NPCS_WAIT } from "./support/worlds.ts";
import { cardAt, field, hits } from "./volley.steps.ts";

test.use({ world: NPCS_WAIT });

test("six thugs shoot at three: a card each, one click to answer, and an Undo for each blow @v13", async ({
  gm,
  player,
}) => {
  await addGang(gm);
  await gm.setSetting("ammunition", true);
  await gm.loadDice(...hits(6));
  await gm.select(...GANG);
  await gm.keyboard.press("v");
  for (const name of ["Tamsin Vale", "Brother Anselm", "Dana"])
    await expect(gm.dialog).toContainText(`2 blows at ${name}`);
  await press(gm, gm.dialog, "Attack");
  await expect(player.cards).toHaveCount(3);

  const card = cardAt(player, "Tamsin Vale");
  await expect(card.locator(".in-blow-name")).toHaveText([/^Thug \d \(Pistol\)$/, /^Thug \d \(Pistol\)$/]);
  await expect(card).not.toContainText("Precision");
  await expect(cardAt(player, "Dana").getByRole("button")).toHaveCount(0);
  await player.loadDice(6, 5, 1, 6, 5, 1);
  await press(player, card, "Dodge all");
  expect(await taken(gm, "Tamsin Vale")).toBe("2 0 0 0");
  await press(gm, cardAt(gm, "Tamsin Vale").locator(".in-blow").first(), "Undo");
  expect(await taken(gm, "Tamsin Vale")).toBe("1 0 0 0");
  for (const name of GANG)
    expect(await gm.withActor(name, ({ items }) => items.getName("Pistol").system.ammunition.value)).toBe(14);
});

test("each attacker's weapon, target and shots can be changed, and one who cannot attack stops all", async ({
  gm,
  player,
  table,
}) => {
  await addGang(gm);
  await hurt(gm, "Thug 4", "killed");
  await gm.run(() => canvas.scene.tokens.getName("Thug 2").update({ hidden: true }).then(Boolean));
  await move(gm, "Thug 3", { x: 1100, y: 700 });
  await gm.target("Tamsin Vale");
  await gm.select(...GANG.slice(0, 4));
  await press(gm, await gm.hud("Thug 1"), "Volley");
  await expect(field(gm, "Target of Thug 4").locator(":checked")).toHaveText("Holds fire");
  await field(gm, "Weapon of Thug 3").selectOption("Unarmed");
  await numberIn(gm.dialog, "Shots by Thug 3").fill("2");
  await press(gm, gm.dialog, "Attack");
  await expect(gm.notifications.first()).toContainText("Thug 3: ");
  expect(await table.rolls()).toBe(0);

  await numberIn(gm.dialog, "Shots by Thug 3").fill("1");
  await numberIn(gm.dialog, "Shots by Thug 1").fill("2");
  await gm.dialog.getByText("Range, cover and aim").click();
  await field(gm, "Cover of Tamsin Vale").selectOption("Partial");
  await gm.dialog.getByRole("checkbox", { name: /Surprise/ }).check();
  await gm.loadDice(1, 2, 1, 6, 5, 1, 1, 2, 2, 1, 1, 3);
  await press(gm, gm.dialog, "Attack");
  await expect(gm.lastCard).toContainText("Cover −1");
  await expect(gm.lastCard.locator(".in-verdict")).toHaveText([/wound/, "Miss", /wound/, /wound/]);
  await expect(player.lastCard.locator(".in-blow-name")).toHaveText([
    /Thug 1/,
    /Thug 1/,
    /unseen/i,
    /Thug 3 \(Unarmed/,
  ]);
  expect(await player.lastCard.innerHTML()).not.toContain("Thug 2");
});

test("diceless, a volley puts the attackers on one side of a fight with their weapons", async ({ gm, table }) => {
  await addGang(gm);
  await gm.setSetting("mode", "diceless");
  await gm.select("Thug 1", "Thug 2", "Rook");
  await gm.keyboard.press("v");
  await expect(gm.window("Fight board")).toBeVisible();
  await table.quiet();
  const sides = await gm.run(() =>
    game.settings
      .get("in-nomine", "fights")
      .map(({ entrants }) =>
        entrants.map(({ side, target, edges }) => `${side} ${target.name} ${edges[0]?.name ?? "-"}`).toSorted(),
      ),
  );
  expect(sides).toEqual([
    ["0 Rook Shotgun", "0 Thug 1 Pistol", "0 Thug 2 Pistol", "1 Brother Anselm -", "1 Dana -", "1 Tamsin Vale -"],
  ]);
  expect(await table.rolls()).toBe(0);
});

test("a volley whose second card a module stops says whose it was, and fires nothing twice", async ({ gm }) => {
  await addGang(gm);
  await gm.run(() => {
    let count = 0;
    Hooks.on("preCreateChatMessage", () => ++count !== 2);
  });
  await gm.loadDice(...hits(6));
  await gm.select(...GANG);
  await gm.keyboard.press("v");
  await press(gm, gm.dialog, "Attack");
  await expect(gm.notifications.filter({ hasText: "did not reach the chat" })).toHaveCount(1);
  await expect(gm.cards).toHaveCount(2);
  await expect(gm.dialog).toHaveCount(0);
});
