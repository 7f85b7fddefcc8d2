// Dungeon Cards: the hero's numbers, the way to the exit, and the grid.
import { Fragment, h } from "preact";
import { Meter, Question, digitOf, floatingChange, healthTone } from "../../shell/controls.js";
import { useKeys } from "../../shell/keys.js";
import { startPage } from "../../shell/main.js";
import { capitalised, counted, fromId } from "../../shell/words.js";
import { CELLS, Grid, target } from "./grid.js";

/** @import { Game, View } from "./types.js" */

/** @type {Partial<Record<string, string>>} */
const DIRECTION_KEYS = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  w: "up",
  s: "down",
  a: "left",
  d: "right",
};

const PLAIN_KINDS = ["monster", "weapon", "shield", "potion", "gold", "exit"];

/** @param {Game} game @param {string} id */
function cardName(game, id) {
  const name = game.cards.get(id)?.name ?? id;
  return capitalised(name === id ? fromId(id) : name);
}

/** @param {{ game: Game }} props */
function Board({ game }) {
  const { view, moves } = game.position;
  const answers = view.question ? moves : [];

  useKeys((key, event) => {
    const index = digitOf(event) - 1;
    const swap = moves.find((move) => typeof move.move !== "string" && target(view, move) === CELLS[index]);
    const move =
      moves.find(({ text }) => text === DIRECTION_KEYS[key]) ??
      (index >= 0 ? (view.question ? answers[index] : swap) : undefined);
    if (move && !event.repeat) game.play(move.text);
    // An arrow at the grid's edge must not scroll the page.
    return move !== undefined || (key in DIRECTION_KEYS && !game.isOver);
  });

  return h(
    "div",
    { class: "dungeon" },
    h(Numbers, { game }),
    h(Progress, { view }),
    h(Grid, { game }),
    h(Conditions, { game }),
    h(Question, {
      game,
      title: capitalised(view.question?.name ?? ""),
      text: view.question?.prompt ?? "",
      moves: answers,
    }),
  );
}

/** @param {{ game: Game }} props */
function Numbers({ game }) {
  const { view, decisions } = game.position;
  const before = game.previous?.view ?? view;
  const won = view.floor >= view.goalFloor;
  /** @param {"hp" | "attack" | "gold" | "floor"} name @param {string} label */
  const number = (name, label, after = "") =>
    h(
      "div",
      { class: `${name} ${healthTone(view.hp, view.maxHp)}` },
      h("dt", null, label),
      h("dd", null, view[name], h("small", null, after), floatingChange(view[name] - before[name], decisions)),
    );
  return h(
    "dl",
    { class: "numbers" },
    number("hp", "HP", ` / ${view.maxHp}`),
    number("attack", "Attack"),
    number("gold", "Gold"),
    number("floor", "Floor", won ? " won" : ` of ${view.goalFloor}`),
  );
}

/** @param {{ view: View }} props */
function Progress({ view: { steps, floorSteps, exitStep, cards } }) {
  const isOpen = Object.values(cards).some((card) => card?.kind === "exit");
  const note = isOpen ? "The exit is open" : `It appears in ${counted(Math.max(1, exitStep - steps), "step")}`;
  return h(
    "div",
    { class: "progress", style: `--exit: ${(100 * Math.min(exitStep, floorSteps)) / Math.max(1, floorSteps)}%` },
    h("p", null, h("b", null, `Exit: ${Math.min(steps, floorSteps)}/${floorSteps}`), h("span", null, note)),
    h(Meter, { label: "Steps to the exit", value: steps, most: floorSteps, tone: "exit" }),
  );
}

/** @param {{ game: Game }} props */
function Conditions({ game }) {
  const { view } = game.position;
  const conditions = [
    view.teleporting && "Teleport: pick any card to swap with",
    view.floor >= view.goalFloor && !game.isOver && "You have won. Play on for gold.",
    view.weapon &&
      `${capitalised(view.weapon.name)} +${view.weapon.value}${view.weapon.charges > 1 ? ` ×${view.weapon.charges}` : ""}`,
    view.armor > 0 && `Armor ${view.armor}`,
    view.curseTurns > 0 && `Curse −${view.curse} for ${counted(view.curseTurns, "turn")}`,
    ...Object.entries(view.counters).map(([name, value]) => `${fromId(name)} ${value}`),
  ];
  return h(
    "ul",
    { class: "conditions", "aria-label": "Conditions" },
    conditions.map((text) => text && h("li", { key: text }, text)),
  );
}

/** What each move would do, and the text of the cards on the grid. @param {{ game: Game }} props */
function Aside({ game }) {
  const { view, moves } = game.position;
  const shown = [...Object.values(view.cards), view.weapon].flatMap((card) => card ?? []);
  // A plain monster, weapon or potion says all on its face.
  const special = shown.filter(({ kind, text }) => text || !PLAIN_KINDS.includes(kind));
  const texts = new Map(special.map(({ id, text }) => [cardName(game, id), text || (game.cards.get(id)?.text ?? "")]));
  /** @param {string} title @param {[string, string][]} rows */
  const panel = (title, rows) =>
    rows.length > 0 &&
    h(
      "section",
      { class: "panel" },
      h("h2", null, title),
      h(
        "dl",
        { class: "pairs" },
        rows.map(([name, text]) => [h("dt", null, h("b", null, name)), h("dd", null, text)]),
      ),
    );
  return h(
    Fragment,
    null,
    panel(
      "Your moves",
      moves.map(({ text, preview }) => [capitalised(text), preview.summary]),
    ),
    panel(
      "Cards on the grid",
      [...texts].filter(([, text]) => text),
    ),
  );
}

/** @param {Game} game @returns {import("../../shell/main.js").Ending} */
function ending(game) {
  const { outcome, view, metrics } = game.position;
  const killer = view.killedBy?.startsWith("house-rules.")
    ? "a house rule"
    : `the ${cardName(game, view.killedBy ?? "").toLowerCase()}`;
  const fall = `fell to ${killer} on floor ${view.floor}`;
  const win = `You reached floor ${view.goalFloor}${view.killedBy === null ? "" : `, and ${fall}`}.`;
  return {
    text: outcome === "won" ? win : `You ${fall}. The goal was floor ${view.goalFloor}.`,
    figures: [
      ["Gold", view.gold],
      ["Floor", view.floor],
      ["Kills", metrics["kills"] ?? 0],
    ],
  };
}

startPage({
  Board,
  Aside,
  ending,
  keys: [
    ["Arrows or W A S D", "Move. A click or a swipe does too."],
    ["1 to 9", "Give that answer, or teleport to that cell, in reading order"],
    ["Enter, Esc", "Leave this game for a new one"],
  ],
});
