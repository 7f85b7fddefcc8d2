import { h } from "preact";
import { useRef } from "preact/hooks";
import { SEED_FIELD } from "./controls.js";
import { Dialog } from "./dialog.js";
import { randomSeed } from "./game.js";

/** @param {{ game: import("./game.js").Game, close: () => void }} props */
export function NewGameDialog({ game, close }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {Event} event */
  const onSubmit = (event) => {
    event.preventDefault();
    close();
    game.start(input.current?.value.trim() || randomSeed());
  };
  const restart = () => {
    close();
    game.restart();
  };

  return h(
    Dialog,
    { title: "New game", close },
    h(
      "form",
      { onSubmit },
      h("p", { class: "soft" }, "A seed always deals the same game. The game that you leave stays under Games."),
      h("label", { class: "field" }, "Seed", h("input", { ...SEED_FIELD, ref: input })),
      h(
        "div",
        { class: "actions" },
        h("button", { class: "button primary first-focus" }, "Start"),
        h("button", { class: "button", type: "button", onClick: restart }, "Same seed again"),
      ),
    ),
  );
}
