import { attunementPrice } from "../../src/rules/attunements.ts";
import { SUPERIORS } from "../../src/rules/superiors.ts";
import { NO_SERVICE } from "../../src/rules/descriptions/superior.ts";
import { budget, choose, openBuilder, preview, turnTo } from "../play/support/builder.ts";
import { button, enter, press } from "../play/support/controls.ts";
import { expect, test } from "./support/index.ts";

const question = (gm) => gm.cards.filter({ hasText: "has made" });
const type = (seat, builder, box, text) => enter(seat, builder.getByRole("textbox", { name: box, exact: true }), text);
const rows = (seat, name) =>
  seat.withActor(name, (actor) => actor.items.map((item) => `${item.name}/${item.system.level}`));

async function buildOn(seat, name) {
  await press(seat, await seat.openSheet(name), "Build on this character");
  const builder = seat.window(`Build on ${name}`);
  await builder.waitFor();
  return builder;
}

/** Posts a draft as a player's macro could. */
const propose = (seat, draft) =>
  seat.run(async (sent) => {
    const system = { action: "proposeCharacter", data: { draft: sent } };
    await ChatMessage.create({ type: "request", system, whisper: [game.users.activeGM.id] });
  }, draft);

test("a declined draft outlasts a reload, and once accepted is the player's own, with sight", async ({
  gm,
  player,
}) => {
  let builder = await openBuilder(player);
  await type(player, builder, "Name", "Sam Reed");
  await choose(player, builder, "Kind", "Soldier of God");
  await turnTo(player, builder, "Gear");
  await type(player, builder, "Add gear", "Horn (Relic/1, Ethereal Song of Motion), Reliquary/1");
  for (const weapon of ["Shotgun", "Knife", "Shotgun"]) await press(player, builder, weapon);
  await expect(button(builder, /^Remove /)).toHaveCount(3);
  await expect(budget(builder)).toHaveText("Character points 18 left");
  await press(player, builder, "Fill in the rest");
  await press(player, builder, "Send to the GM");
  await press(gm, question(gm), "Decline");
  await expect(player.lastCard).toContainText("The GM has declined Sam Reed");
  const sketched = await preview(builder).textContent();

  await player.reload();
  builder = await openBuilder(player);
  expect(await preview(builder).textContent()).toBe(sketched);
  await press(player, builder, "Send to the GM");
  await press(player, builder, "Sent. Send again");
  await expect(button(gm.cards, "Accept")).toHaveCount(1);
  await expect(gm.lastCard).toContainText("Player One has made Sam Reed (Soldier of God), within budget.");
  await press(gm, gm.lastCard, "Look first");
  await expect(gm.dialog).toContainText("24 to spend, 24 spent");
  await press(gm, gm.dialog, "Accept");

  await expect(player.window("Sam Reed")).toBeVisible();
  const own = await player.run(() => {
    const { name, isOwner, prototypeToken } = game.user.character;
    return [name, isOwner, prototypeToken.sight.enabled, prototypeToken.actorLink];
  });
  expect(own).toEqual(["Sam Reed", true, true, true]);
  expect(await gm.withActor("Sam Reed", (actor) => actor.items.getName("Horn").system.song.key)).toBe("motion");
  await expect(preview(await openBuilder(player))).toContainText("New angel");
});

test("the referee keeps only what a player may choose, and tells the GM the truth of it", async ({ gm, player }) => {
  const source = await gm.run(async () => {
    const secret = await Item.create({ name: "Grail", type: "gear", system: { description: "<p>Secret</p>" } });
    return secret.uuid;
  });
  const items = {
    1: { type: "gear", name: "Cup", source, artifact: true, level: 6, bought: false },
    2: { type: "attunement", name: "Mighty", points: 0, distinction: true },
    3: { type: "weapon", name: "Cannon", "profile.power": 3, flags: { a: 1 } },
    4: { type: "skill", name: "Dodge", key: "dodge", level: 1e9 },
    5: { type: "Macro", name: "Run" },
  };
  const chosen = { name: "Cheat", items };
  await propose(player, {
    strength: "mighty",
    figures: { corporeal: -4, awards: 9 },
    chosen,
    ownership: { default: 3 },
  });
  await expect(question(gm)).toContainText("over budget, and has set their own figures for Cannon.");
  await press(gm, question(gm), "Accept");
  expect(await gm.system("Cheat")).toMatchObject({ awards: { forces: 0 }, forces: { corporeal: 3 } });
  const made = await gm.withActor("Cheat", (actor) => ({
    open: actor.ownership.default ?? 0,
    items: actor.items.map(({ name, system }) => [name, system.price ?? system.level, system.description]),
  }));
  expect(made).toEqual({
    open: 0,
    items: [
      ["Cup", 18, ""],
      ["Mighty", 10, ""],
      ["Cannon", 0, ""],
      ["Dodge", 20, ""],
    ],
  });
});

