// The open question with its answers, and the hand of the hero who decides.
import { h } from "preact";
import { useState } from "preact/hooks";
import { digitOf, keyCap } from "../../shell/controls.js";
import { Dialog } from "../../shell/dialog.js";
import { useKeys } from "../../shell/keys.js";
import { counted } from "../../shell/words.js";
import { CardFace, printedNumbers } from "./cards.js";
import { Stepper } from "./narration.js";
import { answerName, dataOf, isHalfway, playing } from "./offers.js";
import { bodyOf, cardOf } from "./scene.js";

/** @import { Spot } from "./offers.js" */
/** @import { Card, Game, Move, Prompt, Props } from "./types.js" */

const ON_MAP_ONLY = ["choose-square", "choose-tile", "choose-edge"];
/** @type {Partial<Record<string, string>>} */
const KEYS = { move: "m", end: "e", skip: "p" };

/** @param {Move} move */
const isCard = (move) => ["use", "choose-card"].includes(dataOf(move).type);

/** @param {Props & { spots: Spot[] }} props */
export function Dock({ game, shown, spots }) {
  const { scene, isPlaying } = shown;
  const { prompt } = scene;
  const moves = isPlaying ? [] : game.position.moves;
  const cardMoves = moves.filter(isCard);
  const replies = moves.filter((move) => !isCard(move) && !ON_MAP_ONLY.includes(dataOf(move).type));
  const numbered = [...cardMoves, ...replies.filter(({ text }) => !KEYS[text])].slice(0, 9);
  /** @param {Move} move */
  const keyOf = (move) => KEYS[move.text] ?? (numbered.includes(move) ? String(numbered.indexOf(move) + 1) : "");
  const back = !isPlaying && isHalfway(game) ? () => game.undo(1, false) : null;
  // Where a monster stands seldom matters, so one press can settle it.
  const any = prompt && ["place-figure", "tie"].includes(prompt.question) ? moves[0] : undefined;
  const canAttack = prompt?.attacks.some(({ odds }) => odds.length > 0) ?? false;
  const [confirmingAt, setConfirmingAt] = useState(/** @type {unknown} */ (null));
  /** Ending with an attack in reach is seldom meant, and an undo would mark the game as assisted. @param {Move} move */
  const needsConfirming = ({ text }) => text === "end" && canAttack && game.hint !== text;
  const confirm = () => setConfirmingAt(game.position);

  useKeys((key, event) => {
    const move = key === "a" ? any : moves.find((one) => [key, String(digitOf(event))].includes(keyOf(one)));
    if (move && needsConfirming(move)) confirm();
    else if (move && !event.repeat) game.play(move.text);
    if (key === "Escape") back?.();
    return move !== undefined || (key === "Escape" && back !== null);
  });

  const isSpent = cardMoves.length === 0 && !moves.some(({ text }) => text === "move");
  // On a phone the cards are out of sight, so a question about a single card also offers it as a button.
  const onlyCard = prompt?.question !== "action" && cardMoves.length === 1 ? cardMoves : [];
  const buttons = [...onlyCard, ...replies].map((move) => {
    const { effects, summary } = move.preview;
    const isPrimary = move.text === "end" ? isSpent || effects["explores"] : ["escape", "level-up"].includes(move.text);
    const acts = needsConfirming(move)
      ? { id: "end-early", class: "button reply", onClick: confirm }
      : playing(game, `button reply ${isPrimary ? "primary" : ""}`, undefined, move.text);
    return h(
      "button",
      { ...acts, key: move.text },
      h("span", null, answerName(game, move), " ", keyCap(keyOf(move))),
      summary && !isCard(move) && h("small", null, summary),
    );
  });
  const usable = cardMoves.map((move) => {
    const card = heldCard(game, dataOf(move).card ?? "");
    const acts = playing(game, "", undefined, move.text);
    return h(CardFace, { key: move.text, card, acts, corner: keyCap(keyOf(move)), foot: outlook(move) });
  });
  const others = otherCards(shown, cardMoves).map((card) => h(CardFace, { card, foot: printedNumbers(game, card) }));
  const question =
    prompt &&
    h(
      "div",
      { class: "asking", role: "group", "aria-label": prompt.text },
      h(
        "div",
        { class: "words", "aria-live": "polite" },
        h("h2", null, prompt.text),
        h("p", null, advice(game, prompt, spots, cardMoves.length)),
      ),
      h(
        "div",
        { class: "replies" },
        any && h("button", playing(game, "button reply", undefined, any.text), h("span", null, "Any ", keyCap("a"))),
        buttons,
        back && h("button", { id: "back", class: "button", onClick: back }, "Back ", keyCap("Esc")),
      ),
    );
  if (!prompt && !isPlaying) return null;
  const dimsUnusable = isPlaying || prompt?.question === "action";
  return h(
    "div",
    { class: "dock" },
    isPlaying ? h(Stepper, { game, shown }) : question,
    h(
      "div",
      { class: `hand ${dimsUnusable ? "dims" : ""}`, role: "group", "aria-label": "Cards", key: prompt?.text },
      usable,
      others,
    ),
    confirmingAt === game.position && h(ConfirmEnd, { game, close: () => setConfirmingAt(null) }),
  );
}

