// The nine cards, played by clicks and swipes.
import { h } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { moveAttributes } from "../../shell/controls.js";
import { description, picture } from "../../shell/picture.js";
import { signed } from "../../shell/words.js";

/** @import { Game, Move, View } from "./types.js" */

export const CELLS = [
  "top-left",
  "top",
  "top-right",
  "left",
  "centre",
  "right",
  "bottom-left",
  "bottom",
  "bottom-right",
];
const SIDE = 3;
/** @type {Partial<Record<string, number>>} */
const STEPS = { up: -SIDE, down: SIDE, left: -1, right: 1 };
const SWIPE_PIXELS = 28;

/** Returns the cell that a move aims at, if it aims at one. @param {View} view @param {Move} move */
export function target(view, { move }) {
  if (typeof move === "string") return CELLS[CELLS.indexOf(view.hero) + (STEPS[move] ?? NaN)];
  return move.cell ?? CELLS.find((cell) => move.text === `option ${cell}`);
}

/** @param {{ game: Game }} props */
export function Grid({ game }) {
  const { view, moves, decisions } = game.position;
  const pieces = useMemo(() => game.engine.pieces(), [game.position]);
  const cells = CELLS.map((cell, index) => {
    const move = moves.find((candidate) => target(view, candidate) === cell);
    const classes = `cell ${cell === view.hero ? "hero" : move || game.isOver ? "" : "far"}`;
    const label = `${cell}: ${description(pieces[cell]) || "empty"}${move ? `. ${move.text}: ${move.preview.summary}` : ""}`;
    const attributes = move
      ? moveAttributes(game, move, classes)
      : { class: classes, "aria-disabled": true, tabIndex: -1 };
    return h(
      "button",
      { ...attributes, key: cell, "aria-label": label, title: move?.preview.summary ?? "" },
      h("span", { ...motion(game, cell), key: decisions }, picture(pieces[cell], { "aria-hidden": "true" })),
      move && badge(move),
      move && view.teleporting && h("kbd", null, index + 1),
    );
  });
  const isNewFloor = game.previous !== null && game.previous.view.floor !== view.floor;
  const banner = view.floor === view.goalFloor ? `Floor ${view.floor}: you win!` : `Floor ${view.floor}`;
  return h(
    "div",
    { class: "grid", role: "group", "aria-label": "The grid", ...useSwipes(game) },
    cells,
    isNewFloor && h("p", { class: "banner", key: decisions, "aria-hidden": "true" }, banner),
  );
}

/** Returns the attributes that animate what the last move did to a cell. @param {Game} game @param {string} cell */
function motion(game, cell) {
  const before = game.previous?.view;
  const { view } = game.position;
  const events = before ? (game.log.at(-1)?.events.map(({ event }) => event) ?? []) : [];
  /** @param {string} type */
  const happened = (type) => events.some((event) => event.type === type && event.cell === cell);
  if (!before) return { class: "face" };
  if (happened("card-dealt") || before.floor !== view.floor) return { class: "face dealt" };
  if (before.hero !== view.hero && (cell === view.hero || cell === before.hero)) {
    const [from, to] = [CELLS.indexOf(cell === view.hero ? before.hero : view.hero), CELLS.indexOf(cell)];
    const [across, down] = [(from % SIDE) - (to % SIDE), Math.floor(from / SIDE) - Math.floor(to / SIDE)];
    return { class: "face moved", style: `--across: ${across}; --down: ${down}` };
  }
  const struck = cell === view.hero ? view.hp < before.hp : happened("monster-hit");
  return { class: struck ? "face struck" : "face" };
}

/** The one thing to know about a move. @param {Move} move */
function badge({ preview: { effects } }) {
  const { fatal = 0, hp = 0, kills = 0, "mimic-chance": mimic = 0 } = effects;
  /** @param {string} tone @param {string} text */
  const show = (tone, text) => h("span", { class: `badge ${tone}` }, text);
  if (fatal) return show("poor", "Deadly");
  if (hp !== 0) return show(hp < 0 ? "poor" : "good", `${signed(hp)} HP`);
  if (mimic > 0) return show("fair", `${mimic}% mimic`);
  return kills > 0 && show("good", kills === 1 ? "Slay" : `Slay ${kills}`);
}

/** Returns the handlers that turn a swipe into a move, and keep it from being a click too. @param {Game} game */
function useSwipes(game) {
  const swipe = useRef({ x: 0, y: 0, isDown: false, wasSwipe: false });
  return {
    /** @param {PointerEvent} event */
    onPointerDown({ clientX, clientY, isPrimary, button }) {
      swipe.current = { x: clientX, y: clientY, isDown: isPrimary && button === 0, wasSwipe: false };
    },
    /** @param {PointerEvent} event */
    onPointerUp({ clientX, clientY, pointerType }) {
      const [across, down] = [clientX - swipe.current.x, clientY - swipe.current.y];
      // A mouse that drifts while it clicks has not swiped.
      const far = Math.hypot(across, down) >= (pointerType === "mouse" ? 3 : 1) * SWIPE_PIXELS;
      const swiped = swipe.current.isDown && far;
      swipe.current = { ...swipe.current, isDown: false, wasSwipe: swiped };
      if (!swiped) return;
      setTimeout(() => (swipe.current.wasSwipe = false));
      const direction = Math.abs(across) > Math.abs(down) ? (across > 0 ? "right" : "left") : down > 0 ? "down" : "up";
      if (game.position.moves.some(({ text }) => text === direction)) game.play(direction);
    },
    /** @param {MouseEvent} event */
    onClickCapture(event) {
      if (swipe.current.wasSwipe) event.stopPropagation();
    },
  };
}
