// The figures on the map, and the marks that show what has just happened to them.
import { Fragment, h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { healthTone } from "../../shell/controls.js";
import { signed } from "../../shell/words.js";
import { SQUARE } from "./camera.js";
import { Piece, pieceOf } from "./pieces.js";
import { prefersStillness } from "./playback.js";
import { bodyBox, bodyOf, isHero, isSame, nameOf, pointText } from "./scene.js";

/** @import { Body, Box, FigureId, Point, Props, Shown } from "./types.js" */

const STEP_MS = 70;
const LONGEST_WALK_MS = 450;

/** @param {Point} square */
const offset = ({ x, y }) => `${x * SQUARE}px ${y * SQUARE}px`;

/** Returns the style that lays an element over some squares. @param {Box} box */
export const placed = (box) => ({
  translate: offset(box),
  width: `${box.width * SQUARE}px`,
  height: `${box.height * SQUARE}px`,
});

/** @param {{ shown: Shown, body: Body, box: Box, onClick: () => void, onFocus: (event: FocusEvent) => void }} props */
export function MapFigure({ shown: { scene, beat, isPlaying }, body, box, onClick, onFocus }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const last = useRef(box);
  useLayoutEffect(() => {
    const route = beat.flatMap(({ event }) =>
      event.type === "route-taken" && isSame(event.figure, body.id) ? event.route : [],
    );
    const frames = [last.current, ...route, box].map((square) => ({ translate: offset(square) }));
    const duration = Math.min(LONGEST_WALK_MS, STEP_MS * (frames.length + 1));
    if (last.current !== box && !prefersStillness()) element.current?.animate(frames, duration);
    last.current = box;
  }, [box.x, box.y]);

  const acting = beat.map(({ event }) => (event.type === "figure-activated" ? event.figure : null)).findLast(Boolean);
  const inFocus = (isPlaying ? acting : scene.prompt?.figure) ?? scene.heroes[scene.activeSeat]?.id;
  const isInReach = scene.prompt?.attacks.some(({ odds }) => odds.some(({ target }) => isSame(target, body.id)));
  const conditions = isHero(body) ? (scene.heroes[body.id.number]?.conditions ?? []) : [];
  const facts = [nameOf(body), `${body.hp} of ${body.maxHp} HP`, ...conditions, `at ${pointText(box)}`];
  const label = [...facts, ...(isInReach ? ["can be attacked"] : [])].join(", ");
  const classes = `figure ${isSame(inFocus, body.id) ? "acting" : ""} ${isInReach ? "in-reach" : ""}`;
  return h(
    "button",
    { ref: element, class: classes, style: placed(box), title: label, "aria-label": label, onClick, onFocus },
    h(Piece, { name: pieceOf(body) }),
    h("b", { class: `hit-points ${healthTone(body.hp, body.maxHp)}` }, body.hp),
    conditions.length > 0 && h("i", null, ...conditions.map((condition) => h("span", { class: condition }))),
  );
}

/** Floats damage, healing and misses over the figures. @param {Props} props */
export function Marks({ game, shown: { scene, beat } }) {
  /** @param {FigureId} id @param {string} tone @param {string} text */
  const mark = (id, tone, text) => {
    const box = bodyBox(bodyOf(scene, id) ?? (game.previous ? bodyOf(game.previous.view, id) : undefined));
    return box && h("div", { class: `mark ${tone}`, style: placed(box), "aria-hidden": "true" }, h("b", null, text));
  };
  /** @param {FigureId} id */
  const isHurt = (id) => beat.some(({ event }) => event.type === "damaged" && isSame(event.figure, id));
  const marks = beat.map(({ event }) => {
    if (event.type === "damaged") return mark(event.figure, "poor", signed(-event.amount));
    if (event.type === "healed") return mark(event.figure, "good", signed(event.amount));
    return event.type === "attacked" && !event.hit && !isHurt(event.target) && mark(event.target, "miss", "Miss");
  });
  return h(Fragment, null, marks);
}