/** @param {{ game: Game, close: () => void }} props */
function ConfirmEnd({ game, close }) {
  return h(
    Dialog,
    { title: "End without attacking?", close },
    h("p", null, "A monster is in reach, and this hero can still attack it."),
    h(
      "div",
      { class: "actions" },
      h("button", playing(game, "button primary first-focus", undefined, "end"), "End Hero Phase"),
      h("button", { class: "button", onClick: close }, "Go back"),
    ),
  );
}

/** @param {Game} game @param {string} id @returns {Card} */
const heldCard = (game, id) =>
  game.position.view.heroes.flatMap((hero) => [...hero.powers, ...hero.items]).find((card) => card.id === id) ??
  cardOf(game, id);

/** Returns the cards to show that cannot be played: the rest of the hand, or those that the question is about. @param {Props["shown"]} shown @param {Move[]} cardMoves */
function otherCards({ scene }, cardMoves) {
  const { prompt } = scene;
  const hero = scene.heroes[prompt?.seat ?? scene.activeSeat];
  const hand = [...(hero?.powers ?? []), ...(hero?.items ?? [])].sort((a, b) => Number(b.faceUp) - Number(a.faceUp));
  const about = [...scene.drawn, prompt?.card, bodyOf(scene, prompt?.figure)?.card];
  const isHand = !prompt || prompt.question === "action" || (!prompt.card && prompt.question === "walk");
  const cards =
    isHand || scene.phase === "setup"
      ? hand
      : about.flatMap((card) => (card?.text && card.kind !== "hero" ? card : []));
  const offered = cardMoves.map((move) => dataOf(move).card);
  return cards.filter(({ id }, index) => !offered.includes(id) && cards.findIndex((card) => card.id === id) === index);
}

/** @param {Move} move */
function outlook({ preview: { effects } }) {
  const { "hit-chance": chance, damage = 0 } = effects;
  return chance !== undefined && `${chance}% · ${damage} damage`;
}

/** Says how to answer. @param {Game} game @param {Prompt} prompt @param {Spot[]} spots @param {number} cards */
function advice(game, prompt, spots, cards) {
  const hasGold = spots.some(({ kind }) => kind.includes("explores"));
  const gold = hasGold ? " End on a gold one to explore." : "";
  if (prompt.question !== "action") {
    const place = spots.map(({ move }) => /^choose-(.*)/.exec(dataOf(move).type)?.[1]).find(Boolean);
    return place ? `Pick a lit ${place} on the map.${gold}` : cards > 1 ? "Pick a card below." : "";
  }
  const left = game.position.view.heroes[prompt.seat]?.actionsLeft ?? 0;
  const walk = spots.some(({ first }) => first) ? ` Pick a lit square to walk.${gold}` : "";
  const attack = prompt.attacks.some(({ odds }) => odds.length > 0) ? " Pick a card or a ringed monster." : "";
  return `${left === 0 ? "No actions" : counted(left, "action")} left.${attack || walk}`;
}
