// A closer look at a hero, a monster or a card.
import { h } from "preact";
import { Dialog } from "../../shell/dialog.js";
import { CardFace, printedNumbers } from "./cards.js";
import { numbersOf, states } from "./heroes.js";
import { playing } from "./offers.js";
import { bodyOf, cardOf, isSame, nameOf } from "./scene.js";

/** @import { Card, Figure, FigureId, Game, Hero, Props, View } from "./types.js" */
/** @typedef {(subject: Card | FigureId) => void} Inspect */

/** @param {Props & { subject: Card | FigureId, close: () => void }} props */
export function Sheet({ game, shown: { scene }, subject, close }) {
  if ("name" in subject) {
    const notes = subject.kind === "adventure" ? game.about.notes : [];
    const face = h(CardFace, { card: subject, foot: printedNumbers(game, subject) });
    return h(Dialog, { title: subject.name, close }, face, ...notes.map((note) => h("p", { class: "soft" }, note)));
  }
  const hero = scene.heroes.find(({ id }) => isSame(id, subject));
  if (hero) return h(Dialog, { title: hero.card.name, close, kind: "large" }, ...heroSheet(game, hero));
  const figure = scene.figures.find(({ id }) => isSame(id, subject));
  return figure ? h(Dialog, { title: nameOf(figure), close }, ...figureSheet(game, scene, figure)) : null;
}

/** @param {Game} game @param {Card[]} cards */
const faces = (game, cards) =>
  h("div", { class: "cards" }, ...cards.map((card) => h(CardFace, { card, foot: printedNumbers(game, card) })));

/** @param {Game} game @param {Hero} hero */
function heroSheet(game, hero) {
  /** @type {[string, Card[]][]} */
  const groups = [
    ["Powers", hero.powers],
    ["Items and tokens", [...hero.items, ...hero.tokens]],
    ["Curses", hero.curses],
    ["Monsters and traps controlled, in the order they act", hero.controlled],
  ];
  return [
    h("b", null, [`Level ${hero.level}`, `${hero.hp}/${hero.maxHp} HP`, numbersOf(hero), ...states(hero)].join(" · ")),
    h("p", { class: "soft" }, hero.card.text),
    ...groups.map(([title, cards]) => cards.length > 0 && [h("h3", null, title), faces(game, cards)]),
  ];
}

/** @param {View} scene @param {Figure} figure */
export function figureFacts(scene, figure) {
  const controller = bodyOf(scene, figure.controller);
  const facts = [
    `${figure.hp}/${figure.maxHp} HP`,
    `AC ${figure.armorClass}`,
    figure.experience && `XP ${figure.experience}`,
  ];
  return [...facts, controller && `${nameOf(controller)}'s`, figure.ofChamber && "chamber"].filter(Boolean).join(" · ");
}

/** Offers each attack that reaches the figure. @param {Game} game @param {View} scene @param {Figure} figure */
function figureSheet(game, scene, figure) {
  const attacks = scene.prompt?.question === "action" ? scene.prompt.attacks : [];
  const choices = attacks.flatMap(({ card, odds }) => {
    const own = odds.find(({ target }) => isSame(target, figure.id));
    if (!own) return [];
    const use = `use ${card}`;
    const acts =
      odds.length === 1
        ? playing(game, "", undefined, use)
        : playing(game, "", use, `choose ${figure.id.card} ${figure.id.number}`);
    return h(CardFace, { card: cardOf(game, card), acts, foot: `Hits on ${own.need}+ · ${own.damage} damage` });
  });
  return [
    h(CardFace, { card: figure.card, foot: figureFacts(scene, figure) }),
    choices.length > 0 && [h("h3", null, "Attack with"), h("div", { class: "cards" }, choices)],
  ];
}
