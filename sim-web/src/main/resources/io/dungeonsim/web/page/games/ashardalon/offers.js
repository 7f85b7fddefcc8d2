// Turns the engine's legal moves into things to click, and names them.
import { capitalised } from "../../shell/words.js";
import { TILE_SIDE, around, bodyBox, bodyOf, cardOf, nameOf, pointText, squareBox, tileBox } from "./scene.js";

/** @import { Box, Game, Move, Point, View } from "./types.js" */
/**
 * A place on the map that plays a move. A walk is two moves, of which `first` is the one before the square.
 * @typedef {{ move: Move, first?: string, box: Box, kind: string, label: string }} Spot
 */

/** @type {Partial<Record<string, string>>} */
const NAMES = {
  move: "Walk",
  end: "End Hero Phase",
  escape: "Leave the dungeon",
  cancel: "Cancel the encounter",
  "level-up": "Reach level 2",
  accept: "Yes",
  skip: "Pass",
};

/** Returns a move's record, which is empty for a move that is one word. @param {Move} move */
export const dataOf = ({ move }) => (typeof move === "string" ? { type: move } : move);

/** Names a move from its text alone, as the log needs. @param {Game} game @param {string} text */
export function nameMove(game, text) {
  const [verb = "", subject = "", ...rest] = text.split(" ");
  if (verb === "option") return capitalised([subject, ...rest].join(" ").replaceAll("-", " "));
  const words = [verb === "card" ? "choose" : verb.replace("-", " "), game.cards.get(subject)?.name ?? subject];
  return NAMES[text] ?? capitalised([...words, ...rest].join(" "));
}

/** Names a move as an answer to the open question. @param {Game} game @param {Move} move */
export function answerName(game, move) {
  const { type, figure, card, square } = dataOf(move);
  const { view } = game.position;
  const body = bodyOf(view, figure);
  if (body) return nameOf(body);
  if (type === "open-door" || type === "unlock-door") return `${type === "open-door" ? "Open" : "Unlock"} the door`;
  if (type === "skip" && view.prompt?.question === "cancel-encounter") return "Face it";
  if (type === "skip" && view.prompt?.question === "walk") return "Stay here";
  if (type === "choose-card" && card) return cardOf(game, card).name;
  const token = view.tokens.find((token) => square && pointText(token.square) === pointText(square));
  return type === "pick-up" && token ? `Pick up ${token.card.name}` : nameMove(game, move.text);
}

/**
 * Returns the attributes that make an element play a move, or two in a row. The second is left out if the engine did
 * not ask for it, as when it was the only answer.
 * @param {Game} game @param {string} classes @param {string | undefined} first @param {string} last
 */
export function playing(game, classes, first, last) {
  const isHinted = first ? game.hint === first && game.secondHint === last : game.hint === last;
  const onClick = () => {
    if (!first) return game.play(last);
    return (
      game.play(first) && isHalfway(game) && game.position.moves.some(({ text }) => text === last) && game.play(last)
    );
  };
  return { class: `${classes} ${isHinted ? "hinted" : ""}`, "data-move": first ? `${first}; ${last}` : last, onClick };
}

/** Returns whether a move did no more than begin a walk or take up a card. @param {Game["log"][number] | undefined} step */
export const onlyBegins = (step) =>
  /^(move$|use )/.test(step?.move ?? "") &&
  !!step?.events.every(({ event, text }) => !text || ["card-used", "card-flipped"].includes(event.type));

/** Returns whether the last move waits for its square or its target, and has shown nothing new. @param {Game} game */
export const isHalfway = (game) =>
  onlyBegins(game.log.at(-1)) && ["walk", "target"].includes(game.position.view.prompt?.question ?? "");

/** Returns the places that play a move, with the squares that a walk would reach. @param {Game} game @returns {Spot[]} */
export function spotsOf(game) {
  const { view, moves } = game.position;
  const spots = moves.flatMap((move) => spotOf(game, view, move));
  if (!moves.some(({ text }) => text === "move")) return spots;
  const ahead = /** @type {{ view: View, moves: Move[] }} */ (game.engine.after("move"));
  const squares = ahead.view.prompt?.question === "walk" ? ahead.moves : [];
  const walks = squares.flatMap((move) => spotOf(game, ahead.view, move));
  return [...walks.map((spot) => ({ ...spot, first: "move" })), ...spots];
}

/** @param {Game} game @param {View} view @param {Move} move @returns {Spot[]} */
function spotOf(game, view, move) {
  const { type, square, tile, side, figure } = dataOf(move);
  const summary = move.preview.summary ? `, ${move.preview.summary}` : "";
  /** @param {Box | null} box @param {string} kind */
  const spot = (box, kind, name = answerName(game, move)) => (box ? [{ move, box, kind, label: name + summary }] : []);
  if (square && type === "pick-up") return spot(squareBox(square), "thing");
  if (square && view.prompt?.question !== "walk") return spot(squareBox(square), "place");
  if (square) {
    return spot(
      squareBox(square),
      move.preview.effects["explores"] ? "walk explores" : "walk",
      `Walk to ${pointText(square)}`,
    );
  }
  if (figure) return spot(bodyBox(bodyOf(view, figure)), view.prompt?.question === "target" ? "target" : "thing");
  if (!tile) return [];
  if (side) return spot(edgeBox(tile, side), "place");
  const door = view.tiles.find(({ position }) => pointText(position) === pointText(tile))?.doorSquares ?? [];
  return type === "choose-tile" || door.length === 0
    ? spot(tileBox(tile), "place whole")
    : spot(around(door.map((corner) => squareBox(corner))), "thing");
}

/** Returns the middle two squares beyond a side of a tile. @param {Point} tile @param {string} side @returns {Box} */
function edgeBox(tile, side) {
  const { x, y } = tileBox(tile);
  const beyond = side === "north" || side === "west" ? -1 : TILE_SIDE;
  return side === "north" || side === "south"
    ? { x: x + 1, y: y + beyond, width: 2, height: 1 }
    : { x: x + beyond, y: y + 1, width: 1, height: 2 };
}
