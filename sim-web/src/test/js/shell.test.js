// What every game's page has: undo, hints, autosave, saves, links, the playtest file, and its messages.
import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import { test } from "node:test";
import {
  PHONE,
  checkScreen,
  click,
  closeDialog,
  download,
  dungeonsim,
  movesOf,
  offered,
  open,
  parse,
  ready,
  scratch,
  state,
  textOf,
  upload,
  verify,
  windows,
  writePage,
} from "./harness.js";

/** @import { Page } from "puppeteer-core" */

const SETUP = ["scoundrel", "--seed", "7", "--set", "player.hp=30"];
const ADDRESS = writePage("shell", ...SETUP);
const RECORD = scratch("expert.json");
dungeonsim("replay", ...SETUP, "--save", RECORD);
const MOVES = movesOf(RECORD);

/** Plays without the pointer, which is cheaper. The games' own tests use it. @param {Page} page @param {number} from @param {number} to */
async function playOn(page, from, to) {
  await page.evaluate(
    async (moves) => {
      for (const move of moves) {
        document.querySelector(`[data-move="${move}"]`)?.dispatchEvent(new Event("click"));
        // The page redraws in a microtask.
        await Promise.resolve();
      }
    },
    MOVES.slice(from, to),
  );
  assert.equal((await state(page)).decisions, to);
}

/** @param {Page} page */
async function reload(page) {
  await page.reload();
  await ready(page);
}

/** @param {Page} page */
async function errorText(page) {
  await page.waitForSelector(".message.error");
  return textOf(page, ".message.error");
}

test("a game survives a reload, and can then be undone to its start", async (t) => {
  const page = await open(t, ADDRESS);
  const first = await offered(page);
  await playOn(page, 0, 2);
  const third = await offered(page);
  await reload(page);
  assert.deepEqual(await offered(page), third);
  for (let i = 0; i < 3; i++) await page.click("#undo");
  assert.deepEqual(await offered(page), first);
  assert.equal((await state(page)).decisions, 0);
});

test("a hint is the expert's move", async (t) => {
  const page = await open(t, ADDRESS);
  for (const move of MOVES.slice(0, 3)) {
    await page.click("#hint");
    await page.waitForSelector(`.hinted[data-move="${move}"]`);
    await checkScreen(page, "hint");
    await click(page, move);
  }
});

test("a hint from a bot that sees hidden cards says so", async (t) => {
  const page = await open(t, writePage("oracle", "scoundrel", "--seed", "1", "--strategy", "oracle"));
  await page.click("#hint");
  await page.waitForSelector(".hinted");
  assert.match(await textOf(page, ".toast"), /^Hint \(clairvoyant\): /);
});

test("the page goes on while a slow bot thinks", async (t) => {
  const page = await open(t, writePage("slow", ...SETUP, "--strategy", "mcts:iterations=1000000"));
  await page.click("#hint");
  assert.match(await textOf(page, ".toast"), /thinking/);
  await playOn(page, 0, 1);
  assert.equal(await textOf(page, ".toast"), "");
});

test("the playtest file has every game, with its undos and hints", async (t) => {
  for (const viewport of windows(PHONE)) {
    const page = await open(t, ADDRESS, { viewport });
    await playOn(page, 0, MOVES.length);
    await page.waitForSelector("dialog.end");
    await page.keyboard.press("Enter");
    await page.waitForSelector('body[data-decisions="0"]');
    await page.keyboard.press("h");
    await page.waitForSelector(".hinted");
    for (let i = 0; i < 2; i++) await click(page, (await offered(page))[0] ?? "");
    await page.keyboard.press("u");
    await reload(page);
    for (const dialog of ["new", "games", "help"]) {
      await page.click(`#${dialog}`);
      await checkScreen(page, dialog);
      await closeDialog(page);
    }

    const file = await download(page, "#playtest");
    /** @typedef {{ undos: number, hints: number, replay: { moves: string[] } }} Entry */
    const { games } = /** @type {{ games: Entry[] }} */ (parse(fs.readFileSync(file, "utf8")));
    assert.deepEqual(
      games.map(({ undos, hints, replay }) => [undos, hints, replay.moves.length]),
      [
        [0, 0, MOVES.length],
        [1, 1, 1],
      ],
    );
    assert.deepEqual(games[0]?.replay, parse(fs.readFileSync(RECORD, "utf8")));
    const report = /** @type {{ games: number }} */ (
      parse(dungeonsim("playtest", file, "--strategy", "greedy", "--format", "json"))
    );
    assert.equal(report.games, 1, "the assisted game is set apart");
  }
});

test("a save goes from the command line to the page and back, under its own rules", async (t) => {
  const saved = scratch("half.json");
  dungeonsim("replay", ...SETUP, "--moves", MOVES.slice(0, 4).join("; "), "--save", saved);
  const other = await open(t, writePage("other", "scoundrel"));
  await upload(other, saved);
  await other.waitForSelector('body[data-decisions="4"]');
  await reload(other);
  await playOn(other, 4, 6);
  assert.equal(verify(await download(other, "#save")).metrics["decisions"], 6);

  const resumed = await open(t, writePage("resumed", "--resume", saved));
  await playOn(resumed, 4, 5);
  await reload(resumed);
  assert.equal((await state(resumed)).decisions, 5);
});

