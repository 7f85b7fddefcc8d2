// Wrath of Ashardalon, played as a person plays it.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import {
  PHONE,
  checkScreen,
  closeDialog,
  download,
  dungeonsim,
  isFirefox,
  movesOf,
  offered,
  open,
  parse,
  ready,
  scratch,
  state,
  textOf,
  verify,
  writePage,
} from "./harness.js";

/** @import { Page } from "puppeteer-core" */

const RULES = ["--rules", "sim-web/src/test/js/ashardalon-written.yaml"];
const address = writePage("ashardalon", "ashardalon", ...RULES, "--seed", "2", "--strategy", "greedy@1");

/** Clicks, or taps on a phone. @param {Page} page @param {string} selector */
async function press(page, selector) {
  // The lobby's last row floats over the foot of the window.
  await page.$eval(selector, (element) => element.scrollIntoView({ block: "center" }));
  await (page.viewport()?.hasTouch && !isFirefox ? page.tap(selector) : page.click(selector));
}

/** @param {Page} page @param {string} move */
const play = (page, move) => press(page, `[data-move=${JSON.stringify(move)}]`);

/** @param {Page} page */
const decisions = async (page) => (await state(page)).decisions;

/** Returns where the map lies in its frame, and its scale. @param {Page} page */
const camera = (page) =>
  page.$eval(".world", (world) => {
    const { a: scale, e: x, f: y } = new DOMMatrix(getComputedStyle(world).transform);
    return { scale, x, y };
  });

/** @param {Page} page */
async function checkPinch(page) {
  const { scale } = await camera(page);
  const frame = (await (await page.$(".frame"))?.boundingBox()) ?? { x: 0, y: 0 };
  const thumb = await page.touchscreen.touchStart(frame.x + 100, frame.y + 100);
  const finger = await page.touchscreen.touchStart(frame.x + 150, frame.y + 100);
  await finger.move(frame.x + 200, frame.y + 100);
  await Promise.all([finger.end(), thumb.end()]);
  assert.ok((await camera(page)).scale > 1.5 * scale, "a pinch zooms");
  await press(page, '[aria-label="Centre on the action"]');
}

/** Starts the page's own adventure, and places both heroes. @param {Page} page */
async function begin(page) {
  await press(page, "#start");
  await play(page, "square 2,0");
  await play(page, "square 3,0");
}

test("a designer's campaign is set up, won and shopped in by taps, and the command line verifies the save", async (t) => {
  const settings = ["adventure=two-cellars", "party.heroes=vistra,brenna", "heroes.brenna.powers=snap-shot"];
  const options = [...RULES, ...settings.flatMap((setting) => ["--set", setting]), "--strategy", "greedy@1"];
  dungeonsim("replay", "ashardalon", ...options, "--seed", "2", "--save", scratch("campaign.json"));
  const moves = movesOf(scratch("campaign.json"));

  const page = await open(t, address, { viewport: PHONE });
  await press(page, "[data-adventure=two-cellars]");
  await press(page, "[data-hero=quinn]");
  await press(page, "[data-hero=brenna]");
  await press(page, "[data-powers=brenna]");
  await press(page, "[data-power=snap-shot]");
  await checkScreen(page, "ashardalon-powers");
  await closeDialog(page);
  assert.match(await textOf(page, ".recruit:has([data-hero=brenna])"), /<b>Brenna<\/b>.*Snap <i>Shot<\/i>/);
  await checkScreen(page, "ashardalon-lobby");
  await press(page, "#start");
  if (!isFirefox) await checkPinch(page);

  let purchases = 0;
  for (let done = 0; done < moves.length; done = await decisions(page)) {
    const [move = "", next = ""] = moves.slice(done);
    const isWalk = move === "move" && next.startsWith("square ");
    if (move.startsWith("card ") && (await page.$(".shop")) && ++purchases === 1)
      await checkScreen(page, "ashardalon-shop");
    if (move === "end" && (await page.$("#end-early"))) await press(page, "#end-early");
    await play(page, isWalk ? `${move}; ${next}` : move);
    assert.equal(await decisions(page), done + (isWalk ? 2 : 1), `move ${done + 1}, ${move}`);
  }
  assert.ok(purchases > 0, "the game buys something");
  await page.waitForSelector("dialog.won");
  assert.match(await textOf(page, "dialog"), /Vistra and <b>Brenna<\/b> completed Two Cellars/);
  assert.equal(await page.$("#app img"), null);
  await checkScreen(page, "ashardalon-won");

  const save = await download(page, "#save");
  assert.deepEqual(movesOf(save), moves);
  const { outcome, metrics } = verify(save);
  assert.deepEqual([outcome, metrics["dungeons-won"]], ["won", 2]);
});

