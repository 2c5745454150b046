import { editSheet } from "../play/support/sheets.ts";
import { expect, test } from "./support/index.ts";
import { FIGURES, create, itemsOf, paste } from "../play/preparing.steps.ts";

test("the preview shows what was understood, filled in and left over, and the actor has it all", async ({ gm }) => {
  const dialog = await paste(
    gm,
    `Vex\nDjinn of the Game\n${FIGURES}\nVessels: Dog/2, Clerk/1, Charisma +1\nSkills: Dodge/3, Ranged Weapon/2 (Pistol), Bird Calls/30
     Songs: Healing (Ethereal/2), Sparks/1\nAttunements: Djinn of the Game, Humanity\nEquipment: a pistol, umbrella\nDissonance: 2\nServants: Never on time.`,
  );
  const preview = dialog.getByRole("region", { name: "Preview" });
  await expect(preview).toContainText(/Vex\s*Djinn\s*Serves Asmodeus/);
  await expect(preview).toContainText("Bird Calls cannot be 30, so it is 20.");
  await expect(preview).toContainText("No realm is given for Sparks");
  await expect(preview).toContainText(/1 line for the GM's notes\s*Servants: Never on time\./);
  await create(dialog);
  await expect(gm.window("Vex")).toBeVisible();

  const system = await gm.system("Vex");
  expect(system).toMatchObject({
    nature: "djinn",
    side: "hell",
    superior: "asmodeus",
    essence: { value: 9 },
    characteristics: { will: 9 },
  });
  expect(Object.keys(system.dissonance)).toHaveLength(2);
  expect(system.gmNotes).toMatch(/<p>Servants: Never on time\.<\/p>.*cannot be 30/);
  expect(await gm.withActor("Vex", (actor) => actor.system.body().name)).toBe("Dog");
  expect(await itemsOf(gm, "Vex")).toMatchObject([
    { name: "Dog", size: "small", level: 2, linked: true },
    { name: "Clerk", size: "average", charisma: 1, linked: false },
    { key: "dodge", level: 3, linked: true },
    { key: "rangedWeapon", speciality: "Pistol", linked: true },
    { name: "Bird Calls", key: "", level: 20, linked: false },
    { name: "Healing (Ethereal)", realm: "ethereal", level: 2, linked: true },
    { name: "Sparks", type: "song", key: "", linked: false },
    { name: "Djinn of the Game", price: 0 },
    { name: "Humanity", price: 10 },
    { name: "Pistol", type: "weapon", linked: true },
    { name: "umbrella", type: "gear" },
  ]);
});

test("a paste of several makes them all, each with a portrait that its token does not give away", async ({ gm }) => {
  const texts = ["Ash, Cherub of Stone", "Vell\nDjinn of Lust", "Dan, Human"].map(
    (title) => `${title}\n${FIGURES}\nSkills: Dodge/1`,
  );
  const dialog = await paste(gm, texts.join("\n\n"));
  await dialog.getByRole("button", { name: "Vell" }).click();
  await expect(dialog.getByRole("heading", { name: "Vell" })).toBeVisible();
  await dialog.getByRole("button", { name: "Create all 3" }).click();
  await expect(gm.notifications.first()).toHaveText("Created 3 of 3: Ash, Vell, and Dan.");
  const pictures = await gm.run(() =>
    ["Ash", "Vell", "Dan"].map((name) => {
      const { img, prototypeToken } = game.actors.getName(name);
      return [img, prototypeToken.texture.src].map((path) => path.split("/").at(-1)).join(" ");
    }),
  );
  expect(pictures).toEqual(["nature-cherub.svg human.svg", "nature-djinn.svg human.svg", "human.svg human.svg"]);
});

test("the attunement of one's own Band is free when it is typed", async ({ gm }) => {
  const sheet = await editSheet(gm, "Rook", "Songs");
  for (const name of ["Calabite of Fire", "Djinn of Fire"]) {
    await sheet.getByRole("combobox", { name: "Add an attunement" }).fill(name);
    await gm.keyboard.press("Enter");
    await expect(sheet.getByText(name).last()).toBeVisible();
  }
  await expect
    .poll(async () => (await itemsOf(gm, "Rook")).filter(({ type }) => type === "attunement"))
    .toMatchObject([{ price: 0 }, { price: 10 }]);
});

test("a colon in a listed oath or Rite does not end its list", async ({ gm }) => {
  const lists =
    "Oaths:\n1. Spare no evil.\n2. Never yield: not once.\n3. Keep faith\nRites:\n- Pray.\n- Stand watch: all night.";
  await create(await paste(gm, `Mal\nMalakite of War\n${FIGURES}\n${lists}\nServants: None to speak of.`));
  expect(await gm.system("Mal")).toMatchObject({
    oaths: ["Spare no evil.", "Never yield: not once.", "Keep faith"],
    rites: "Pray.\nStand watch: all night.",
    gmNotes: expect.stringContaining("Servants: None to speak of."),
  });
});

test("a blank, a shopping list and a whole book are refused, and the text stays", async ({ gm, table }) => {
  const dialog = await paste(gm, "");
  const refusals = {
    "": "Paste a stat block first",
    "Eggs\nMilk": "No Forces or characteristics",
    ["a ".repeat(100_001)]: "more than 200 kB",
    [`${FIGURES}\nGear: ${"pin, ".repeat(501)}`]: "That lists 501",
  };
  const writes = await table.writesDuring(async () => {
    for (const [text, message] of Object.entries(refusals)) {
      await dialog.getByRole("textbox").fill(text);
      await create(dialog);
      await expect(gm.notifications.filter({ hasText: message })).toBeVisible();
      expect(await dialog.getByRole("textbox").inputValue()).toBe(text);
    }
  });
  expect(writes).toEqual([]);
});

test("every character in the compendium survives being copied and pasted", async ({ gm }) => {
  const texts = await gm.run(async () => {
    const { exportStatBlock, importStatBlock } = game.system.api;
    const pairs: string[][] = [];
    for (const original of await game.packs.get("in-nomine.characters").getDocuments()) {
      const text = await exportStatBlock(original);
      const copy = await importStatBlock(text);
      pairs.push([text, (await exportStatBlock(copy)) + copy.system.gmNotes]);
    }
    return pairs;
  });
  expect(texts.length).toBeGreaterThanOrEqual(20);
  for (const [first, second] of texts) expect(second).toBe(first);
});

test("a player cannot paste an actor, and cannot copy what they only glimpse", async ({ gm, player }) => {
  await expect((await player.sidebar("Actors")).getByRole("button", { name: "Paste a stat block" })).toHaveCount(0);
  await gm.update("Rook", { "ownership.default": 1 });
  const copy = { name: "Copy as stat block" };
  await expect((await player.openSheet("Tamsin Vale")).getByRole("button", copy)).toBeVisible();
  await expect((await player.openSheet("Rook")).getByRole("button", copy)).toHaveCount(0);
  const refusal = await player.withActor("Rook", (actor) =>
    game.system.api.exportStatBlock(actor).catch(({ message }) => message),
  );
  expect(refusal).toBe("You may not see the figures of Rook.");
});