test("a budget warns and does not block, and text that cannot be read is not left behind", async ({ gm }) => {
  const builder = await openBuilder(gm);
  await turnTo(gm, builder, "Forces");
  for (const realm of ["Corporeal", "Ethereal", "Celestial"]) await choose(gm, builder, `${realm} Forces`, 4);
  await expect(budget(builder)).toContainText("Forces 3 over");
  await turnTo(gm, builder, "Songs");
  await type(gm, builder, "Add Songs", "Healing/2");
  await press(gm, builder, "Create");
  await expect(builder.getByRole("textbox", { name: "Add Songs" })).toHaveValue("Healing/2");
  await type(gm, builder, "Add Songs", "Healing (Corporeal/2)");
  await press(gm, builder, "Create");
  expect(await rows(gm, "New angel")).toEqual(["Human/3", "Healing (Corporeal)/2"]);
});

test("filling in keeps what was chosen, and differs each time", async ({ player }) => {
  const builder = await openBuilder(player);
  await choose(player, builder, "Choir", "Cherub");
  await turnTo(player, builder, "Skills");
  await type(player, builder, "Add skills", "Dodge/5, Knowledge (Law/2)");
  const seen = new Set();
  for (let tries = 0; tries < 3; tries++) {
    await press(player, builder, "Fill in the rest");
    await expect(preview(builder)).toContainText(/Cherub of [^]*Dodge\/5/);
    await expect(preview(builder)).toContainText("Knowledge (Law)/2");
    await expect(budget(builder)).toHaveText("Character points 0 left");
    seen.add(await preview(builder).textContent());
  }
  expect(seen.size).toBe(3);
});

test("diceless, a character is five stats and no skills, and filling in fits round them", async ({ gm }) => {
  await gm.setSetting("mode", "diceless");
  const builder = await openBuilder(gm);
  await expect(button(builder, "Skills")).toHaveCount(0);
  await type(gm, builder, "Name", "Swift");
  await turnTo(gm, builder, "Forces");
  await choose(gm, builder, "Action", 6);
  await choose(gm, builder, "Vessel level", 4);
  await press(gm, builder, "Fill in the rest");
  await expect(budget(builder)).toHaveText(/^\D+0 left\s*$/);
  await press(gm, builder, "Create");
  const stats = await gm.withActor("Swift", (actor) => actor.system.stats());
  expect([stats.action, stats.vessel, stats.corporeal + stats.ethereal + stats.celestial]).toEqual([6, 4, 5]);
});

test("awards are spent on a character in play, who loses nothing", async ({ gm, player }) => {
  const name = "Tamsin Vale";
  await gm.update(name, { "system.lostHits.mind": 2, "system.essence.value": 4 });
  await gm.withActor(name, (actor) => game.system.api.award(12, { targets: [actor] }));
  const [before, had] = [await gm.system(name), await rows(gm, name)];
  const builder = await buildOn(player, name);
  await expect(budget(builder)).toHaveText("Character points 12 left");
  await expect(builder.getByRole("radiogroup", { name: "Strength" }).getByRole("radio", { name: "6" })).toBeDisabled();
  await choose(player, builder, "Strength", 8);
  await turnTo(player, builder, "Skills");
  await type(player, builder, "Add skills", "Dodge/4, Swimming/1, Tactics/1");
  const left = /\d+ left/.exec(await budget(builder).textContent())[0];
  await press(player, builder, "Save");

  const after = await gm.system(name);
  expect(after).toMatchObject({ essence: { value: 4 }, lostHits: { mind: 2 }, biography: before.biography });
  expect(after.characteristics).toEqual({ ...before.characteristics, strength: 8 });
  expect(after.bought.corporeal).toBe(1);
  expect(await rows(gm, name)).toEqual([...had.map((row) => row.replace("Dodge/2", "Dodge/4")), "Swimming/1"]);
  await expect(player.window(name)).toContainText(`Character points ${left}`);

  const again = await buildOn(player, name);
  await press(player, again, "Fill in the rest");
  await press(player, again, "Save");
  await expect(player.window(name)).toContainText("Character points 0 left");
  expect((await gm.system(name)).characteristics).toEqual(after.characteristics);
});

