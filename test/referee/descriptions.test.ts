import { button, MARKUP, press, sheetAt } from "../play/support/controls.ts";
import { expect, type Seat, test } from "./support/index.ts";
import { edit, roll } from "../play/descriptions.steps.ts";

const SHIELDS = "Shields (Corporeal)";
const SECRET = '<p>In the open.</p><section class="secret"><p>Kept back.</p></section>';

test("a Song filled in once is on every copy, present and future, each at its own level @v13", async ({
  gm,
  player,
}) => {
  await edit(gm, "Tamsin Vale", SHIELDS, { system: { level: 2, description: SECRET } });
  await gm.give("Thug 1", SHIELDS, { level: 5, lasting: { duration: "1" } });
  const own = await sheetAt(gm, "Tamsin Vale", "Songs");
  await press(gm, own, `Description of ${SHIELDS}`);
  await press(gm, own, "Fill in for the world");
  const text = gm.dialog.getByRole("textbox", { name: "Description" });
  await expect(text).toHaveValue("In the open.");
  await text.fill(`Hard air. ${MARKUP}`);
  await gm.dialog.getByText("A line for each check digit").click();
  await gm.dialog.getByRole("textbox", { name: "CD 3" }).fill("It hums.");
  await gm.dialog.getByRole("textbox", { name: "Duration" }).fill("@cd *");
  await press(gm, gm.dialog, "Save");
  await expect(gm.notifications.first()).toContainText("stops short");
  await gm.dialog.getByRole("textbox", { name: "Duration" }).fill("@cd * 2");
  await gm.dialog.getByRole("combobox", { name: "Change 1" }).selectOption("Dodges");
  await gm.dialog.getByRole("textbox", { name: "Amount 1" }).fill("@level");
  await expect(gm.dialog.getByRole("checkbox", { name: /that 1 copy has/ })).toBeChecked();
  await press(gm, gm.dialog, "Save");
  await expect(own).toContainText(`Hard air. ${MARKUP}`);

  await gm.give("Rook", SHIELDS, { level: 4 });
  await gm.reload();
  for (const [who, level] of [
    ["Thug 1", 5],
    ["Rook", 4],
  ] as const) {
    const copy = await gm.withActor(
      who,
      ({ items }, name) => {
        const { system } = items.getName(name);
        return [system.level, system.lasts.duration, system.lasts.changes.length];
      },
      SHIELDS,
    );
    expect(copy).toEqual([level, "@cd * 2", 1]);
  }
  await roll(player, "Tamsin Vale", SHIELDS, [1, 2, 3]);
  await expect(player.lastCard).toContainText("CD 3 It hums.");
  await player.lastCard.getByText("Description", { exact: true }).click();
  await expect(player.lastCard.getByText(`Hard air. ${MARKUP}`)).toBeVisible();
  await press(player, player.lastCard, "Put it on Tamsin Vale");
  await expect(player.lastCard).toContainText("6 minutes");
  expect(await player.withActor("Tamsin Vale", ({ system }) => system.bonuses.dodge)).toBe(2);
  await expect(player.locator("[onerror]")).toHaveCount(0);
});

test("any item is shown in chat without its secrets, and an observer can open its description", async ({
  gm,
  player,
  player2,
}) => {
  await edit(player, "Tamsin Vale", "Pistol", { "system.description": SECRET });
  await gm.update("Tamsin Vale", { "ownership.default": 2 });
  const observed = await sheetAt(player2, "Tamsin Vale", "Belongings");
  await press(player2, observed, "Description of Pistol");
  await expect(observed).toContainText("In the open.");
  await expect(observed).not.toContainText("Kept back.");
  await press(player2, observed, "Description of Pistol");
  await expect(observed).not.toContainText("In the open.");

  const sheet = await sheetAt(player, "Tamsin Vale", "Belongings");
  await press(player, sheet, "Description of Pistol");
  await expect(button(sheet, "Fill in for the world")).toHaveCount(0);
  await press(player, sheet, "Show in chat");
  await player.withActor("Tamsin Vale", ({ items }) => items.getName("Pistol").delete().then(Boolean));
  await expect(gm.lastCard).toContainText(/Pistol.*Weapon.*20 yd.*In the open/s);
  await expect(gm.lastCard).not.toContainText("Kept back.");

  await (await gm.packEntry("Weapons", "Knife")).click();
  await press(gm, gm.window("Knife"), "Show in chat");
  await expect(player.lastCard).toContainText("Knife");
});

async function importFile(gm: Seat, descriptions: object[]) {
  await press(gm, await gm.sidebar("Items"), "Descriptions");
  const window = gm.window(/^Descriptions$/);
  await window
    .locator("[type=file]")
    .setInputFiles({ name: "ours.json", buffer: Buffer.from(JSON.stringify(descriptions)) });
  return window;
}

const described = (gm: Seat) => gm.run(() => game.settings.get("in-nomine", "descriptions").map(({ name }) => name));

test("a file may spell a standard name as a stat block does, and the table's own names stay its own", async ({
  gm,
}) => {
  await gm.give("Rook", { name: "Charms", type: "song" }, { realm: "ethereal" });
  const entries = [
    { kind: "resonance", name: "Seraphim" },
    { kind: "resonance", name: "Ophanite" },
    { kind: "song", name: "Corporeal Song of Shields", realm: "corporeal" },
    { kind: "song", name: "Song of Healing", realm: "celestial" },
    { kind: "skill", name: "Languages" },
    { kind: "superior", name: "Lawrence" },
    { kind: "song", name: "Charms", realm: "ethereal" },
    { kind: "song", name: "Song of Rust", realm: "ethereal" },
    { kind: "attunement", name: "Seraphim" },
  ];
  const window = await importFile(
    gm,
    entries.map((entry) => ({ ...entry, text: "Ours." })),
  );
  await expect(window).toContainText("imported from");
  const standard = ["seraph", "ofanite", "shields", "healing", "language", "laurence"];
  expect(await described(gm)).toEqual([...standard, "Charms", "Song of Rust", "Seraphim"]);
});

test("a file that describes one thing under two spellings is refused", async ({ gm }) => {
  const window = await importFile(
    gm,
    ["Seraph", "Seraphim"].map((name) => ({ kind: "resonance", name, text: name })),
  );
  await expect(window).toContainText("Entry 2 (Seraphim): an earlier entry describes the same thing.");
  expect(await described(gm)).toEqual([]);
});
