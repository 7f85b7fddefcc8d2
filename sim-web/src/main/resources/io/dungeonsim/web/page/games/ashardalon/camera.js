// Pans and zooms the map. It sets the style directly, so a drag redraws no component.

/** @import { Box, Point } from "./types.js" */

/** The side of a square in the map's own pixels. */
export const SQUARE = 50;
// These are sides of a square on the screen.
const SMALLEST = 8;
const SMALLEST_TO_TAP = 22;
const COMFORTABLE = 34;
const USUAL = 54;
const LARGEST = 110;
const DRAG_PIXELS = 7;
// The buttons cover this strip of the frame, so nothing that matters is put there.
const TOOLS_WIDTH = 36;

/** @param {number} value @param {number} least @param {number} most */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @param {Box} box @returns {Point} */
export const middle = (box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

export class Camera {
  /** @type {{ current: HTMLElement | null }} */
  frame = { current: null };
  /** @type {{ current: HTMLElement | null }} */
  world = { current: null };
  /** The whole map, which is never panned out of sight. @type {Box} */
  bounds = { x: 0, y: 0, width: 1, height: 1 };
  #centre = { x: 0, y: 0 };
  #side = USUAL;
  #isZoomedByHand = false;
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  #hasDragged = false;

  /**
   * Brings some squares into view, moving no more than it must.
   * @param {Box} box @param {Point} anchor Goes in the middle if the box does not fit. @param {boolean} mayZoomIn
   * @param {number} detail The side, in squares, of the smallest thing to tap.
   */
  follow(box, anchor, mayZoomIn, detail) {
    if (!this.#isZoomedByHand) {
      if (this.#fit(this.bounds) >= COMFORTABLE) return this.#place(middle(this.bounds), this.#fit(this.bounds));
      const fit = Math.max(this.#fit(box), SMALLEST_TO_TAP / detail);
      if (fit < this.#side || (mayZoomIn && this.#side < COMFORTABLE)) this.#side = Math.min(fit, COMFORTABLE * 1.2);
    }
    this.reveal(box, anchor);
  }

  /** Pans until a box is in view. @param {Box} box */
  reveal(box, anchor = middle(box)) {
    const { width, height } = this.#size();
    /** @param {number} now @param {number} start @param {number} length @param {number} pixels @param {number} otherwise */
    const along = (now, start, length, pixels, otherwise) => {
      const spare = pixels / this.#side - length;
      const reach = pixels / this.#side / 2 - Math.min(2, spare / 2);
      return spare < 0 ? otherwise : clamp(now, start + length - reach, start + reach);
    };
    const x = along(this.#centre.x, box.x, box.width, width, anchor.x);
    this.#place({ x, y: along(this.#centre.y, box.y, box.height, height, anchor.y) }, this.#side);
  }

  showAll() {
    this.#place(middle(this.bounds), this.#fit(this.bounds));
  }

  /** Centres on a point, and lets the zoom follow the game again. @param {Point} point */
  centreOn(point) {
    this.#isZoomedByHand = false;
    this.#place(point, USUAL);
  }

  /** @param {number} across @param {number} down Both in pixels. */
  pan(across, down, glides = true) {
    const { x, y } = this.#centre;
    this.#place({ x: x + across / this.#side, y: y + down / this.#side }, this.#side, glides);
  }

  /** @param {number} factor @param {Point} [about] A point of the window that stays put. */
  zoom(factor, about) {
    const frame = this.#size();
    const side = clamp(this.#side * factor, SMALLEST, LARGEST);
    const shift = 1 / this.#side - 1 / side;
    const [across, down] = about ? [about.x - middle(frame).x, about.y - middle(frame).y] : [0, 0];
    this.#isZoomedByHand = true;
    this.#place({ x: this.#centre.x + across * shift, y: this.#centre.y + down * shift }, side, !about);
  }

  /** The frame's handlers for dragging, pinching and the wheel. */
  handlers = {
    onPointerDown: (/** @type {PointerEvent} */ event) => {
      if (event.isPrimary) this.#pointers.clear();
      this.#pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
      this.#hasDragged = !event.isPrimary;
    },
    onPointerMove: (/** @type {PointerEvent} */ event) => this.#drag(event),
    onPointerUp: (/** @type {PointerEvent} */ event) => {
      this.#pointers.delete(event.pointerId);
      if (this.#pointers.size === 0) setTimeout(() => (this.#hasDragged = false));
    },
    onClickCapture: (/** @type {MouseEvent} */ event) => this.#hasDragged && event.stopPropagation(),
    onWheel: (/** @type {WheelEvent} */ event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      this.zoom(Math.exp(clamp(-pixels / 400, -0.3, 0.3)), { x: event.clientX, y: event.clientY });
    },
  };

  /** @param {PointerEvent} event */
  #drag({ pointerId, clientX: x, clientY: y, buttons }) {
    const last = this.#pointers.get(pointerId);
    if (!last || buttons === 0 || (!this.#hasDragged && Math.hypot(x - last.x, y - last.y) < DRAG_PIXELS)) return;
    this.#hasDragged = true;
    this.frame.current?.setPointerCapture(pointerId);
    this.#pointers.set(pointerId, { x, y });
    const other = [...this.#pointers].find(([id]) => id !== pointerId)?.[1];
    this.pan((last.x - x) / this.#pointers.size, (last.y - y) / this.#pointers.size, false);
    if (!other) return;
    const factor = Math.hypot(x - other.x, y - other.y) / Math.max(1, Math.hypot(last.x - other.x, last.y - other.y));
    this.zoom(factor, { x: (x + other.x) / 2, y: (y + other.y) / 2 });
  }

  #size() {
    const { x = 0, y = 0, width = 0, height = 0 } = this.frame.current?.getBoundingClientRect() ?? {};
    return { x, y, width: width - TOOLS_WIDTH, height };
  }

  /** @param {Box} box */
  #fit(box) {
    const { width, height } = this.#size();
    return clamp(Math.min(width / (box.width + 1.2), height / (box.height + 1.2)), SMALLEST, USUAL);
  }

  /** @param {Point} centre @param {number} side */
  #place(centre, side, glides = true) {
    const { bounds } = this;
    const x = clamp(centre.x, bounds.x, bounds.x + bounds.width);
    const y = clamp(centre.y, bounds.y, bounds.y + bounds.height);
    this.#centre = { x, y };
    this.#side = side;
    const world = this.world.current;
    if (!world) return;
    world.classList.toggle("glides", glides && world.style.transform !== "");
    world.style.transform = `translate(${-x * side}px, ${-y * side}px) scale(${side / SQUARE})`;
  }
}