test("a described Superior offers attunements at their prices, and the Choir's own is filled in", async ({
  gm,
  player,
}) => {
  const attunements = [{ name: "Lamplighter", nature: "cherub" }, { name: "Beacon" }];
  const service = { ...NO_SERVICE, side: "heaven", attunements, distinctions: ["Vassal of Lamps"] };
  await gm.setSetting("descriptions", [{ kind: "superior", name: "Oriel", text: "", service }]);
  const builder = await openBuilder(player);
  await choose(player, builder, "Choir", "Cherub");
  await choose(player, builder, "Superior", "Oriel");
  await turnTo(player, builder, "Attunements");
  await press(player, builder, "Beacon (10 points)");
  await expect(budget(builder)).toHaveText("Character points 17 left");
  await press(player, builder, "Fill in the rest");
  await expect(button(builder, "Lamplighter (free)")).toHaveAttribute("aria-pressed", "true");
  await expect(budget(builder)).toHaveText("Character points 0 left");

  await propose(player, {
    chosen: { superior: "Oriel", items: { 1: { type: "attunement", name: "Vassal of Lamps" } } },
  });
  await expect(question(gm)).toHaveCount(0);
  await expect(player.notifications).toContainText("Distinction");
});

test("a blank sheet offers the builder, which starts from the first step", async ({ gm }) => {
  await gm.run(() => Actor.create({ name: "Nobody", type: "celestial" }).then(Boolean));
  const sheet = await gm.openSheet("Nobody");
  await press(gm, sheet, "Open the builder");
  const builder = gm.dialog;
  await choose(gm, builder, "Kind", "Demon");
  await choose(gm, builder, "Band", "Shedite");
  await press(gm, builder, "Fill in the rest");
  await press(gm, builder, "Save");
  expect(await gm.system("Nobody")).toMatchObject({ side: "hell", nature: "shedite" });
  await expect(sheet).toContainText("Character points 0 left");
  await expect(button(sheet, "Open the builder")).toHaveCount(0);
});

test("every NPC that is filled in is legal, trained in its weapon, and survives Copy as stat block", async ({ gm }) => {
  const made = await gm.run(async () => {
    const { createNpc, exportStatBlock, importStatBlock, rules } = game.system.api;
    let seed = 666;
    Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    const kinds = [...Object.keys(rules.NATURES), "soldierOfGod", "soldierOfHell", "mundane"];
    const results = [];
    for (const [at, kind] of kinds.entries()) {
      const strength = ["novice", "veteran", "mighty"][at % 3];
      const actor = await createNpc({ kind, strength, talent: ["fighter", "hunter", "talker", "healer"][at % 4] });
      const { forces, characteristics, awards, calling = "celestial" } = actor.system;
      const own = (type) => actor.items.filter((item) => item.type === type).map(({ system }) => system);
      const levels = (type) => own(type).flatMap(({ level, borrowed }) => (borrowed ? [] : level));
      const { points, ...shares } = rules.characterBudget({
        kind: calling,
        forces: { ...forces },
        characteristics: { ...characteristics },
        awardedForces: awards.forces,
        skills: levels("skill"),
        songs: levels("song"),
        vessels: levels("vessel"),
        roles: own("role").map(({ level, status }) => ({ level, status })),
      });
      const [weapon] = own("weapon");
      const text = await exportStatBlock(actor);
      results.push({
        name: actor.name,
        left: [points, shares.forces, ...Object.values(shares.characteristics)].map(({ left }) => left),
        isTrained: own("skill").some(({ key, speciality }) => key === weapon.skill && speciality === weapon.speciality),
        text,
        copied: await exportStatBlock(await importStatBlock(text)),
      });
    }
    return results;
  });
  expect(made.map(({ name }) => name)).toContain("Mighty Djinn");
  for (const { text, ...npc } of made)
    expect(npc).toMatchObject({ left: [0, 0, 0, 0, 0], isTrained: true, copied: text });
});

