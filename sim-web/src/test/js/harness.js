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
const pictures = process.env["SCREENSHOTS"];
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "dungeonsim-web-"));
const downloads = scratch("downloads");
const executablePath = process.env["BROWSER"] ?? "/usr/bin/chromium";
export const isFirefox = executablePath.includes("firefox");
fs.mkdirSync(downloads);

// Painting is most of what a click costs, and the layout is the same with fewer pixels.
const deviceScaleFactor = pictures || isFirefox ? 1 : 0.25;
export const PHONE = { width: 390, height: 780, deviceScaleFactor, hasTouch: true, isMobile: true };
export const DESKTOP = { width: 1280, height: 800, deviceScaleFactor };

/** Returns the window that a test plays in, or both if pictures are kept. @param {import("puppeteer-core").Viewport} usual */
export const windows = (usual) => (pictures ? [DESKTOP, PHONE] : [usual]);

// Each of these starts a process for every window.
const UNUSED = "SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup";

// With reduced motion, no card is still moving when it is clicked.
const browser = await puppeteer.launch({
  executablePath,
  browser: isFirefox ? "firefox" : "chrome",
  args: isFirefox
    ? []
    : ["--no-sandbox", "--disable-gpu", "--force-prefers-reduced-motion", `--disable-features=${UNUSED}`],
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
  // These runs end before the optimising compiler would pay for itself.
  const env = { ...process.env, JAVA_OPTS: `-XX:TieredStopAtLevel=1 ${process.env["JAVA_OPTS"] ?? ""}` };
  return execFileSync(command, words, { cwd: ROOT, env, encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" });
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

/** A new window costs more than most tests, so each is emptied and used again. @type {Page[]} */
const idle = [];

async function newWindow() {
  const downloadBehavior = /** @type {const} */ ({ policy: "allow", downloadPath: downloads });
  return (await browser.createBrowserContext(isFirefox ? {} : { downloadBehavior })).newPage();
}

/** @param {Page} page */
async function release(page) {
  for (const tab of await page.browserContext().pages()) if (tab !== page) await tab.close();
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.emulateMediaFeatures([]);
  idle.push(page);
}

/**
 * Opens a page with empty storage. The test fails if a script throws, or if the page asks for anything but itself.
 * @param {import("node:test").TestContext} test
 * @param {string} address
 * @param {{ viewport?: import("puppeteer-core").Viewport, before?: () => void }} options `before` runs ahead of the page.
 */
export async function open(test, address, { viewport = DESKTOP, before } = {}) {
  const page = idle.pop() ?? (await newWindow());
  /** @type {string[]} */
  const faults = [];
  /** @param {unknown} error */
  const onError = (error) => void faults.push(String(error));
  /** @param {import("puppeteer-core").HTTPRequest} request */
  const onRequest = (request) => {
    if (!/^(file|data|blob):/.test(request.url()) && !address.startsWith(request.url())) faults.push(request.url());
  };
  page.on("pageerror", onError).on("request", onRequest);
  test.after(async () => {
    page.off("pageerror", onError).off("request", onRequest);
    await (before || isFirefox ? page.browserContext().close() : release(page));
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
