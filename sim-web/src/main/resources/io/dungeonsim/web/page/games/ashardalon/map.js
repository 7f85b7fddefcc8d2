// The dungeon: its tiles and figures, and a lit button for each move that names a place.
import { h } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useKeys } from "../../shell/keys.js";
import { Camera, middle } from "./camera.js";
import { MapFigure, Marks, placed } from "./map-figures.js";
import { playing } from "./offers.js";
import { Piece } from "./pieces.js";
import { TILE_SIDE, around, bodies, bodyBox, bodyOf, pointText, squareBox, tileBox } from "./scene.js";

/** @import { Spot } from "./offers.js" */
/** @import { Box, Point, Props, Shown } from "./types.js" */
/** @import { Inspect } from "./sheet.js" */

/** @type {Partial<Record<string, Point>>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const PAN_PIXELS = 90;
const ZOOM_STEP = 1.3;

/** @param {Props & { spots: Spot[], inspect: Inspect, children?: import("preact").ComponentChildren }} props */
export function DungeonMap({ game, shown, spots, inspect, children }) {
  const { scene } = shown;
  const [camera] = useState(() => new Camera());
  camera.bounds = around([tileBox({ x: 0, y: 0 }), ...scene.tiles.map(({ position }) => tileBox(position))]);
  const actors = useMemo(() => actorsOf(shown), [shown]);
  const anchor = middle(actors[0] ?? camera.bounds);

  useLayoutEffect(() => {
    const boxes = [...actors, ...spots.map(({ box }) => box)];
    const detail = spots.length > 0 ? Math.min(...spots.map(({ box }) => Math.max(box.width, box.height))) : 1;
    const follow = () =>
      camera.follow(boxes.length > 0 ? around(boxes) : camera.bounds, anchor, !shown.isPlaying, detail);
    follow();
    // A phone's address bar changes the window's height as the page scrolls, which should not move the map.
    let width = innerWidth;
    const onResize = () => width !== (width = innerWidth) && follow();
    addEventListener("resize", onResize);
    return () => removeEventListener("resize", onResize);
  }, [shown]);

  useLayoutEffect(() => {
    const hinted = spots.find(({ first, move }) => move.text === (first ? game.secondHint : game.hint));
    if (hinted) camera.reveal(hinted.box);
  }, [game.hint]);

  /** @type {[key: string, sign: string, label: string, action: () => void][]} */
  const tools = [
    ["+", "+", "Zoom in", () => camera.zoom(ZOOM_STEP)],
    ["-", "−", "Zoom out", () => camera.zoom(1 / ZOOM_STEP)],
    ["0", "▣", "Show the whole map", () => camera.showAll()],
    ["c", "◎", "Centre on the action", () => camera.centreOn(anchor)],
  ];
  useKeys((key, { shiftKey }) => {
    const way = ARROWS[key];
    const action = tools.find(([own]) => own === (key === "=" ? "+" : key))?.[3];
    if (!way || document.activeElement?.closest(".side, .hand")) return (action?.(), action !== undefined);
    const buttons = [...(camera.world.current?.querySelectorAll("button.spot") ?? [])];
    if (shiftKey || spots.length === 0) camera.pan(way.x * PAN_PIXELS, way.y * PAN_PIXELS);
    else {
      const from = spots[buttons.findIndex((button) => button === document.activeElement)];
      const next = nextSpot(spots, from ? middle(from.box) : anchor, way, !from);
      /** @type {HTMLElement | undefined} */ (buttons[next])?.focus({ preventScroll: true });
    }
    return true;
  });

  /** Focus by keyboard pans to its element. A click must not, or the element would slide from under the pointer. @param {Box} box */
  const revealing = (box) => (/** @type {FocusEvent} */ event) =>
    /** @type {Element} */ (event.target).matches(":focus-visible") && camera.reveal(box);
  /** @param {string} name @param {Box} box */
  const drawn = (name, box, classes = "") =>
    h("div", { key: `${name} ${pointText(box)}`, class: classes, style: placed(box) }, h(Piece, { name }));
  const tokens = scene.tokens.map(({ card, square, size }) => {
    const tile = tileBox({ x: Math.floor(square.x / TILE_SIDE), y: Math.floor(square.y / TILE_SIDE) });
    const marks = { title: card.name, "aria-label": `${card.name} at ${pointText(square)}`, class: "token" };
    const box = squareBox(square, size);
    return [
      ["trap", "hazard"].includes(card.kind) && drawn("danger", tile),
      h(
        "button",
        { ...marks, style: placed(box), onClick: () => inspect(card), onFocus: revealing(box) },
        h(Piece, { name: `token ${card.id}` }),
      ),
    ];
  });
  const lit = spots.map(({ move, first, box, kind, label }, index) => {
    const chance = move.preview.effects["hit-chance"];
    const marks = { "aria-label": label, title: label, tabIndex: index === 0 ? 0 : -1, onFocus: revealing(box) };
    return h(
      "button",
      { ...playing(game, `spot ${kind}`, first, move.text), ...marks, key: move.text, style: placed(box) },
      chance !== undefined && h("span", null, `${chance}%`),
    );
  });
  const figures = bodies(scene).map((body) => {
    const box = bodyBox(body);
    const key = `${body.id.card} ${body.id.number}`;
    return box && h(MapFigure, { key, shown, body, box, onClick: () => inspect(body.id), onFocus: revealing(box) });
  });
  return h(
    "div",
    { class: "map", role: "group", "aria-label": "The dungeon. Arrow keys go through the lit places." },
    h(
      "div",
      { class: "frame", ref: camera.frame, ...camera.handlers },
      h(
        "div",
        { class: "world", ref: camera.world },
        [
          scene.tiles.map(({ position }) => drawn(`tile ${pointText(position)}`, tileBox(position), "tile")),
          scene.tiles.map(({ position }) => drawn(`openings ${pointText(position)}`, tileBox(position))),
          tokens,
          figures,
          lit,
          game.previous && h(Marks, { key: shown.stamp, game, shown }),
        ].map((layer) => h("div", { class: "layer" }, layer)),
      ),
    ),
    h(
      "div",
      { class: "map-tools" },
      tools.map(([key, sign, label, onClick]) =>
        h("button", { "aria-label": label, title: `${label} (${key.toUpperCase()})`, onClick }, sign),
      ),
    ),
    children,
  );
}

