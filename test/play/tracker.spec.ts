import { expectAccessible } from "./support/axe.ts";
import { button, MARKUP, press } from "./support/controls.ts";
import { hurt } from "./support/hurt.ts";
import { expect, test } from "./support/index.ts";
import { musterRound } from "./support/round.ts";
import { acting, attacksOf, lineUp, move } from "./support/tracker.ts";

test("the acting row shows a name as text, and a double click makes one attack @v13", async ({ gm }) => {
  await gm.give("Street Thug", "Pistol");
  await lineUp(gm, "Thug 1", "Thug 2", "Tamsin Vale");
  await move(gm, "Tamsin Vale", { name: MARKUP });
  await gm.sidebar("Combat");
  await expectAccessible(gm, attacksOf(gm, "Thug 1"));
  await gm.loadDice(6, 5, 1, 6, 5, 1);
  await button(attacksOf(gm, "Thug 1"), `Pistol at ${MARKUP}`).dblclick();
  await expect(attacksOf(gm, "Thug 2")).toBeVisible();
  expect(await acting(gm)).toBe("Thug 2");
  await expect(gm.cards).toHaveCount(1);
});

test.describe("on a laptop", () => {
  test.use({ viewport: { width: 1366, height: 768 } });

  test("the acting row stays in sight as wounds make the rows grow, unless the GM has scrolled away", async ({
    gm,
  }) => {
    await musterRound(gm);
    await gm.run(() => game.combat.update({ turn: 9 }).then(Boolean));
    const tracker = await gm.sidebar("Combat");
    const row = attacksOf(gm, "Thug 6");
    await expect(row).toBeInViewport({ ratio: 1 });
    for (const name of ["Thug 4", "Thug 5", "Thug 6"]) {
      await gm.loadDice(6, 4, 2);
      await hurt(gm, name, "critical");
      await expect(row).toBeInViewport({ ratio: 1 });
    }

    await tracker.getByText("Thug 1", { exact: true }).scrollIntoViewIfNeeded();
    await expect(row).not.toBeInViewport();
    await hurt(gm, "Thug 1", "light");
    await expect(row).not.toBeInViewport();
  });

  test("a player's log stays at its foot when a volley makes something wait for them", async ({ gm, player }) => {
    await musterRound(gm);
    await gm.run(() => ChatMessage.create(Array.from({ length: 30 }, () => ({ content: "Chatter" }))).then(Boolean));
    await gm.select("Thug 1", "Thug 3");
    await gm.loadDice(1, 2, 3, 1, 2, 3);
    await gm.say("/volley");
    await press(gm, gm.dialog, "Attack");
    await expect(player.waiting).toBeVisible();
    await expect(player.lastCard).toBeInViewport({ ratio: 1 });
  });
});
