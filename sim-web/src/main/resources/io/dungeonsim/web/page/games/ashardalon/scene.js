// Keeps a copy of the view in step with a move's events, so that the move can be shown a part at a time.

/** @import { Body, Box, Event, FigureId, Game, Point, View } from "./types.js" */

export const TILE_SIDE = 4;

/** @param {View} view @returns {Body[]} */
export const bodies = (view) => [...view.figures, ...view.heroes];

/** @param {FigureId | null | undefined} one @param {FigureId | null | undefined} other */
export const isSame = (one, other) => !!one && one.number === other?.number && one.card === other.card;

/** @param {View} view @param {FigureId | null | undefined} id */
export const bodyOf = (view, id) => bodies(view).find((body) => isSame(body.id, id));

/** @param {Body} body */
export const isHero = (body) => body.card.kind === "hero";

/** @param {Body} body */
export const nameOf = (body) => (isHero(body) ? body.card.name : `${body.card.name} ${body.id.number}`);

/** @param {Point} point */
export const pointText = ({ x, y }) => `${x},${y}`;

/** @param {Point} corner @returns {Box} */
export const squareBox = ({ x, y }, side = 1) => ({ x, y, width: side, height: side });

/** @param {Point} tile */
export const tileBox = ({ x, y }) => squareBox({ x: x * TILE_SIDE, y: y * TILE_SIDE }, TILE_SIDE);

/** Returns the squares under a figure, or null if it is off the map. @param {(Body & { size?: number }) | undefined} body */
export const bodyBox = (body) => (body?.square ? squareBox(body.square, body.size) : null);

/** Returns the least box around some. @param {Box[]} boxes @returns {Box} */
export function around(boxes) {
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  return { x, y, width: right - x, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
}

/** @param {Game} game @param {string} id */
export const cardOf = (game, id) => game.cards.get(id) ?? { id, kind: "token", name: id, text: "", numbers: {} };

/** Changes a scene by one event. What this leaves out is put right when the move's last view is shown. @param {Game} game @param {View} scene @param {Event} event */
export function apply(game, scene, event) {
  const body = "figure" in event ? bodyOf(scene, event.figure) : undefined;
  switch (event.type) {
    case "dungeon-started":
      Object.assign(scene, { tiles: [], figures: [], tokens: [] });
      return scene.heroes.forEach((hero) => (hero.square = null));
    case "turn-started":
      return void Object.assign(scene, { turn: event.turn, activeSeat: event.hero.number });
    case "phase-started":
      return void (scene.phase = event.phase);
    case "tile-laid":
    case "tile-changed": {
      const place = pointText(event.type === "tile-laid" ? event.position : event.tile.position);
      /** @param {import("./types.js").Tile} tile */
      const isThere = (tile) => pointText(tile.position) === place;
      if (!scene.tiles.some(isThere)) scene.tiles.push(...game.position.view.tiles.filter(isThere));
      return;
    }
    case "figure-appeared":
      if (body) body.square = event.square;
      else scene.figures.push(newFigure(game, event.figure, event.square));
      return;
    case "figure-moved":
      return void (body && (body.square = event.to));
    case "figure-defeated":
    case "figure-removed":
      scene.figures = scene.figures.filter((figure) => figure !== body);
      return void (body && (body.square = null));
    case "damaged":
    case "healed":
      return void (body && (body.hp = event.hp));
    case "condition-changed": {
      const hero = scene.heroes[event.hero.number];
      const others = hero?.conditions.filter((condition) => condition !== event.condition) ?? [];
      return void (hero && (hero.conditions = event.present ? [...others, event.condition] : others));
    }
    case "surge-spent":
      return void (scene.surges = event.surgesLeft);
    case "experience-changed":
      return void (scene.experience = event.total);
    case "token-placed": {
      const size = game.position.view.tokens.find(({ card }) => card.id === event.token)?.size ?? 1;
      return void (event.square && scene.tokens.push({ card: cardOf(game, event.token), square: event.square, size }));
    }
    case "token-removed": {
      const place = event.square && pointText(event.square);
      scene.tokens = scene.tokens.filter(({ card, square }) => card.id !== event.token || pointText(square) !== place);
    }
  }
}

/** @param {Game} game @param {FigureId} id @param {Point} square @returns {import("./types.js").Figure} */
function newFigure(game, id, square) {
  const card = cardOf(game, id.card);
  const { hp = 1, ac = 0, size = 1, xp = 0 } = game.cards.get(id.card)?.numbers ?? {};
  return { id, card, square, size, hp, maxHp: hp, armorClass: ac, experience: xp, controller: null, ofChamber: false };
}
