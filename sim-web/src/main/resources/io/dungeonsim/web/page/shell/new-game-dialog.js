import { h } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "./dialog.js";
import { randomSeed } from "./game.js";

/** @param {{ game: import("./game.js").Game, close: () => void }} props */
export function NewGameDialog({ game, close }) {
  const [seed, setSeed] = useState("");
  /** @param {Event} event */
  const onSubmit = (event) => {
    event.preventDefault();
    close();
    game.start(seed.trim() || randomSeed());
  };
  /** @param {Event} event */
  const onInput = (event) => setSeed(/** @type {HTMLInputElement} */ (event.target).value);
  const restart = () => {
    close();
    game.restart();
  };
  const field = { value: seed, onInput, placeholder: "Any", pattern: "\\s*-?[0-9]{1,19}\\s*", title: "A whole number" };
  return h(
    Dialog,
    { title: "New game", close },
    h(
      "form",
      { onSubmit },
      h("p", { class: "soft" }, "A seed always deals the same game. The game that you leave stays under Games."),
      h("label", { class: "field" }, "Seed", h("input", { ...field, inputMode: "numeric" })),
      h(
        "div",
        { class: "actions" },
        h("button", { class: "button primary first-focus" }, "Start"),
        h("button", { class: "button", type: "button", onClick: restart }, "Same seed again"),
      ),
    ),
  );
}
