// The experts play the same seeds in WebAssembly and on the JVM. Every move, checksum and byte of the saves must agree.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { ROOT, dungeonsim, open, parse, scratch, writePage } from "./harness.js";

const GAMES = { scoundrel: 5, dungeoncards: 2, ashardalon: 1 };
const EXAMPLES = "examples/rules";

/** @type {[game: string, games: number, strategy: string, ...options: string[]][]} */
const CASES = [
  ["scoundrel", 1, "mcts:iterations=50"],
  ["scoundrel", 2, "expert@1", "--revision", "1"],
  ["dungeoncards", 2, "expert", "--preset", "expanded"],
  ["dungeoncards", 1, "expert@1", "--revision", "1"],
  ["ashardalon", 1, "expert@1", "--revision", "1"],
  ["ashardalon", 1, "greedy", "--set", "adventure=13"],
];
for (const [game, games] of Object.entries(GAMES)) {
  CASES.push([game, games, "expert"]);
  const designs = fs.readdirSync(path.join(ROOT, EXAMPLES)).filter((name) => name.startsWith(`${game}-`));
  test(`${game} has examples with written cards`, () => assert.notEqual(designs.length, 0));
  for (const name of designs) CASES.push([game, 1, "expert", "--rules", `${EXAMPLES}/${name}`]);
}

/**
 * Runs in the page. Starts each save's seed under its rules, and lets a strategy play it to the end.
 * @param {string[]} saves @param {string} strategy
 */
async function playInPage(saves, strategy) {
  const { Engine, loadModule } = await import("page/shell/engine.js");
  const { call } = await loadModule();
  return saves.map((save) => {
    const engine = new Engine(call, "parity", save);
    engine.setMoves([]);
    while (engine.position().outcome === "in-progress") engine.play(engine.hint(strategy));
    const events = engine.log().map((step) => step.events.map(({ event }) => event));
    return { save: engine.save(), events, view: engine.position().view };
  });
}

for (const game of Object.keys(GAMES))
  test(`WebAssembly plays ${game} as the JVM does`, async (suite) => {
    const page = await open(suite, writePage(`parity-${game}`, game));
    for (const [index, [, games, strategy, ...options]] of CASES.filter(([id]) => id === game).entries()) {
      await suite.test([strategy, ...options].join(" "), async () => {
        const folder = scratch(`saves-${game}-${index}`);
        dungeonsim(
          "find",
          game,
          "--strategy",
          strategy,
          "--where",
          "decisions>=1",
          "--limit",
          `${games}`,
          "--games",
          `${games}`,
          "--save",
          folder,
          ...options,
        );
        const files = fs.readdirSync(folder).map((name) => path.join(folder, name));
        const saves = files.map((file) => fs.readFileSync(file, "utf8"));
        const played = await page.evaluate(playInPage, saves, strategy);
        assert.equal(saves.length, games);
        assert.deepEqual(
          played.map(({ save }) => save),
          saves,
        );
        if (options.length > 0) return;

        /** @typedef {{ events: unknown[], view: unknown }} Step */
        const printed = /** @type {{ opening: Step, steps: Step[] }} */ (
          parse(dungeonsim("replay", files[0] ?? "", "--format", "json"))
        );
        assert.deepEqual(
          played[0]?.events,
          [printed.opening, ...printed.steps].map(({ events }) => events),
        );
        assert.deepEqual(played[0]?.view, printed.steps.at(-1)?.view);
      });
    }
  });
