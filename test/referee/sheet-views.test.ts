import { button, group, numberIn, press, sheetAt } from "../play/support/controls.ts";
import { editSheet, editSwitch, startEditing } from "../play/support/sheets.ts";
import { expect, test } from "./support/index.ts";

const exported = (seat, name) =>
  seat.withActor(name, (actor) => game.system.api.exportSheet(actor).catch(({ message }) => message));

test("a sheet opens to play unless it is blank, and forgets Edit when it closes", async ({ gm }) => {
  await gm.addActor({ name: "New", type: "celestial" });
  await expect(editSwitch(await gm.openSheet("New"))).toBeChecked();
  await gm.update("New", { "system.nature": "seraph" });
  await expect(editSwitch(await gm.openSheet("New"))).toBeChecked();
  await gm.closeWindows();
  const sheet = await gm.openSheet("New");
  await expect(editSwitch(sheet)).not.toBeChecked();
  await expect(sheet.getByRole("spinbutton")).toHaveCount(0);
});

test("an empty section of the Nature tab shows only in Edit", async ({ player }) => {
  const sheet = await sheetAt(player, "Tamsin Vale", "Nature");
  await expect(group(sheet, "Roles")).toContainText("Level 3");
  for (const name of ["Bonds", "Discord", "Dissonance"]) await expect(group(sheet, name)).toHaveCount(0);
  await startEditing(player, sheet);
  for (const name of ["Bonds", "Discord", "Dissonance"]) await expect(group(sheet, name)).toHaveCount(1);
});

test("Mind and Soul hits are lost and regained a click at a time, within their range", async ({ player }) => {
  const sheet = await player.openSheet("Tamsin Vale");
  for (const name of ["Regain a Mind hit", "Lose a Soul hit", "Lose a Soul hit", "Regain a Soul hit"])
    await press(player, sheet, name);
  await expect(group(sheet, "Ethereal")).toContainText("Mind hits 4/4");
  await expect(group(sheet, "Celestial")).toContainText("Soul hits 17/18");
  await expect(numberIn(await startEditing(player, sheet), "Soul hits")).toHaveValue("17");
});

test("a weapon's row shows the target number that is rolled, Accuracy and all", async ({ gm, player }) => {
  await gm.withActor("Tamsin Vale", ({ items }) =>
    items.getName("Sword").update({ "system.profile.accuracy": -3 }).then(Boolean),
  );
  const sheet = await player.openSheet("Tamsin Vale");
  await expect(group(sheet, "Attacks").getByRole("listitem").filter({ hasText: "Sword" })).toContainText("TN 11");
  await press(player, sheet, "Belongings");
  await expect(group(sheet, "Weapons").getByRole("listitem").filter({ hasText: "Sword" })).toContainText("TN 11");
  await player.target("Thug 1");
  await press(player, sheet, "Sword", { modifiers: ["Shift"] });
  expect(await gm.run(() => game.messages.find(({ type }) => type === "attack").rolls[0].targetNumber)).toBe(11);
});

for (const mode of ["dice", "diceless"])
  test(`each ledger adds up to what the foot says is left, in ${mode} play`, async ({ gm }) => {
    await gm.setSetting("mode", mode);
    await gm.give("Tamsin Vale", { name: "Angry", type: "discord" }, { level: 2, starting: true });
    await gm.give("Tamsin Vale", { name: "Horn", type: "gear" }, { artifact: true, bought: true, level: 3 });
    await gm.withActor("Tamsin Vale", (targets) =>
      game.system.api.award(5, { targets, forces: 1, reason: "The diner" }).then(Boolean),
    );
    const sheet = await editSheet(gm, "Tamsin Vale");
    const shares =
      mode === "dice"
        ? { Forces: 1, Corporeal: 0, Ethereal: 0, Celestial: 0, "Character points": 2 }
        : { "Stat points": 1 };
    for (const [share, left] of Object.entries(shares)) {
      await press(gm, sheet, `${share} ${left} left`);
      const figures = await sheet
        .getByRole("region", { name: `${share}: the ledger` })
        .locator("li b")
        .allTextContents();
      expect(figures.length).toBeGreaterThan(2);
      expect(figures.reduce((sum, figure) => sum + Number(figure.replace("−", "-")), 0)).toBe(left);
    }
    if (mode === "dice")
      for (const line of ["The diner (Award) +5", "Angry (Discord) +6", "Horn/3 (Artifact) −9", "Dodge/2 −2"])
        await expect(sheet.getByRole("region")).toContainText(line);
  });

