// The controls that games share.
import { h } from "preact";
import { capitalised, signed } from "./words.js";

/** @import { Move } from "./engine.js" */
/** @typedef {Pick<import("./game.js").Game, "play" | "hint">} Player */

/**
 * Returns the attributes that make an element play a move, and light it when it is the hint.
 * @param {Player} game @param {Move} move @param {string} classes
 */
export function moveAttributes(game, move, classes) {
  const marks = [game.hint === move.text ? "hinted" : "", move.preview.effects["fatal"] ? "fatal" : ""];
  return { class: [classes, ...marks].join(" "), "data-move": move.text, onClick: () => game.play(move.text) };
}

/** Returns the digit of a key, with or without Shift and on any layout, or else NaN. @param {KeyboardEvent} event */
export const digitOf = (event) =>
  Number(/^Digit(\d)$/.exec(event.code)?.[1] ?? (/^\d$/.test(event.key) ? event.key : NaN));

/** Shows the key that presses a control. It is nothing for an empty key. @param {string | number} key */
export const keyCap = (key) => key && h("kbd", { class: "key", "aria-hidden": "true" }, String(key).toUpperCase());

/** The attributes of a field that takes a seed, or nothing for any seed. */
export const SEED_FIELD = {
  placeholder: "Any",
  pattern: "\\s*-?[0-9]{1,19}\\s*",
  title: "A whole number",
  inputMode: "numeric",
};

/** A question with a numbered button for each move. It is nothing if there are no moves.
 * @param {{ game: Player, title: string, text?: string, moves: Move[] }} props
 */
export function Question({ game, title, text, moves }) {
  if (moves.length === 0) return null;
  const buttons = moves.map((move, index) =>
    h(
      "button",
      { ...moveAttributes(game, move, "button answer"), key: move.text },
      index < 9 && keyCap(index + 1),
      h("b", null, capitalised(move.text.replace(/^option /, ""))),
      move.preview.summary && h("small", null, move.preview.summary),
    ),
  );
  return h(
    "div",
    { class: "question", role: "group", "aria-label": title },
    h("h2", null, title),
    text && h("p", null, text),
    h("div", { class: "answers" }, buttons),
  );
}

/**
 * A bar. A part of it is striped to show what a move would add or take away.
 * @param {{ label: string, value: number, most: number, tone: string, change?: number }} props
 */
export function Meter({ label, value, most, tone, change = 0 }) {
  /** @param {number} amount */
  const share = (amount) => `${(100 * Math.min(Math.max(amount, 0), most)) / Math.max(most, 1)}%`;
  const range = { "aria-valuemin": 0, "aria-valuemax": most, "aria-valuenow": Math.min(Math.max(value, 0), most) };
  return h(
    "div",
    { class: `meter ${tone}`, role: "meter", "aria-label": label, ...range },
    h("div", { class: "pending", style: { width: share(Math.max(value, value + change)) } }),
    h("div", { class: "filled", style: { width: share(Math.min(value, value + change)) } }),
  );
}

/** Returns the tone of a bar of hit points. @param {number} hp @param {number} most */
export const healthTone = (hp, most) => (hp * 2 > most ? "good" : hp * 4 > most ? "fair" : "poor");

/**
 * A number that floats away, to show how the last move changed a figure.
 * @param {number} change @param {number} decisions Starts it again with each move.
 */
export function floatingChange(change, decisions) {
  const marks = { class: `floating ${change < 0 ? "poor" : "good"}`, key: decisions, "aria-hidden": true };
  return change !== 0 && h("span", marks, signed(change));
}
