// The selector keeps phones from drawing a suit as an emoji.
export const SUITS = { spades: "♠\uFE0E", clubs: "♣\uFE0E", diamonds: "♦\uFE0E", hearts: "♥\uFE0E" };

/** @type {Partial<Record<string, string>>} */
const BY_LETTER = { S: SUITS.spades, C: SUITS.clubs, D: SUITS.diamonds, H: SUITS.hearts };

/** Writes each card in a text, such as `10S`, with its suit's symbol. @param {string} text */
export const withSuits = (text) =>
  text.replace(/\b(\d\d?|[JQKA])([SCDH])\b/g, (card) => card.slice(0, -1) + (BY_LETTER[card.slice(-1)] ?? ""));
