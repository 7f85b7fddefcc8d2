// The cards that can be played, each with what it would do.
import { h } from "preact";
import { useRef } from "preact/hooks";
import { moveAttributes } from "../../shell/controls.js";
import { description, picture } from "../../shell/picture.js";
import { capitalised, signed } from "../../shell/words.js";
import { withSuits } from "./words.js";

/** @import { SvgElement } from "../../shell/engine.js" */
/** @import { Card, Face, Game, Move } from "./types.js" */
/** @typedef {Partial<Record<string, SvgElement>>} Pieces */
/**
 * A place on the table. It has no piece once its card is played.
 * @typedef {{ key: string, piece?: SvgElement | undefined, face?: Face | undefined, card?: Card, moves: Move[] }} Place
 */

/** @param {Card | undefined} one @param {Card | undefined} other */
const same = (one, other) => one !== undefined && one.value === other?.value && one.suit === other.suit;

/** @param {Game} game @param {Card} card */
const movesOf = (game, card) => game.position.moves.filter(({ move }) => same(move.card, card));

/**
 * Returns the room as it was dealt, so that no card slides under the pointer when its neighbour is played.
 * @param {Game} game @param {Pieces} pieces @returns {Place[]}
 */
export function roomPlaces(game, pieces) {
  const { room, roomFaces, roomNumber } = game.position.view;
  const deal = game.log.flatMap(({ events }) => events).findLast(({ event }) => event.type === "room-dealt")?.event;
  const dealt = [...(deal?.carried ? [deal.carried] : []), ...(deal?.dealt ?? [])];
  /** @type {number[]} */
  const indexes = [];
  let next = 0;
  for (const card of dealt) indexes.push(same(card, room[next]) ? next++ : -1);
  // Cards that an effect added take the free places at the end, and then new ones.
  while (next < room.length && indexes.at(-1) === -1) indexes.pop();
  while (next < room.length || indexes.length < dealt.length) indexes.push(next < room.length ? next++ : -1);
  return indexes.map((index, place) => {
    const [key, card] = [`${roomNumber}/${place}`, room[index]];
    if (!card) return { key, moves: [] };
    return { key, card, piece: pieces[`room/${index}`], face: roomFaces?.[index], moves: movesOf(game, card) };
  });
}

/** @param {Game} game @param {Pieces} pieces @returns {Place[]} */
export function packPlaces(game, pieces) {
  return (game.position.view.pack ?? []).map((face, index) => {
    const { card } = face;
    return { key: `pack/${index}`, card, piece: pieces[`pack/${index}`], face, moves: movesOf(game, card) };
  });
}

/** @param {{ game: Game, places: Place[], firstKey: number, point: (move: Move | null) => void }} props */
export function Room({ game, places, firstKey, point }) {
  return h(
    "ul",
    { class: "room" },
    places.map((place, index) => h(Slot, { game, place, digit: firstKey + index, point, key: place.key })),
  );
}

/** @param {{ game: Game, place: Place, digit: number, point: (move: Move | null) => void }} props */
function Slot({ game, place: { piece, face, card, moves }, digit, point }) {
  const lastPiece = useRef(piece);
  lastPiece.current = piece ?? lastPiece.current;
  const style = `--order: ${digit}`;
  if (!piece || !card) {
    const leaving = game.previous && h("div", { class: "leaving" }, picture(lastPiece.current));
    return h("li", { class: "place", style, "aria-hidden": "true" }, h("div", { class: "outline" }, leaving));
  }
  const name = face?.name || (description(piece).startsWith("joker") ? "Joker" : `${card.value} of ${card.suit}`);
  /** @param {Move} move @param {string} classes */
  const attributes = (move, classes) => ({
    ...moveAttributes(game, move, classes),
    "aria-label": `${capitalised(move.move.type)} ${name}: ${move.preview.summary}`,
    onPointerEnter: () => point(move),
    onPointerLeave: () => point(null),
    onFocus: () => point(move),
    onBlur: () => point(null),
  });
  const [first, ...others] = moves;
  const drawn = picture(piece, { "aria-label": name });
  return h(
    "li",
    { class: "place", style },
    first ? h("button", attributes(first, "card"), drawn) : h("div", { class: "card idle" }, drawn),
    first &&
      h(
        "p",
        { class: "preview", "aria-hidden": "true" },
        h("span", null, digit <= 9 && h("kbd", null, digit), headline(first)),
        h("small", null, withSuits(detail(first, face))),
      ),
    others.map((move) => h("button", attributes(move, "button other-way"), "Bare hands ", headline(move))),
    face?.text && h("p", { class: "card-text" }, face.text),
  );
}

/** The one thing to know about a move. @param {Move} move */
function headline({ move, preview: { effects } }) {
  const hp = effects["hp"] ?? 0;
  if (effects["fatal"]) return h("b", { class: "poor" }, "Deadly");
  if (hp !== 0) return h("b", { class: hp < 0 ? "poor" : "good" }, `${signed(hp)} HP`);
  /** @type {Partial<Record<string, string>>} */
  const words = { equip: "Equip", drink: "Wasted", fight: "No harm", barehand: "No harm" };
  return h("b", null, words[move.type] ?? capitalised(move.type));
}

/** The engine's preview, without what the headline or the card's text has said. @param {Move} move @param {Face} [face] */
function detail({ move, preview: { summary } }, face) {
  if (face?.text.toLowerCase().startsWith(summary.toLowerCase())) return "";
  const rest = summary.replace(/^(take (\d+|no) damage( and die)?|heal (\d+|nothing))([;:] |$)/, "");
  return move.type === "barehand" ? ["bare-handed", rest].filter(Boolean).join("; ") : rest;
}
