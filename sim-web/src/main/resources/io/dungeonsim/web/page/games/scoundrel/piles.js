// The weapon with its kills, the defeated monsters, and what the deck still holds.
import { h } from "preact";
import { description, picture } from "../../shell/picture.js";
import { SUITS } from "./words.js";

/** @import { Pieces } from "./room.js" */
/** @import { Card, Game } from "./types.js" */

const PLAIN_FRESH_LIMIT = 14;

/** @param {Pieces} pieces @param {string} pile @param {Card[]} cards */
function fan(pieces, pile, cards) {
  return h(
    "div",
    { class: "fan" },
    cards.map((_, index) => h("span", { key: index }, picture(pieces[`${pile}/${index}`]))),
  );
}

/** @param {{ game: Game, pieces: Pieces }} props */
export function Weapon({ game, pieces }) {
  const { weapon, weaponFace, weaponLimit, weaponKills, freshLimit = PLAIN_FRESH_LIMIT } = game.position.view;
  const worn =
    weaponLimit < (freshLimit > PLAIN_FRESH_LIMIT ? 1 : 2)
      ? "Too worn to fight"
      : `Fights monsters up to ${weaponLimit}`;
  const limit = weaponLimit >= freshLimit ? "Fights any monster" : worn;
  return h(
    "section",
    { class: "weapon", "aria-label": "Weapon" },
    h("div", { class: "outline", key: description(pieces["weapon"]) }, picture(pieces["weapon"])),
    h(
      "div",
      null,
      h("h2", null, weapon ? `${weaponFace?.name || "Weapon"} ${weaponFace?.value ?? weapon.value}` : "Bare hands"),
      h("p", null, weapon ? limit : "Monsters deal full damage"),
      weaponFace?.text && h("p", null, weaponFace.text),
      fan(pieces, "kills", weaponKills),
    ),
  );
}

/** @param {{ game: Game, pieces: Pieces }} props */
export function Defeated({ game, pieces }) {
  const { defeated } = game.position.view;
  return h(
    "section",
    { class: "defeated", "aria-label": "Defeated" },
    h("h2", null, "Defeated"),
    h("p", null, defeated.length === 1 ? "1 monster" : `${defeated.length || "No"} monsters`),
    fan(pieces, "defeated", defeated),
  );
}

/** The cards still to come, which a player could also count. @param {{ game: Game }} props */
export function DeckList({ game }) {
  const { unseen, fled } = game.position.view;
  const cards = [
    ...unseen.map((card) => ({ card, isFled: false })),
    ...fled.flat().map((card) => ({ card, isFled: true })),
  ];
  cards.sort((a, b) => a.card.value - b.card.value);
  /** @param {string} symbol @param {string} name @param {typeof cards} own */
  const row = (symbol, name, own) =>
    own.length > 0 && [
      h("dt", { class: name, "aria-label": name }, symbol),
      h(
        "dd",
        null,
        own.map(({ card, isFled }) => [h(isFled ? "u" : "span", null, card.value || "joker"), " "]),
      ),
    ];
  const jokers = cards.filter(({ card }) => card.value === 0);
  const suits = Object.entries(SUITS).map(([suit, symbol]) => {
    const own = cards.filter(({ card }) => card.suit === suit && card.value > 0);
    return row(symbol, suit, own);
  });
  return h(
    "section",
    { class: "panel to-come" },
    h("h2", null, "Still in the deck"),
    cards.length === 0 ? h("p", { class: "soft" }, "Nothing") : h("dl", null, suits, row("★", "jokers", jokers)),
    fled.length > 0 && h("p", { class: "soft" }, "You ran from the underlined cards. They come last."),
  );
}