test("a character that is partly chosen and then filled in is legal, and survives Copy as stat block", async ({
  gm,
}) => {
  const drafts = [
    { kind: "Angel", figures: { "Corporeal Forces": 5, Will: 2 }, Skills: "Knowledge (Law/2), Juggling/1" },
    { kind: "Angel", nature: ["Choir", "Kyriotate"], Songs: "Healing (Corporeal/4)", Attunements: "Beacon" },
    {
      kind: "Demon",
      nature: ["Band", "Shedite"],
      figures: { Strength: 11 },
      Gear: "Horn (Relic/2, Ethereal Song of Motion)",
    },
    { kind: "Demon", figures: { "Celestial Forces": 1, Precision: 12 }, Gear: "Shotgun, Reliquary/2" },
    { kind: "Soldier of God", figures: { "Ethereal Forces": 3 }, Skills: "Medicine/6" },
    { kind: "Soldier of Hell", Songs: "Shields (Corporeal/2)", Gear: "Knife" },
    { kind: "Human", figures: { Agility: 7 }, Skills: "Driving (Truck/3)" },
  ];
  const boxes = { Skills: "Add skills", Songs: "Add Songs", Attunements: "Add attunements", Gear: "Add gear" };
  for (const [at, { kind, nature, figures = {}, ...lists }] of drafts.entries()) {
    const [builder, name] = [await openBuilder(gm), `O’Hara, no. ${at}`];
    await type(gm, builder, "Name", name);
    await choose(gm, builder, "Kind", kind);
    if (nature) await choose(gm, builder, ...nature);
    await turnTo(gm, builder, "Forces");
    for (const [figure, level] of Object.entries(figures)) await choose(gm, builder, figure, level);
    for (const [step, list] of Object.entries(lists)) {
      await turnTo(gm, builder, step);
      await type(gm, builder, boxes[step], list);
    }
    await press(gm, builder, "Fill in the rest");
    await expect(budget(builder)).toHaveText("Character points 0 left");
    await press(gm, builder, "Create");
    await gm.closeWindows();
    const [text, copied] = await gm.withActor(name, async (actor) => {
      const { exportStatBlock, importStatBlock } = game.system.api;
      const written = await exportStatBlock(actor);
      return [written, await exportStatBlock(await importStatBlock(written))];
    });
    expect(copied).toBe(text);
  }
});

test.describe("in a new world", () => {
  test.use({ world: { fresh: true } });

  test("a player who is offered the ready angels can make their own, and is then offered no more", async ({
    gm,
    table,
  }) => {
    await press(gm, gm.dialog, "Play the starter adventure");
    await gm.addUser("player");
    const player = await table.sit("player");
    await press(player, player.window("Pick a character"), "Make my own character");
    const builder = player.window("Make a character");
    await press(player, builder, "Fill in the rest");
    await press(player, builder, "Send to the GM");
    await press(gm, gm.waiting, "Accept");
    await expect(builder).toHaveCount(0);
    await player.reload();
    expect(await player.run(() => game.user.character.isOwner)).toBe(true);
    await expect(player.window("Pick a character")).toHaveCount(0);
  });
});

test("a standard Superior that nobody has described offers an attunement for each Choir, and one's own is free", async ({
  gm,
}) => {
  const builder = await openBuilder(gm);
  await choose(gm, builder, "Choir", "Malakite");
  await choose(gm, builder, "Superior", "Laurence");
  await turnTo(gm, builder, "Attunements");
  await press(gm, builder, "Seraph of the Sword (10 points)");
  await expect(budget(builder)).toHaveText("Character points 17 left");
  await turnTo(gm, builder, "Who");
  for (const name of ["David", "Laurence"]) await choose(gm, builder, "Superior", name);
  await expect(budget(builder)).toHaveText("Character points 27 left");
  await turnTo(gm, builder, "Attunements");
  await press(gm, builder, "Fill in the rest");
  await expect(button(builder, "Malakite of the Sword (free)")).toHaveAttribute("aria-pressed", "true");

  for (const [superior, { side }] of Object.entries(SUPERIORS)) {
    const made = await gm.run(
      async (choices) => {
        const { items } = await game.system.api.createNpc({ ...choices, strength: "novice", talent: "fighter" });
        return items.filter(({ type }) => type === "attunement").map(({ name }) => name);
      },
      { superior, kind: side === "hell" ? "djinn" : "cherub" },
    );
    const nature = side === "hell" ? "djinn" : "cherub";
    expect(
      made.map((name) => attunementPrice(name, { nature, superior })),
      superior,
    ).toEqual([0]);
  }
});

test("an awarded Force is offered at the foot of the sheet, and brings no Essence when it is placed", async ({
  gm,
  player,
}) => {
  const name = "Tamsin Vale";
  await gm.update(name, { "system.awards.forces": 1 });
  const sheet = await player.openSheet(name);
  await expect(sheet.locator(".in-budget li")).toHaveText([/^Forces 1 left/, /^Character points/]);
  await press(player, sheet, "Spend them");
  const builder = player.window(`Build on ${name}`);
  await press(player, builder, "Fill in the rest");
  await press(player, builder, "Save");
  await expect(sheet).toContainText("Essence 9 of 10");
  await expect(button(sheet, "Spend them")).toHaveCount(0);
});
