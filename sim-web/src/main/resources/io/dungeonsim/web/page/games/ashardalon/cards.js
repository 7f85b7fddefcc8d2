// The face of a card, and the die.
import { h } from "preact";
import { fromId } from "../../shell/words.js";

/** @import { Card, Game } from "./types.js" */

/** @type {[key: string, label: string][]} */
const NUMBERS = [
  ["ac", "AC"],
  ["hp", "HP"],
  ["xp", "XP"],
  ["disable", "Disable on"],
];

/** Returns the numbers printed on a card, in a line. @param {Game} game @param {Card} card */
export function printedNumbers(game, card) {
  const numbers = card.kind === "hero" ? {} : (game.cards.get(card.id)?.numbers ?? {});
  return NUMBERS.flatMap(([key, label]) => (numbers[key] ? `${label} ${numbers[key]}` : [])).join(" · ");
}

/**
 * A card with its text. It is a button if it has attributes with which to act.
 * @param {{ card: Card, foot?: import("preact").ComponentChildren, corner?: import("preact").ComponentChildren, acts?: Record<string, unknown> & { class: string } }} props
 */
export function CardFace({ card, foot, corner, acts }) {
  const isUsed = card.faceUp === false;
  // A row of cards gives more room to a longer text.
  const style = `--letters: ${Math.round(card.text.length * (foot ? 1.25 : 1))}`;
  return h(
    acts ? "button" : "div",
    { ...acts, class: `card kind-${card.kind} ${isUsed ? "used" : ""} ${acts?.class ?? ""}`, style },
    h("span", { class: "card-top" }, h("b", null, card.name), corner),
    h("span", { class: "card-kind" }, card.kind === "at-will" ? "At-will" : fromId(card.kind), isUsed && " · used"),
    h("span", { class: "card-text" }, card.text),
    foot && h("span", { class: "card-foot" }, foot),
  );
}

/** @param {{ face: number, tone: string, label: string }} props */
export function Die({ face, tone, label }) {
  return h(
    "svg",
    { class: `die ${tone}`, viewBox: "0 0 40 40", role: "img", "aria-label": label },
    h("title", null, label),
    h("path", { class: "body", d: "M20 1l17 9.5v19L20 39 3 29.5v-19z" }),
    h("path", { d: "M20 7 33 28H7zM20 1v6L3 10.5 7 28l-4 1.5M20 7l17 3.5L33 28l4 1.5M7 28l13 11 13-11" }),
    h("text", { x: 20, y: 26 }, face),
  );
}
