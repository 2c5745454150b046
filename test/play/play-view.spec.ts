import { expectAccessible } from "./support/axe.ts";
import { button, group, MARKUP, press } from "./support/controls.ts";
import { expect, test } from "./support/index.ts";
import { editSwitch } from "./support/sheets.ts";

test.use({ viewport: { width: 1366, height: 768 } });

const pagesIn = (pdf: Buffer) => pdf.toString("latin1").match(/\/Type\s*\/Page\b/g)?.length;

test("a laptop's screen has all that a character rolls, by keyboard too, and nothing to type over", async ({
  gm,
  player,
}) => {
  await gm.give("Tamsin Vale", { name: "Scabbard", type: "attunement" });
  const blessing = { name: "Blessed", changes: { "system.characteristics.strength": 2 }, seconds: 600 };
  await gm.withActor(
    "Tamsin Vale",
    (targets, effect) => game.system.api.addEffect(effect, { targets }).then(Boolean),
    blessing,
  );
  const sheet = await player.openSheet("Tamsin Vale");
  const names = ["Perception", "Sword", "Celestial attack", "Tracking", "Resonance", "Light (Celestial)", "Scabbard"];
  for (const name of names) await expect(button(sheet, name)).toBeInViewport({ ratio: 1 });
  await expect(group(sheet, "Effects").getByText("Blessed")).toBeInViewport({ ratio: 1 });
  await expect(sheet.locator(":is(input, select, textarea):visible")).toHaveCount(0);

  await button(sheet, "Tracking").press("Shift+Enter");
  await expect(player.lastCard).toContainText("Tracking");
  await button(sheet, /^Character points/).press("Enter");
  await expectAccessible(player, sheet);
  await editSwitch(sheet).press("Space");
  await expect(editSwitch(sheet)).toBeChecked();
  await expect(editSwitch(sheet)).toBeFocused();
  await expectAccessible(player, sheet);

  const npc = await gm.openSheet("Rook");
  await expect(button(npc, "Entropy (Corporeal)")).toBeInViewport({ ratio: 1 });
  await expectAccessible(gm, npc);
});

test("a veteran's twenty skills, twelve Songs and four effects still fit one screen", async ({ gm, player }) => {
  const sheet = await player.openSheet("Tamsin Vale");
  await gm.withActor("Tamsin Vale", async (actor) => {
    const some = (type, length) => Array.from({ length }, (_, n) => ({ name: `Another ${type} ${n}`, type }));
    await actor.createEmbeddedDocuments("Item", [...some("skill", 13), ...some("song", 9), ...some("attunement", 2)]);
    for (const name of ["Blessed", "Inspired", "Sprained ankle", "Haunted by a dream"])
      await game.system.api.addEffect({ name, changes: { "system.characteristics.will": 1 } }, { targets: actor });
  });
  const pane = sheet.locator(".in-play");
  await expect(pane.locator(".in-skill-list .in-row")).toHaveCount(20);
  expect(await pane.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBe(0);
  await press(player, sheet, /^Character points/);
  await expect(button(sheet, /^Character points/)).toBeInViewport({ ratio: 1 });
  await expectAccessible(player, sheet);
});

test("the banner shows a long name whole, and gives the title back when the window is minimised", async ({ gm }) => {
  const name = "Azathariel the Unforgiving, Baron of the Eternal Flame";
  await gm.update("Rook", { name });
  const sheet = await gm.openSheet("Rook");
  const heading = sheet.locator(".window-content").getByRole("heading", { name });
  const hidden = await heading.evaluate((each) => [
    each.scrollWidth - each.clientWidth,
    each.scrollHeight - each.clientHeight,
  ]);
  expect(Math.max(...hidden)).toBeLessThan(3);

  const title = sheet.locator(".window-title");
  await expect(title).toHaveCSS("opacity", "0");
  await title.dblclick();
  await expect(title).toHaveCSS("opacity", "1");
});

test("a sheet for paper is two pages at most, however full the character", async ({ gm, browser }) => {
  const page = await browser.newPage();
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  const print = async () => {
    const [download] = await Promise.all([gm.waitForEvent("download"), press(gm, sheet, "Save for printing")]);
    expect(download.suggestedFilename()).toBe("Tamsin-Vale.html");
    await page.setContent(await gm.withActor("Tamsin Vale", (actor) => game.system.api.exportSheet(actor)));
    return [pagesIn(await page.pdf({ format: "A4" })), pagesIn(await page.pdf({ format: "Letter" }))];
  };
  const add = (count: number, name: string) =>
    gm.withActor(
      "Tamsin Vale",
      (actor, [length, start]) => {
        const types = ["skill", "song", "weapon", "gear", "attunement", "armor", "role", "discord", "vessel"];
        const items = Array.from({ length }, (_, n) => ({ name: `${start} ${n}`, type: types[n % types.length] }));
        return actor.createEmbeddedDocuments("Item", items).then(Boolean);
      },
      [count, name],
    );
  const sheet = await gm.openSheet("Tamsin Vale");
  expect(await print()).toEqual([1, 1]);

  await add(150, MARKUP);
  await gm.update("Tamsin Vale", { "system.forces.corporeal": 6 });
  expect(await print()).toEqual([2, 2]);
  await expect(page.getByText(`${MARKUP} 149`)).toBeVisible();
  await expect(page.getByText("on the sheet in Foundry")).toHaveCount(0);

  await gm.update("Tamsin Vale", { "system.biography": "<p>She has walked a long way, and it shows.</p>".repeat(900) });
  expect(await print()).toEqual([2, 2]);
  await expect(page.getByText(`${MARKUP} 149`)).toBeVisible();
  await expect(page.getByText(/more paragraphs are on the sheet/)).toBeVisible();

  await add(250, "WORD OF THE MOST WONDERFUL WATCHMAN ".repeat(3));
  await gm.update("Tamsin Vale", { "system.forces.corporeal": 20 });
  expect(await print()).toEqual([2, 2]);
  await gm.setSetting("mode", "diceless");
  expect(await print()).toEqual([2, 2]);
  await expect(page.getByText("Mortally wounded")).toBeVisible();
  expect(requests).toEqual([]);
  await page.close();
});
