// Runs the command line, and opens its pages from disk in a browser.
// DUNGEONSIM names the command, BROWSER the browser's program, and SCREENSHOTS a folder for pictures of each screen.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";

/** @import { Page } from "puppeteer-core" */

export const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
export const PHONE = { width: 390, height: 780, hasTouch: true, isMobile: true };
const DESKTOP = { width: 1280, height: 800 };
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "dungeonsim-web-"));
const downloads = scratch("downloads");
const executablePath = process.env["BROWSER"] ?? "/usr/bin/chromium";
export const isFirefox = executablePath.includes("firefox");
fs.mkdirSync(downloads);

// With reduced motion, no card is still moving when it is clicked.
const browser = await puppeteer.launch({
  executablePath,
  browser: isFirefox ? "firefox" : "chrome",
  args: isFirefox ? [] : ["--no-sandbox", "--disable-gpu", "--force-prefers-reduced-motion"],
  extraPrefsFirefox: {
    "ui.prefersReducedMotion": 1,
    "browser.download.folderList": 2,
    "browser.download.dir": downloads,
  },
});
after(async () => {
  await browser.close();
  fs.rmSync(folder, { recursive: true });
});

/** Returns a path in a folder that is deleted after the tests. @param {string} name */
export function scratch(name) {
  return path.join(folder, name);
}

/** Runs the command line in the repository's root, and returns what it prints. @param {string[]} words */
export function dungeonsim(...words) {
  const command = process.env["DUNGEONSIM"] ?? path.join(ROOT, "dungeonsim");
  return execFileSync(command, words, { cwd: ROOT, encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" });
}

/** @param {string} text @returns {unknown} */
export const parse = (text) => JSON.parse(text);

/** Verifies a save on the JVM, and returns how it ends. @param {string} file */
export function verify(file) {
  return /** @type {{ outcome: string, metrics: Record<string, number> }} */ (
    parse(dungeonsim("replay", file, "--format", "json"))
  );
}

/** Writes a page with `play`, and returns its address. @param {string} name @param {string[]} words */
export function writePage(name, ...words) {
  const file = scratch(`${name}.html`);
  dungeonsim("play", ...words, "--html", file);
  assert.ok(fs.statSync(file).size < 2_500_000, `${name} has ${fs.statSync(file).size} bytes`);
  return pathToFileURL(file).href;
}

/**
 * Opens a page with empty storage. The test fails if a script throws, or if the page asks a network for anything.
 * @param {import("node:test").TestContext} test
 * @param {string} address
 * @param {{ viewport?: import("puppeteer-core").Viewport, before?: () => void }} options `before` runs ahead of the page.
 */
export async function open(test, address, { viewport = DESKTOP, before } = {}) {
  const downloadBehavior = /** @type {const} */ ({ policy: "allow", downloadPath: downloads });
  const context = await browser.createBrowserContext(isFirefox ? {} : { downloadBehavior });
  const page = await context.newPage();
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("request", (request) => /^(file|data|blob):/.test(request.url()) || faults.push(request.url()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.setViewport(viewport);
  if (before) await page.evaluateOnNewDocument(before);
  await page.goto(address);
  await ready(page);
  return page;
}

/** @param {Page} page */
export const ready = (page) => page.waitForSelector(".shell, .loading[role=alert]");

/** @param {Page} page */
export const state = (page) =>
  page.evaluate(() => ({
    decisions: Number(document.body.dataset["decisions"]),
    outcome: document.body.dataset["outcome"],
  }));

/** @param {Page} page @param {string} selector */
export const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent ?? "");

/** Returns the moves that the page offers. @param {Page} page */
export const offered = (page) =>
  page.$$eval("[data-move]", (all) => all.map((one) => one.getAttribute("data-move") ?? ""));

/** Plays a move with a real click, or a tap on a phone. @param {Page} page @param {string} move */
export async function click(page, move) {
  const { decisions } = await state(page);
  const selector = `[data-move=${JSON.stringify(move)}]`;
  await (page.viewport()?.hasTouch && !isFirefox ? page.tap(selector) : page.click(selector));
  await page.waitForSelector(`body[data-decisions="${decisions + 1}"]`);
}

/** Returns the moves of a replay file. @param {string} file */
export const movesOf = (file) => /** @type {{ moves: string[] }} */ (parse(fs.readFileSync(file, "utf8"))).moves;

/** @param {Page} page */
export async function closeDialog(page) {
  await page.keyboard.press("Escape");
  await page.waitForSelector("dialog", { hidden: true });
}

/** Presses a button of the Games dialog, and returns the file that it downloads. @param {Page} page @param {string} id */
export async function download(page, id) {
  if (await page.$("dialog[open]")) await closeDialog(page);
  await page.click("#games");
  await page.click(id);
  for (let tries = 0; tries < 400; tries++) {
    await sleep(25);
    const names = fs.readdirSync(downloads);
    const from = path.join(downloads, names[0] ?? "");
    if (names.length === 1 && from.endsWith(".json") && fs.statSync(from).size > 0) {
      const to = scratch(`${Date.now()}-${path.basename(from)}`);
      fs.renameSync(from, to);
      await closeDialog(page);
      return to;
    }
  }
  throw new Error(`${id} downloaded nothing`);
}

/** Opens a file through the Games dialog. @param {Page} page @param {string} file */
export async function upload(page, file) {
  await page.click("#games");
  await (await page.$("input[type=file]"))?.uploadFile(file);
  await page.waitForSelector("dialog", { hidden: true });
}

/** Checks that a screen fits the window's width and names its controls, and keeps a picture if asked to. @param {Page} page @param {string} name */
export async function checkScreen(page, name) {
  const width = page.viewport()?.width ?? 0;
  const pictures = process.env["SCREENSHOTS"];
  if (pictures) {
    await sleep(100);
    await page.screenshot({ path: path.join(pictures, `${name}-${width}.png`) });
  }
  const found = await page.evaluate(() => ({
    width: document.documentElement.scrollWidth,
    unnamed: [...document.querySelectorAll("button")].filter((button) => !button.ariaLabel && !button.innerText.trim())
      .length,
  }));
  assert.ok(found.width <= width, `${name} is ${found.width} pixels wide`);
  assert.equal(found.unnamed, 0, `${name} has a button with no name`);
}
