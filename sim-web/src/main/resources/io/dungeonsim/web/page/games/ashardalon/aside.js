// The column above the log: the latest dice and cards, and the monsters, traps and other cards in play.
import { Fragment, h } from "preact";
import { CardFace, Die, printedNumbers } from "./cards.js";
import { PaceChoice, diceOf, drawnCards } from "./narration.js";
import { Piece, pieceOf } from "./pieces.js";
import { playback } from "./playback.js";
import { nameOf } from "./scene.js";
import { figureFacts } from "./sheet.js";

const RECENT_MOVES = 25;
const MOST_DICE = 7;
const MOST_DRAWN = 2;

/** @param {{ game: import("./types.js").Game }} props */
export function Aside({ game }) {
  const { scene, told, isPlaying } = playback.shown(game);
  const steps = game.log
    .slice(1)
    .slice(-RECENT_MOVES)
    .map(({ events }) => events);
  const recent = (isPlaying ? [...steps.slice(0, -1), told] : steps).flat();
  const dice = diceOf(game, recent).slice(-MOST_DICE).reverse();
  const figures = scene.figures.flatMap((figure) => {
    const alike = scene.figures.filter(({ card }) => card.id === figure.card.id);
    if (alike[0] !== figure) return [];
    const isAlone = alike.length === 1;
    return h(CardFace, {
      card: { ...figure.card, name: isAlone ? nameOf(figure) : `${figure.card.name} × ${alike.length}` },
      corner: h(Piece, { name: pieceOf(figure) }),
      foot: isAlone ? figureFacts(scene, figure) : printedNumbers(game, figure.card),
    });
  });
  const traps = [...scene.heroes.flatMap((hero) => hero.controlled), ...scene.tokens.map(({ card }) => card)].filter(
    ({ id, kind }, index, all) =>
      ["trap", "hazard"].includes(kind) && all.findIndex((card) => card.id === id) === index,
  );
  const lasting = [...(scene.environment ? [scene.environment] : []), ...scene.partyCards];
  const drawn = drawnCards(game, recent).filter(
    ({ id, kind, text }) => text && kind !== "monster" && ![...lasting, ...traps].some((card) => card.id === id),
  );
  /** @param {import("./types.js").Card} card */
  const face = (card) => h(CardFace, { card, foot: printedNumbers(game, card) });
  /** @param {string} title @param {import("preact").ComponentChild[]} parts */
  const section = (title, parts, classes = "cards") =>
    parts.length > 0 &&
    h("section", { role: "group", "aria-label": title }, h("h2", null, title), h("div", { class: classes }, parts));
  return h(
    Fragment,
    null,
    h(PaceChoice, { game }),
    h(
      "div",
      { class: "in-play panel", tabIndex: 0, role: "group", "aria-label": "Dice and cards in play" },
      section(
        "Latest dice",
        dice.map((die) => h(Die, die)),
        "dice",
      ),
      section("Monsters and traps", [...figures, ...traps.map(face)]) ||
        h("p", { class: "soft" }, "No monster or trap is in play."),
      section("In play", lasting.map(face)),
      section("Last drawn", drawn.slice(-MOST_DRAWN).reverse().map(face)),
    ),
  );
}