test("a bot's game from a sample of a position opens and is saved whole, but is no playtest", async (t) => {
  const [start, file] = [scratch("start.json"), scratch("sampled.json")];
  const redraws = [{ after: 1, seat: 0, seed: "9007199254740993" }];
  fs.writeFileSync(start, JSON.stringify({ format: 1, game: "scoundrel", seed: "7", moves: ["flee"], redraws }));
  dungeonsim("replay", start, "--strategy", "greedy", "--save", file);
  const page = await open(t, ADDRESS);
  await upload(page, file);
  await page.waitForSelector("dialog.end");
  await reload(page);
  await page.waitForSelector("dialog.end");
  const saved = fs.readFileSync(await download(page, "#save"), "utf8");
  assert.match(saved, /"redraws"/);
  assert.deepEqual(parse(saved), parse(fs.readFileSync(file, "utf8")));
  await page.click("#games");
  assert.equal(await textOf(page, "#playtest"), "Download 0 games");
});

test("a link to a static host opens the same seed, where hints work too", async (t) => {
  const host = http.createServer((_, response) => {
    response.writeHead(200, { "content-type": "text/html" }).end(fs.readFileSync(new URL(ADDRESS)));
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  t.after(() => host.close().closeAllConnections());
  const { port } = /** @type {import("node:net").AddressInfo} */ (host.address());
  const page = await open(t, `http://127.0.0.1:${port}/scoundrel.html`);
  await page.click("#new");
  await page.type("dialog input", "12345\n");
  await page.click("#games");
  const link = await page.$eval("input#link", (field) => field.value);
  const friend = await open(t, link);
  assert.match(await textOf(friend, ".title"), /Seed 12345/);
  assert.deepEqual(await offered(friend), await offered(page));
  assert.equal(await page.$("#on-disk"), null);
  await friend.click("#hint");
  await friend.waitForSelector(".hinted");
});

test("a bad link is refused, and a page on disk says how far its link reaches", async (t) => {
  const page = await open(t, `${ADDRESS}#seed=twelve`);
  assert.match(await errorText(page), /cannot be started: 'twelve'/);
  await page.click("#games");
  assert.match(await textOf(page, "#on-disk"), /only on this device.*seed 7 /);
});

test("a damaged save is refused by name, and the game goes on", async (t) => {
  const whole = fs.readFileSync(RECORD, "utf8");
  const page = await open(t, ADDRESS);
  await playOn(page, 0, 1);
  /** @type {[string, string, RegExp][]} */
  const cases = [
    ["cut.json", whole.slice(0, 300), /cut\.json.*cut off/],
    ["changed.json", whole.replace('"hp": 30', '"hp": 31'), /changed\.json.*checksum/],
    ["foreign.json", whole.replace("scoundrel", "dungeoncards"), /foreign\.json.*'dungeoncards'/],
  ];
  for (const [name, text, message] of cases) {
    fs.writeFileSync(scratch(name), text);
    await upload(page, scratch(name));
    assert.match(await errorText(page), message);
    await checkScreen(page, "refusal");
    await page.click(".message button");
  }
  await playOn(page, 1, 2);
});

test("a damaged autosave is reported and kept", async (t) => {
  const page = await open(t, ADDRESS);
  for (const damage of [/.{9}$/, /(?<="checksums":\[")[0-9a-f]/]) {
    await playOn(page, 0, 1);
    const [key, damaged] = await page.evaluate((pattern) => {
      const id = localStorage.getItem(Object.keys(localStorage).find((name) => name.includes("/current/")) ?? "");
      const name = `dungeonsim/scoundrel/game/${id}`;
      localStorage.setItem(name, localStorage.getItem(name)?.replace(new RegExp(pattern), "x") ?? "");
      return /** @type {const} */ ([name, localStorage.getItem(name)]);
    }, damage.source);
    await reload(page);
    assert.match(await errorText(page), /damaged/);
    assert.equal(await page.evaluate((name) => localStorage.getItem(name), key), damaged);
  }
});

test("with full storage the page says so, plays on, and saves once there is room", async (t) => {
  const page = await open(t, ADDRESS);
  await page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size >= 1;) {
      try {
        localStorage.setItem(`filler ${count++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await playOn(page, 0, 3);
  assert.match(await errorText(page), /storage is full/);
  assert.deepEqual(movesOf(await download(page, "#save")), MOVES.slice(0, 3));
  await page.evaluate(() =>
    localStorage.removeItem(
      Object.keys(localStorage).sort(
        (a, b) => (localStorage.getItem(b)?.length ?? 0) - (localStorage.getItem(a)?.length ?? 0),
      )[0] ?? "",
    ),
  );
  await playOn(page, 3, 4);
  await reload(page);
  assert.equal((await state(page)).decisions, 4);
});

test("two tabs that play on from one game each keep theirs", async (t) => {
  const one = await open(t, ADDRESS);
  await playOn(one, 0, 1);
  const two = await one.browserContext().newPage();
  await two.goto(ADDRESS);
  await ready(two);
  await playOn(two, 1, 4);
  await one.bringToFront();
  await playOn(one, 1, 2);
  await one.click("#games");
  assert.match(await textOf(one, ".kept"), /2 moves.*4 moves/);
});

test("a browser that cannot compile the module says what it needs", async (t) => {
  const before = () => {
    WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError("invalid value type"));
  };
  const page = await open(t, ADDRESS, { before, viewport: PHONE });
  assert.match(await textOf(page, "#app"), /needs WebAssembly with garbage collection/);
  await checkScreen(page, "old-browser");
});
