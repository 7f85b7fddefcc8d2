import { h } from "preact";
import { useState } from "preact/hooks";
import { capitalised } from "./words.js";

// A campaign has thousands of moves, which would slow every redraw.
const PAGE_OF_MOVES = 40;

/**
 * What has happened, the latest move first.
 * @param {import("./app.js").ShellProps} props
 */
export function Log({ game, ui }) {
  const [shown, setShown] = useState(PAGE_OF_MOVES);
  const { respell = String } = ui;
  const first = Math.max(0, game.log.length - shown);
  const entries = game.log.slice(first).map(({ move, events }, index) =>
    h(
      "li",
      { key: first + index },
      h("b", null, move ? `${first + index}. ${respell(capitalised(ui.nameMove?.(game, move) ?? move))}` : "Set-up"),
      events.map(({ text }) => text && h("span", null, respell(text))),
    ),
  );
  return h(
    "section",
    { class: "log panel", "aria-label": "Log" },
    h("h2", null, "Log"),
    h(
      "ol",
      { tabIndex: 0, "aria-label": "Moves, the latest first" },
      entries.reverse(),
      first > 0 &&
        h("li", null, h("button", { class: "button quiet", onClick: () => setShown(2 * shown) }, "Show older moves")),
    ),
  );
}
