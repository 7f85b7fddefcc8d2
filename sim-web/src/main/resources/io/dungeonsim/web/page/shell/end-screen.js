import { h } from "preact";
import { Dialog } from "./dialog.js";
import { downloadPlaytest } from "./games-dialog.js";
import { Icon } from "./icons.js";
import { results } from "./storage.js";
import { counted } from "./words.js";

/** @param {import("./app.js").ShellProps & { close: () => void, playAgain: () => unknown, undo: () => unknown }} props */
export function EndScreen({ game, ui, close, playAgain, undo }) {
  const { outcome } = game.position;
  const { text, figures } = ui.ending(game);
  const { finished, wins } = results(game.store.list().games);
  const earlier = finished.filter(({ id, page }) => id !== game.kept.id && page === game.kept.page);
  const best = Math.max(...earlier.map(({ score }) => score));
  // A lobby's games have different goals, so their scores do not compare.
  const record =
    ui.Lobby || earlier.length === 0
      ? ""
      : game.kept.score > best
        ? " This is your best score yet."
        : ` Your best score is ${best}.`;
  const { undos, hints } = game.kept;
  const help = undos + hints > 0 ? `You used ${counted(undos, "undo")} and ${counted(hints, "hint")}. ` : "";
  /** @param {string} label @param {() => unknown} action @param {string} classes */
  const button = (label, action, classes = "") => {
    const onClick = () => {
      close();
      action();
    };
    return h("button", { class: `button ${classes}`, onClick }, label);
  };
  return h(
    Dialog,
    {
      title: outcome === "won" ? "You won" : outcome === "lost" ? "You lost" : "Out of moves",
      close,
      kind: `end ${outcome}`,
    },
    h(Icon, { name: outcome === "won" ? "won" : "lost" }),
    h("p", null, outcome === "unfinished" ? "The game reached its rules' limit on moves." : text),
    h(
      "dl",
      { class: "figures" },
      figures.map(([name, value]) => h("div", null, h("dt", null, name), h("dd", null, value))),
    ),
    h(
      "p",
      { class: "soft" },
      `${help}You have won ${wins} of ${counted(finished.length, "game")} in this browser.${record}`,
    ),
    h(
      "div",
      { class: "actions" },
      button("Play again", playAgain, "primary first-focus"),
      button("Same seed again", () => game.restart()),
      button("Undo", undo),
    ),
    h("button", { class: "button quiet", onClick: () => downloadPlaytest(game) }, "Download all games as a playtest"),
  );
}
