// Both card games, played as a person plays them.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import {
  DESKTOP,
  PHONE,
  checkScreen,
  click,
  closeDialog,
  download,
  dungeonsim,
  movesOf,
  offered,
  open,
  scratch,
  state,
  textOf,
  verify,
  windows,
  writePage,
} from "./harness.js";

/** @import { Page } from "puppeteer-core" */

/** Returns the file of the first game that meets a condition. @param {string} name @param {string[]} words */
function findGame(name, ...words) {
  dungeonsim("find", ...words, "--limit", "1", "--save", scratch(name));
  return scratch(`${name}/${fs.readdirSync(scratch(name))[0]}`);
}

/** @param {string} file */
const seedOf = (file) => /"seed": "(\d+)"/.exec(fs.readFileSync(file, "utf8"))?.[1] ?? "";

/** Presses a key, and returns how many moves it made. @param {Page} page @param {import("puppeteer-core").KeyInput} key */
async function press(page, key) {
  const before = await state(page);
  await page.keyboard.press(key);
  return (await state(page)).decisions - before.decisions;
}

for (const [game, outcome, usual, ...options] of /** @type {[string, string, typeof DESKTOP, ...string[]][]} */ ([
  ["scoundrel", "won", DESKTOP],
  ["scoundrel", "lost", PHONE, "--set", "weapon.optional=true"],
  ["dungeoncards", "won", PHONE, "--set", "goal.floor=2"],
  ["dungeoncards", "lost", DESKTOP, "--preset", "expanded"],
])) {
  test(`${game} is ${outcome} by ${usual === PHONE ? "taps" : "clicks"}, and the command line verifies the save`, async (t) => {
    const name = `${game}-${outcome}`;
    const strategy = outcome === "won" ? "greedy" : "random";
    const record = findGame(
      name,
      game,
      "--strategy",
      strategy,
      "--where",
      `outcome=${outcome}`,
      "--where",
      "decisions>=12",
      "--where",
      "decisions<=60",
      ...options,
    );
    const address = writePage(name, game, "--seed", seedOf(record), ...options);
    for (const viewport of windows(usual)) {
      const page = await open(t, address, { viewport });
      for (const [index, move] of movesOf(record).entries()) {
        if (index === 10) await checkScreen(page, `${name}-playing`);
        await click(page, move);
      }
      await page.waitForSelector("dialog.end");
      await checkScreen(page, `${name}-end`);
      assert.equal(await textOf(page, "dialog h2"), `You ${outcome}`);
      assert.deepEqual(await offered(page), []);
      const save = await download(page, "#save");
      assert.deepEqual(movesOf(save), movesOf(record));
      assert.equal(verify(save).outcome, outcome);
    }
  });
}

for (const game of ["scoundrel", "dungeoncards"]) {
  test(`${game} shows written cards as text, and asks their questions`, async (t) => {
    const address = writePage(
      `${game}-written`,
      game,
      "--seed",
      "1",
      "--rules",
      `sim-web/src/test/js/${game}-written.yaml`,
    );
    for (const viewport of windows(PHONE)) {
      const page = await open(t, address, { viewport });
      assert.match(await textOf(page, "main"), /<\/script><img src=x> Trade your luck\./);
      assert.equal(await page.$("main img"), null);
      await checkScreen(page, `${game}-written`);
      await click(page, game === "scoundrel" ? "use joker" : "up");
      assert.deepEqual(await offered(page), ["accept", "skip"]);
      await click(page, "accept");
      await checkScreen(page, `${game}-question`);
      assert.deepEqual(await offered(page), ["option rest", "option hoard"]);
      assert.equal(await press(page, "2"), 1);
      assert.match(await textOf(page, ".board"), /Luck 7/);
    }
  });
}

test("Scoundrel previews each card, and takes keys", async (t) => {
  const deck = ["--set", "deck.shuffle=false", "--set", "deck.cards=[5D, 9S, 4H, AC, 2C, 3C, 4C, 5C]"];
  const page = await open(
    t,
    writePage("keys", "scoundrel", "--set", "player.hp=12", "--set", "weapon.optional=true", ...deck),
  );
  const previews = () => page.$$eval(".preview b", (all) => all.map((one) => one.textContent));
  assert.deepEqual(await previews(), ["Equip", "−9 HP", "Wasted", "Deadly"]);
  assert.equal(await press(page, "1"), 1);
  assert.deepEqual(await previews(), ["−4 HP", "Wasted", "−9 HP"]);
  assert.equal(await press(page, "1"), 0, "the other cards keep their keys");
  assert.equal(await press(page, "r"), 0, "there is no running once a card is played");
  await page.keyboard.down("Shift");
  assert.equal(await press(page, "Digit2"), 1);
  await page.keyboard.up("Shift");
  assert.match(await textOf(page, ".health"), /^3 \/ 12 HP/);
  assert.equal((await press(page, "u")) + (await press(page, "u")) + (await press(page, "r")), -1);
  assert.match(await textOf(page, ".room-title"), /Room 2/);
});

test("Dungeon Cards takes arrow keys and swipes, Escape leaves a game, and Enter restarts it", async (t) => {
  const spawns = "script.spawns=[gold 5, gold 5, gold 5, gold 5, gold 5, rat 99, gold 5, gold 5]";
  const page = await open(t, writePage("swipes", "dungeoncards", "--set", spawns), { viewport: PHONE });
  const hero = () => page.$eval(".hero", (cell) => cell.ariaLabel?.split(":")[0]);
  assert.equal(await press(page, "ArrowLeft"), 1);
  assert.equal(await press(page, "ArrowLeft"), 0);
  assert.match(await textOf(page, ".progress"), /Exit: 1\/15/);

  await page.keyboard.press("Escape");
  assert.equal(await textOf(page, "dialog h2"), "New game");
  await closeDialog(page);

  // It starts on the card above the hero, which a tap would move to.
  const box = await (await page.$('[data-move="up"]'))?.boundingBox();
  assert.ok(box);
  await page.focus('[data-move="up"]');
  await page.touchscreen.touchStart(box.x + 40, box.y + 20);
  await page.touchscreen.touchMove(box.x + 44, box.y + 90);
  await page.touchscreen.touchEnd();
  await page.waitForSelector("dialog.end");
  assert.deepEqual(await state(page), { decisions: 2, outcome: "lost" });

  await closeDialog(page);
  await page.keyboard.press("Enter");
  await page.waitForSelector('body[data-outcome="in-progress"][data-decisions="0"]');
  assert.equal(await hero(), "centre");
});

test("nothing moves for a player who asks for reduced motion", { skip: "BROWSER" in process.env }, async (t) => {
  const page = await open(t, writePage("motion", "dungeoncards", "--seed", "1"));
  const animations = () =>
    page.evaluate(
      () => (document.querySelector("[data-move]")?.dispatchEvent(new Event("click")), document.getAnimations().length),
    );
  assert.equal(await animations(), 0);
  await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "no-preference" }]);
  assert.notEqual(await animations(), 0);
});
