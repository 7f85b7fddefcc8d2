// Scoundrel's table: HP and the deck, the room, and the weapon and the defeated monsters.
import { h } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Meter, Question, digitOf, floatingChange, healthTone, keyCap, moveAttributes } from "../../shell/controls.js";
import { useKeys } from "../../shell/keys.js";
import { startPage } from "../../shell/main.js";
import { capitalised, counted, fromId } from "../../shell/words.js";
import { help } from "./help.js";
import { DeckList, Defeated, Weapon } from "./piles.js";
import { Room, packPlaces, roomPlaces } from "./room.js";
import { withSuits } from "./words.js";

/** @import { Game, Move } from "./types.js" */

/** @param {{ game: Game }} props */
function Board({ game }) {
  const { view, moves } = game.position;
  const pieces = useMemo(() => game.engine.pieces(), [game.position]);
  const [pointedAt, setPointedAt] = useState(/** @type {Move | null} */ (null));
  const room = roomPlaces(game, pieces);
  const pack = packPlaces(game, pieces);
  const places = [...room, ...pack];
  const flee = moves.find(({ move }) => move.type === "flee");
  const answers = moves.filter((move) => move !== flee && !places.some((place) => place.moves.includes(move)));

  useKeys((key, event) => {
    const index = digitOf(event) - 1;
    const choices = places[index]?.moves;
    const move = key === "r" ? flee : answers.length > 0 ? answers[index] : choices?.at(event.shiftKey ? -1 : 0);
    if (move && !event.repeat) game.play(move.text);
    return move !== undefined;
  });

  const change = pointedAt && moves.includes(pointedAt) ? (pointedAt.preview.effects["hp"] ?? 0) : 0;
  return h(
    "div",
    { class: "felt" },
    h(Status, { game, change }),
    h("div", { class: "room-title" }, h("h2", null, roomName(game)), h("span", null, roomNote(game))),
    h(Room, { game, places: room, firstKey: 1, point: setPointedAt }),
    pack.length > 0 && h("div", { class: "room-title" }, h("h2", null, "Pack")),
    pack.length > 0 && h(Room, { game, places: pack, firstKey: room.length + 1, point: setPointedAt }),
    h(Question, {
      game,
      title: capitalised(view.question?.name ?? "choose"),
      text: view.question?.prompt ?? "",
      moves: answers,
    }),
    answers.length === 0 &&
      h(
        "button",
        flee ? moveAttributes(game, flee, "button flee") : { class: "button flee", disabled: true },
        keyCap("R"),
        "Run Away",
      ),
    h("div", { class: "piles" }, h(Weapon, { game, pieces }), h(Defeated, { game, pieces })),
  );
}

/** @param {Game} game */
function roomName({ position: { view } }) {
  const dungeon = (view.dungeons ?? 1) > 1 ? `Dungeon ${view.dungeon} of ${view.dungeons} · ` : "";
  return `${dungeon}Room ${view.roomNumber}`;
}

/** @param {Game} game */
function roomNote({ isOver, position: { view } }) {
  if (isOver) return `Score ${view.score}`;
  return `${counted(view.cardsToPlay, "card")} to play${view.potionsLeft === 0 ? " · potions will not heal" : ""}`;
}

/** @param {{ game: Game, change: number }} props The change is what the move pointed at would do to the HP. */
function Status({ game, change }) {
  const { view, decisions } = game.position;
  const gained = view.hp - (game.previous?.view.hp ?? view.hp);
  const counters = Object.entries(view.counters ?? {});
  return h(
    "div",
    { class: "status" },
    h(
      "div",
      { class: "health" },
      h("p", null, h("b", null, Math.max(0, view.hp)), ` / ${view.maxHp} HP`, floatingChange(gained, decisions)),
      h(Meter, { label: "HP", value: view.hp, most: view.maxHp, tone: healthTone(view.hp, view.maxHp), change }),
    ),
    h(
      "p",
      { class: "deck" },
      h("span", null, h("b", null, view.deckSize), " in the deck"),
      h("span", { class: view.deckSize > 0 ? "card-back" : "card-back gone" }),
    ),
    counters.length > 0 &&
      h(
        "ul",
        { class: "counters" },
        counters.map(([name, value]) => h("li", null, `${fromId(name)} `, h("b", null, value))),
      ),
  );
}

/** @param {Game} game @returns {import("../../shell/main.js").Ending} */
function ending({ position: { outcome, view, metrics }, log }) {
  const left = counted(view.deckSize + view.room.length, "card");
  return {
    text:
      outcome === "won"
        ? `You cleared the dungeon with ${view.hp} HP left.`
        : `${withSuits(log.at(-1)?.events.findLast(({ text }) => text)?.text ?? "")} ${left} remained.`,
    figures: [
      ["Score", view.score],
      ["Rooms", metrics["rooms"] ?? view.roomNumber],
      ["Defeated", view.defeated.length],
    ],
  };
}

startPage({
  Board,
  Aside: DeckList,
  ending,
  help,
  respell: withSuits,
  keys: [
    ["1 to 9", "Play that card, or give that answer"],
    ["Shift and a digit", "Fight bare-handed, where the rules offer both ways"],
    ["R", "Run away"],
    ["Enter, Esc", "Leave this game for a new one"],
  ],
});