test("the keyboard walks, a walk is hinted and undone whole, and the map pans and zooms", async (t) => {
  const page = await open(t, address);
  await checkScreen(page, "ashardalon-lobby");
  await begin(page);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  assert.ok(await page.$('.figure[aria-label="Quinn, 8 of 8 HP, at 1,1"]'));
  await page.keyboard.press("h");
  assert.match((await (await page.waitForSelector(".spot.hinted"))?.evaluate((spot) => spot.ariaLabel)) ?? "", /edge/);
  await page.keyboard.press("u");
  assert.equal(await decisions(page), 2);
  await page.keyboard.press("m");
  await page.keyboard.press("Escape");
  assert.equal(await decisions(page), 2);
  const playtest = fs.readFileSync(await download(page, "#playtest"), "utf8");
  const [{ undos = 0, hints = 0 } = {}] = /** @type {{ games: { undos: number, hints: number }[] }} */ (parse(playtest))
    .games;
  assert.deepEqual([undos, hints], [1, 1], "going back from a walk's first half is no undo");

  const before = await camera(page);
  await page.hover('[data-move="move; square 1,1"]');
  await page.mouse.down();
  await page.mouse.move(600, 300, { steps: 3 });
  await page.mouse.up();
  const dragged = await camera(page);
  assert.ok(dragged.x > before.x);
  assert.equal(await decisions(page), 2, "a drag is no click");
  await page.keyboard.down("Shift");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.up("Shift");
  assert.ok((await camera(page)).x < dragged.x);
  await page.keyboard.press("-");
  assert.ok((await camera(page)).scale < before.scale);
  await page.keyboard.press("0");
  assert.deepEqual(await camera(page), before);
});

test("a monster's turn is followed step by step or skipped, ending with it in reach is confirmed, and a click attacks it", async (t) => {
  const page = await open(t, address);
  await press(page, "#start");
  await play(page, "square 2,0");
  await play(page, "square 5,2");
  await press(page, "#pace-step");
  await play(page, "end");
  assert.match(await textOf(page, ".drawn"), /Cellar <img src=x> Rat.*Closes on a hero/);
  assert.deepEqual(await offered(page), []);
  await checkScreen(page, "ashardalon-step");
  await page.keyboard.press("s");
  await play(page, "square 1,0");
  assert.match(await textOf(page, ".narration"), /Rat 5 (hits|misses) Quinn/);
  await press(page, "#next");
  assert.match(await textOf(page, ".asking"), /What does Vistra do/);

  await page.reload();
  await ready(page);
  await play(page, "move; square 2,1");
  const walked = await decisions(page);
  await page.keyboard.press("e");
  assert.equal(await textOf(page, "dialog h2"), "End without attacking?");
  await checkScreen(page, "ashardalon-confirm");
  await closeDialog(page);
  assert.equal(await decisions(page), walked);
  await press(page, ".figure.in-reach");
  await checkScreen(page, "ashardalon-attack");
  await press(page, 'dialog [data-move="use reaping-strike"]');
  assert.match(await textOf(page, ".log"), /Vistra (hits|misses) Cellar/);
});
