// Shows the board, whole or zoomed. A zoomed map follows the action, and numbers its columns and rows along the frame.
function boardView(board, zoomButton) {
  // At this scale the smallest labels of the built-in map are 11 pixels high.
  const LEGIBLE_SCALE = 1.4;
  const PAN_PIXELS = 80;
  const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  const columns = document.getElementById("columns");
  const rows = document.getElementById("rows");
  let focus = null;
  let wantsZoom = null;

  const picture = () => board.querySelector("svg");
  const isZoomed = () => board.classList.contains("zoomed");

  // Returns where a point of the picture is, in pixels from the frame's corner.
  function inFrame(x, y) {
    const frame = board.getBoundingClientRect();
    const point = new DOMPoint(x, y).matrixTransform(picture().getScreenCTM());
    return { x: point.x - frame.left - board.clientLeft, y: point.y - frame.top - board.clientTop };
  }

  function resize() {
    const zoomed = picture() !== null && (wantsZoom ?? focus !== null);
    board.classList.toggle("zoomed", zoomed);
    board.tabIndex = zoomed ? 0 : -1;
    zoomButton?.setAttribute("aria-pressed", zoomed);
    if (!zoomed) return;
    const { width, height } = picture().viewBox.baseVal;
    const fit = Math.min(board.clientWidth / width, board.clientHeight / height);
    const scale = Math.max(LEGIBLE_SCALE, focus ? fit : 2 * fit);
    board.style.setProperty("--zoomed-width", `${Math.floor(width * scale)}px`);
  }

  function centre() {
    if (!isZoomed()) return;
    const { width, height } = picture().viewBox.baseVal;
    const { x, y } = focus ? inFrame(focus.x, focus.y) : inFrame(width / 2, height / 2);
    board.scrollBy(x - board.clientWidth / 2, y - board.clientHeight / 2);
  }

  // The map stays still until the action nears the edge of the frame.
  function follow(oldOrigin) {
    const origin = inFrame(focus.originX, focus.originY);
    if (oldOrigin) board.scrollBy(origin.x - oldOrigin.x, origin.y - oldOrigin.y);
    const { x, y } = inFrame(focus.x, focus.y);
    if (Math.abs(x / board.clientWidth - 0.5) > 0.25 || Math.abs(y / board.clientHeight - 0.5) > 0.25) centre();
  }

  function drawRulers() {
    const numbered = isZoomed() && focus !== null;
    columns.hidden = rows.hidden = !numbered;
    if (!numbered) return;
    const origin = inFrame(focus.originX, focus.originY);
    const size = focus.squareSize * picture().getScreenCTM().a;
    columns.replaceChildren(...numbers(origin.x, size, board.clientWidth, "left"));
    rows.replaceChildren(...numbers(origin.y, size, board.clientHeight, "top"));
  }

  function numbers(origin, size, length, side) {
    const labels = [];
    for (let number = Math.floor(-origin / size); origin + number * size < length; number++) {
      const label = Object.assign(document.createElement("span"), { textContent: number });
      label.style[side] = `${origin + (number + 0.5) * size}px`;
      labels.push(label);
    }
    return labels;
  }

  function layOut() {
    resize();
    centre();
    drawRulers();
  }

  zoomButton?.addEventListener("click", () => {
    wantsZoom = !isZoomed();
    layOut();
  });
  board.addEventListener("scroll", drawRulers);
  // A click must not give the board the focus, or the arrow keys would stop stepping.
  board.addEventListener("mousedown", (event) => isZoomed() && event.preventDefault());
  let windowWidth = innerWidth;
  addEventListener("resize", () => {
    // A phone changes the window's height whenever its address bar hides, which should not undo a pan.
    if (innerWidth === windowWidth) drawRulers();
    else layOut();
    windowWidth = innerWidth;
  });

  return {
    // The focus is a MapFocus as a list, or empty.
    show(markup, [x, y, originX, originY, squareSize]) {
      const oldOrigin = focus && isZoomed() ? inFrame(focus.originX, focus.originY) : null;
      focus = squareSize ? { x, y, originX, originY, squareSize } : null;
      board.innerHTML = markup;
      resize();
      if (focus && isZoomed()) follow(oldOrigin);
      drawRulers();
    },

    // Pans on an arrow key with Shift, or while the board has the focus. Returns whether it did.
    pan(event) {
      const direction = ARROWS[event.key];
      if (!direction || !isZoomed() || !(event.shiftKey || event.target === board)) return false;
      board.scrollBy(direction[0] * PAN_PIXELS, direction[1] * PAN_PIXELS);
      return true;
    },
  };
}
