// Says what is happening, under the map and over it, and holds the controls that step through it.
import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useKeys } from "../../shell/keys.js";
import { capitalised } from "../../shell/words.js";
import { CardFace, Die, printedNumbers } from "./cards.js";
import { has, isNews, playback } from "./playback.js";
import { cardOf } from "./scene.js";

/** @import { Game, Props, Told } from "./types.js" */

/** Returns a die for each roll. It is green if the attack went well for the party, and red if not. @param {Game} game @param {Told[]} events */
export function diceOf(game, events) {
  return events.flatMap(({ event, text }, index) => {
    if (event.type === "die-rolled") {
      const next = events.slice(index + 1).find((later) => has([later], "attacked", "die-rolled"));
      return next?.event.type === "attacked" ? [] : { face: event.die, tone: "", label: text };
    }
    if (event.type !== "attacked") return [];
    const isOnParty = ["hero", "villager"].includes(cardOf(game, event.target.card).kind);
    return { face: event.die, tone: event.hit === isOnParty ? "poor" : "good", label: text };
  });
}

/** Returns the cards that some events draw. @param {Game} game @param {Told[]} events */
export const drawnCards = (game, events) =>
  events.flatMap(({ event }) => (event.type === "card-drawn" ? cardOf(game, event.card) : []));

/** @param {Props} props */
export function Narration({ game, shown: { beat, told, stamp, isPlaying } }) {
  const events = isPlaying ? beat : told;
  // The die shows a roll, and the map shows where a figure went.
  const isShown = (/** @type {Told} */ one) =>
    has([one], "figure-moved") || (has([one], "die-rolled") && has(events, "attacked"));
  const news = events.filter(isNews);
  const lines = news.every(isShown) ? news : news.filter((one) => !isShown(one));
  const die = diceOf(game, events).at(-1);
  const text = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => void text.current?.scrollTo(0, isPlaying ? 0 : text.current.scrollHeight), [stamp]);
  const sentences = lines.map(({ event, text }) =>
    h("span", { class: has([{ event, text }], "attacked", "damaged", "figure-defeated") ? "strong" : "" }, text, " "),
  );
  return h(
    "div",
    { class: "narration" },
    die && h(Die, { ...die, key: stamp }),
    h("p", { ref: text }, sentences.length > 0 ? sentences : game.position.view.adventure.text),
  );
}

/** Lays a newly drawn card over the map while it is resolved. @param {Props} props */
export function DrawnCard({ game, shown: { beat, stamp, isPlaying } }) {
  const card = isPlaying && drawnCards(game, beat).at(-1);
  if (!card) return null;
  return h("div", { class: "drawn", key: stamp }, h(CardFace, { card, foot: printedNumbers(game, card) }));
}

/** Takes the place of the question while a move is played back. @param {Props} props */
export function Stepper({ game, shown: { scene, isWaiting } }) {
  useKeys((key, { target }) => {
    const isNext = key === " " && !(target instanceof Element && target.closest(".stepper"));
    if (isNext) playback.next(game);
    else if (key === "s" || key === "Escape") playback.skip(game);
    return isNext || key === "s" || key === "Escape";
  });
  const title = ["hero", "exploration", "villain"].includes(scene.phase) ? `${capitalised(scene.phase)} Phase` : "";
  return h(
    "div",
    { class: "asking stepper" },
    h("div", { class: "words" }, h("h2", null, title, isWaiting ? "" : "…")),
    h(
      "div",
      { class: "replies" },
      h(
        "button",
        { id: "next", class: "button primary", onClick: () => playback.next(game) },
        "Next ",
        h("kbd", null, "Space"),
      ),
      h("button", { id: "skip", class: "button", onClick: () => playback.skip(game) }, "Skip ", h("kbd", null, "S")),
    ),
  );
}

/** @param {{ game: Game }} props */
export function PaceChoice({ game }) {
  /** @type {[import("./playback.js").Pace, string][]} */
  const paces = [
    ["watch", "Watch"],
    ["step", "Step"],
    ["skip", "Skip"],
  ];
  return h(
    "div",
    { class: "pace", role: "group", "aria-label": "Monsters' turns" },
    h("span", { class: "caption", "aria-hidden": "true" }, "Monsters"),
    paces.map(([pace, label]) => {
      const onClick = () => playback.setPace(game, pace);
      return h("button", { id: `pace-${pace}`, "aria-pressed": playback.pace === pace, onClick }, label);
    }),
  );
}
