// Wrath of Ashardalon: lays out the board, and starts the page.
import { h } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { startPage } from "../../shell/main.js";
import { capitalised, fromId } from "../../shell/words.js";
import { Aside } from "./aside.js";
import { Dock } from "./dock.js";
import { Heroes } from "./heroes.js";
import { Lobby } from "./lobby.js";
import { DungeonMap } from "./map.js";
import { DrawnCard, Narration } from "./narration.js";
import { nameMove, onlyBegins, spotsOf } from "./offers.js";
import { Party } from "./party.js";
import { updatePieces } from "./pieces.js";
import { playback } from "./playback.js";
import { Sheet } from "./sheet.js";
import { Shop } from "./shop.js";

/** @import { Card, FigureId, Game } from "./types.js" */

/** @param {{ game: Game }} props */
function Board({ game }) {
  const shown = playback.shown(game);
  useMemo(() => updatePieces(game), [game.position]);
  const spots = useMemo(() => (shown.isPlaying ? [] : spotsOf(game)), [shown]);
  useLayoutEffect(() => queueMicrotask(() => game.setShowingMove(shown.isPlaying)), [shown]);
  // On a phone, a card may be played from far below the map.
  const stage = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => void stage.current?.scrollIntoView({ block: "nearest" }), [game.position]);
  // A sheet is about one position, so a move closes it.
  const [look, setLook] = useState(/** @type {{ subject: Card | FigureId, position: unknown } | null} */ (null));
  /** @type {import("./sheet.js").Inspect} */
  const inspect = (subject) => setLook({ subject, position: game.position });
  const props = { game, shown };
  const isShop = shown.scene.prompt?.question === "buy";
  return h(
    "div",
    { class: `table ${isShop ? "shopping" : ""}` },
    h(Party, { ...props, inspect }),
    h(Heroes, { ...props, inspect }),
    isShop
      ? h(Shop, props)
      : [
          h(
            "div",
            { class: "stage", ref: stage },
            h(DungeonMap, { ...props, spots, inspect }, h(DrawnCard, props)),
            h(Narration, props),
          ),
          h(Dock, { ...props, spots }),
        ],
    look?.position === game.position && h(Sheet, { ...props, subject: look.subject, close: () => setLook(null) }),
  );
}

/** @param {Game} game @returns {import("../../shell/main.js").Ending} */
function ending({ position: { view, outcome, cause, causeText, metrics } }) {
  const party = new Intl.ListFormat("en-GB").format(view.heroes.map(({ card }) => card.name));
  /** @type {[string, string][]} */
  const figures = [
    ["Turns", "turns"],
    ["Kills", "kills"],
    ["Tiles laid", "tiles"],
    ["Damage dealt", "damage-dealt"],
    ["Damage taken", "damage-taken"],
    ["Surges used", "surges-used"],
  ];
  return {
    text:
      outcome === "won" ? `${party} completed ${view.adventure.name}.` : capitalised(causeText ?? fromId(cause ?? "")),
    figures: figures.map(([name, metric]) => [name, metrics[metric] ?? 0]),
  };
}

startPage({
  Board,
  Lobby,
  Aside,
  isWide: true,
  ending,
  nameMove,
  // The engine's help gives the rules. Only its sentence on typed moves does not apply here.
  help: ({ about }) => [
    ...about.help.split(/\n\s*\n/).map((paragraph) => paragraph.replace(/ 'move' [^.]*\./, "")),
    "Click a lit square to walk there, and a card or a ringed monster to attack. A gold square is on an unexplored " +
      "edge. Click any hero, monster or token to read its cards. Drag the map to pan it, and pinch or scroll to zoom.",
  ],
  // A hint names the square too, unless starting the walk could reveal something.
  needsSecondMove: (game, move) => move === "move" && spotsOf(game).some(({ first }) => first),
  // A walk, or an attack with its target, is taken back whole.
  movesToUndo: ({ log }) => (onlyBegins(log.at(-2)) && /^(square|choose) /.test(log.at(-1)?.move ?? "") ? 2 : 1),
  keys: [
    ["Arrows, Enter", "Go through the lit places on the map, and pick one"],
    ["1 to 9", "Play a card, or give an answer"],
    ["E", "End the Hero Phase"],
    ["P", "Pass"],
    ["A", "Take any square, or break a tie either way"],
    ["Esc", "Go back from choosing a target"],
    ["Space, S", "Show the monsters' next step, or skip to your next decision"],
    ["Shift + arrows", "Pan the map"],
    ["+, −, 0, C", "Zoom in or out, show the whole map, or centre on the action"],
  ],
});