/** Returns the squares of whatever acts or is asked about, the chief one first. @param {Shown} shown @returns {Box[]} */
function actorsOf({ scene, beat, isPlaying }) {
  const ofBeat = beat.flatMap(({ event, text }) => {
    if (event.type === "tile-laid") return tileBox(event.position);
    if (event.type === "attacked") return [event.target, event.attacker].map((id) => bodyBox(bodyOf(scene, id)));
    return text && "figure" in event ? bodyBox(bodyOf(scene, event.figure)) : null;
  });
  const asked = bodyBox(bodyOf(scene, scene.prompt?.figure));
  const inReach = scene.prompt?.attacks.flatMap(({ odds }) => odds.map(({ target }) => bodyBox(bodyOf(scene, target))));
  const hero = bodyBox(scene.heroes[scene.prompt?.seat ?? scene.activeSeat]);
  const boxes = (isPlaying ? ofBeat : [asked ?? hero, ...(inReach ?? [])]).filter((box) => box !== null);
  return boxes.length === 0 && hero ? [hero] : boxes;
}

/**
 * Returns the index of the nearest spot in a direction, or -1.
 * @param {Spot[]} spots @param {Point} from @param {Point} way @param {boolean} anyWillDo If none lies that way.
 */
function nextSpot(spots, from, way, anyWillDo) {
  const costs = spots.map(({ box }) => {
    const [across, down] = [middle(box).x - from.x, middle(box).y - from.y];
    const ahead = across * way.x + down * way.y;
    return ahead > 0 ? ahead + 3 * Math.abs(across * way.y + down * way.x) : Infinity;
  });
  const least = Math.min(...costs);
  return least < Infinity || anyWillDo ? costs.indexOf(least) : -1;
}
