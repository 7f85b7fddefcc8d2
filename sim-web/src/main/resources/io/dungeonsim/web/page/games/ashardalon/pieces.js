// The illustrator's drawings of single tiles, tokens and figures, which the visual replay's map is also made of.
import { useMemo } from "preact/hooks";
import { picture } from "../../shell/picture.js";
import { isHero } from "./scene.js";

/** @import { Body, Game } from "./types.js" */

// Pieces that have left the map are kept, since a move is shown after it is played.
/** @type {Partial<Record<string, import("../../shell/engine.js").SvgElement>>} */
const drawings = {};
let drawnFor = "";

/** Asks the engine for drawings if the position has new pieces. @param {Game} game */
export function updatePieces(game) {
  const { tiles, tokens, figures, heroes } = game.position.view;
  const pieces = JSON.stringify([game.number, tiles, tokens, [...figures, ...heroes].map(({ id }) => id)]);
  if (pieces === drawnFor) return;
  drawnFor = pieces;
  for (const [name, drawing] of Object.entries(game.engine.pieces())) {
    // An unchanged drawing keeps its identity, so that it is not laid out again.
    if (JSON.stringify(drawing) !== JSON.stringify(drawings[name])) drawings[name] = drawing;
  }
}

/** @param {Body} body */
export const pieceOf = (body) =>
  isHero(body) ? `${body.hp > 0 ? "figure" : "downed"} ${body.id.card}` : `figure ${body.id.card} ${body.id.number}`;

/** @param {{ name: string }} props */
export function Piece({ name }) {
  const drawing = drawings[name];
  const marks = { class: "picture piece", "aria-hidden": "true" };
  return /** @type {import("preact").VNode | null} */ (useMemo(() => picture(drawing, marks), [drawing]));
}