test("each unlinked token's sheet goes by the token's name", async ({ gm }) => {
  const sheet = await gm.openSheet("Thug 2");
  await expect(sheet.locator(".window-title")).toHaveText("Human: Thug 2");
  await gm.withActor("Thug 2", ({ token }) => token.update({ name: "Lefty" }).then(Boolean));
  await expect(sheet.locator(".window-title")).toHaveText("Human: Lefty");
  await expect(sheet).not.toContainText("Street Thug");
});

test("a glimpse, on screen or on paper, is of the body that is worn", async ({ gm, player }) => {
  const vessel = {
    _id: "vesselvessel0001",
    name: "Mr. Ash",
    type: "vessel",
    img: "systems/in-nomine/assets/icons/human.svg",
  };
  await gm.addActor({
    name: "Zaxiel",
    type: "celestial",
    img: "systems/in-nomine/assets/icons/nature-calabite.svg",
    items: [vessel],
    system: { worn: vessel._id, nature: "calabite", side: "hell", appearance: "Soot on his cuffs." },
  });
  expect(await exported(player, "Zaxiel")).toBe("You may not see the sheet of Mr. Ash.");
  await gm.update("Zaxiel", { "ownership.default": 1 });
  const sheet = await player.openSheet("Zaxiel");
  await expect(sheet.locator(".window-title")).toHaveText("Mr. Ash");
  for (const html of [await sheet.innerHTML(), await exported(player, "Zaxiel")]) {
    expect(html).toMatch(/Mr\. Ash[^]*Soot on his cuffs/);
    expect(html).not.toMatch(/Zaxiel|calabite|Forces/i);
  }
  await gm.update("Zaxiel", { "system.worn": "" });
  expect(await sheet.innerHTML()).not.toMatch(/Zaxiel|calabite/i);
});

test("paper has the numbered boxes, and no secrets, notes of the GM's or markup", async ({ gm, player }) => {
  await gm.update("Rook", {
    "ownership.default": 2,
    "system.gmNotes": "<p>Owes Lilith</p>",
    "system.appearance": "<b>Tall</b>",
    "system.biography": '<p>Burns things.</p><section class="secret" id="secret-1"><p>Fears water.</p></section>',
  });
  await expect(button(await player.openSheet("Rook"), "Save for printing")).toBeEnabled();
  for (const seat of [gm, player]) {
    const html = await exported(seat, "Rook");
    expect(html.match(/(?<=class="box">)\d+/g).map(Number)).toEqual(Array.from({ length: 18 }, (_, n) => n + 1));
    expect(html).toMatch(/&lt;b&gt;Tall[^]*Burns things/);
    expect(html).not.toMatch(/Lilith|Fears water|<script|<img|<link|url\(/);
  }
});

test("paper keeps an artifact's level, every vessel's track, and the figure under an effect", async ({ gm }) => {
  const name = "Tamsin Vale";
  await gm.give(name, { name: "Lucky coin", type: "gear", system: { artifact: true, level: 3 } });
  for (const vessel of ["Bear", "Bull", "Horse", "Statue"])
    await gm.give(name, { name: vessel, type: "vessel", system: { level: 6 } });
  const blessing = { name: "Blessed", changes: { "system.characteristics.strength": 2 }, seconds: 600 };
  await gm.withActor(name, (targets, effect) => game.system.api.addEffect(effect, { targets }).then(Boolean), blessing);
  const text = (await exported(gm, name)).replace(/<[^>]+>/g, "");
  expect(text).toMatch(/Lucky coin \([^)]*3\)/);
  expect(text).toContain("9 (usually 7) Strength");
  expect(text).toMatch(/Statue · Light 1–\d+ · Serious \d+–\d+ · Critical \d+–\d+ · Fatal \d+–\d+/);
});
