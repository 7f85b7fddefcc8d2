// Wrath of Ashardalon: the visual replay's pictures, and a button for each move.
import { h } from "preact";
import { Question } from "../../shell/controls.js";
import { startPage } from "../../shell/main.js";
import { picture } from "../../shell/picture.js";

/** @typedef {{ prompt: { text: string } | null }} View */

/** @type {import("../../shell/main.js").Part<View>} */
const Board = ({ game }) => {
  const { view, moves } = game.position;
  return h(
    "div",
    null,
    h(Question, { game, title: view.prompt?.text ?? "", moves }),
    game.engine.drawing().pictures.map((drawn) => picture(drawn, { style: { maxHeight: "70vh" } })),
  );
};

startPage({ Board, keys: [] });
