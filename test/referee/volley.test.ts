import { button, numberIn, press } from "../play/support/controls.ts";
import { expect, test } from "./support/index.ts";
import { NPCS_WAIT } from "../play/support/worlds.ts";
import { cardAt, field, hits } from "../play/volley.steps.ts";

test.use({ world: NPCS_WAIT });

test("a macro's private volley shows its defender no attacker, and a player cannot make one", async ({
  gm,
  player,
}) => {
  await gm.give("Thug 1", "Pistol");
  await gm.loadDice(...hits(2));
  await gm.run(async () => {
    const [one, two, targets] = ["Thug 1", "Rook", "Tamsin Vale"].map((name) => canvas.scene.tokens.getName(name));
    await game.system.api.volley([one, two], { targets, mode: "gm" });
  });
  await expect(button(player.lastCard, "Dodge all")).toBeVisible();
  expect(await player.lastCard.innerHTML()).not.toMatch(/Thug|Rook|Shotgun/);
  await player.say("/volley");
  await expect(player.notifications.first()).toContainText("GM");
});

test("with no scene the GM picks from the NPCs", async ({ gm }) => {
  await gm.run(() => canvas.scene.delete().then(Boolean));
  await gm.say("/volley");
  await expect(gm.dialog).toContainText("Give at least one attacker a target.");
  for (const name of ["Rook", "Street Thug"]) await field(gm, `Target of ${name}`).selectOption("Tamsin Vale");
  await numberIn(gm.dialog, "Range (yards)").fill("16");
  await field(gm, "Weapon of Rook").selectOption("Shotgun");
  await gm.loadDice(...hits(2));
  await press(gm, gm.dialog, "Attack");
  await expect(cardAt(gm, "Tamsin Vale").getByRole("listitem", { name: /Rook/ })).toContainText("Range −1");
});
