import { h } from "preact";
import { Dialog } from "./dialog.js";

/** @type {[string, string][]} */
const SHELL_KEYS = [
  ["U", "Undo"],
  ["H", "Hint"],
  ["N", "New game"],
  ["G", "Your games, saves and playtest"],
  ["?", "This help"],
];

const LONGEST_VALUE = 80;

/** @param {import("./app.js").ShellProps & { close: () => void }} props */
export function HelpDialog({ game, ui, close }) {
  const { title, help, notes, changes } = game.about;
  /** @type {[string, string][]} */
  const changed = Object.entries(changes).map(([key, value]) => [
    key,
    // A stacked deck or a script would give the game away.
    /^(deck\.cards|script\.)/.test(key) || value.length > LONGEST_VALUE ? "changed" : value,
  ]);
  /** @type {[string, string][]} */
  const cards = [...game.cards.values()].filter(({ text }) => text).map(({ name, text }) => [name, text]);
  return h(
    Dialog,
    { title: `How to play ${title}`, close, kind: "large" },
    [...(ui.help?.(game) ?? help.split(/\n\s*\n/)), ...notes].map((paragraph) => h("p", null, paragraph)),
    h("h3", null, "Keys"),
    pairs([...ui.keys, ...SHELL_KEYS], "kbd"),
    changed.length > 0 && h("details", null, h("summary", null, "Rules changed in this game"), pairs(changed, "code")),
    cards.length > 0 && h("details", null, h("summary", null, "Cards"), pairs(cards, "b")),
  );
}

/** @param {[string, string][]} rows @param {string} tag The element around each name. */
function pairs(rows, tag) {
  return h(
    "dl",
    { class: "pairs" },
    rows.map(([name, value]) => [h("dt", null, h(tag, null, name)), h("dd", null, value)]),
  );
}
