// The frame around every game: the toolbar, messages, the log and the dialogs.
import { h } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { EndScreen } from "./end-screen.js";
import { GamesDialog, downloadSave } from "./games-dialog.js";
import { randomSeed } from "./game.js";
import { HelpDialog } from "./help-dialog.js";
import { Icon } from "./icons.js";
import { useKeys } from "./keys.js";
import { Log } from "./log.js";
import { NewGameDialog } from "./new-game-dialog.js";
import { capitalised } from "./words.js";

/** @typedef {{ game: import("./game.js").Game, ui: import("./main.js").GameUi }} ShellProps */

// Long enough to see the last move, and to stop a click or a key that was meant for the board.
const END_DELAY_MS = 800;

/** @param {ShellProps} props */
export function App({ game, ui }) {
  const [dialog, setDialog] = useState(/** @type {"new" | "games" | "help" | "end" | null} */ (null));
  const board = useRef(/** @type {HTMLElement | null} */ (null));
  const playing = !game.inLobby;
  const ended = playing && game.isOver && !game.isShowingMove;
  const close = () => setDialog(null);
  const undo = () => playing && game.undo(ui.movesToUndo?.(game) ?? 1);
  const hint = () => playing && game.askForHint((move) => ui.needsSecondMove?.(game, move) ?? false);
  const newGame = () => (ui.Lobby ? game.showLobby(true) : setDialog("new"));
  const playAgain = () => (ui.Lobby ? game.showLobby(true) : game.start(randomSeed()));

  useLayoutEffect(() => {
    Object.assign(document.body.dataset, { decisions: game.position.decisions, outcome: game.position.outcome });
    // The control that made a move is often gone after it, and the next Tab should start from the board.
    if (document.activeElement === document.body) board.current?.focus({ preventScroll: true });
  }, [game.position]);

  // A closed end screen gives the focus back to the last card that was played, where Enter would do nothing.
  useLayoutEffect(() => {
    if (ended && board.current?.querySelector("[aria-disabled]:focus")) board.current.focus({ preventScroll: true });
  }, [dialog]);

  useEffect(() => {
    if (!ended) return setDialog((open) => (open === "end" ? null : open));
    const timer = setTimeout(() => setDialog((open) => open ?? "end"), END_DELAY_MS);
    return () => clearTimeout(timer);
  }, [ended, game.number]);

  useKeys((key, event) => {
    const onControl = event.target instanceof Element && event.target.closest("button, a, summary, [role=button]");
    /** @type {Partial<Record<string, () => unknown>>} */
    const actions = { u: undo, h: hint, n: newGame, g: () => setDialog("games"), "?": () => setDialog("help") };
    if (playing && !onControl && (ended || !ui.Lobby)) actions["Enter"] = ended ? playAgain : newGame;
    if (!ui.Lobby && !ended && !event.repeat) actions["Escape"] = newGame;
    actions[key]?.();
    return key in actions;
  });

  const subtitle = playing ? `Seed ${game.position.seed}` : capitalised(game.about.description);
  return h(
    "div",
    { class: `shell ${game.about.game} ${ui.isWide ? "wide" : ""}` },
    h(
      "header",
      { class: "top" },
      h("div", { class: "title" }, h("h1", null, game.about.title), h("span", null, subtitle)),
      h(
        "nav",
        { class: "tools", "aria-label": "Game" },
        tool("undo", "Undo", "U", undo, !playing || game.log.length <= 1),
        tool("hint", game.isThinking ? "Stop" : "Hint", "H", hint, !playing || game.isOver),
        tool("new", "New", "N", newGame),
        tool("games", "Games", "G", () => setDialog("games")),
        tool("help", "Help", "?", () => setDialog("help")),
      ),
    ),
    h(Messages, { game, ui }),
    ui.Lobby && !playing
      ? h("main", { class: "lobby" }, h(ui.Lobby, { game }))
      : h(
          "main",
          { class: "play", key: game.number },
          h(
            "section",
            { class: "board", ref: board, tabIndex: -1, "aria-label": "Board" },
            h(ui.Board, { game }),
            ended &&
              h("button", { class: "button primary result", onClick: () => setDialog("end") }, "Show the result"),
          ),
          h("aside", { class: "side" }, ui.Aside && h(ui.Aside, { game }), h(Log, { game, ui })),
        ),
    dialog === "new" && h(NewGameDialog, { game, close }),
    dialog === "games" && h(GamesDialog, { game, close }),
    dialog === "help" && h(HelpDialog, { game, ui, close }),
    dialog === "end" && ended && h(EndScreen, { game, ui, close, playAgain, undo }),
  );
}

/**
 * A button that is off keeps the focus, so that Undo can be pressed to the start of the game.
 * @param {import("./icons.js").IconName} name @param {string} label @param {string} key @param {() => unknown} action
 */
function tool(name, label, key, action, isOff = false) {
  const marks = { id: name, title: `${label} (${key})`, "aria-keyshortcuts": key, "aria-disabled": isOff };
  return h("button", { ...marks, class: "tool", onClick: action }, h(Icon, { name }), label);
}

/** @param {ShellProps} props */
function Messages({ game, ui }) {
  const { notice } = game;
  const move = game.position.moves.find(({ text }) => text === game.hint);
  const summary = move?.preview.summary ? ` (${move.preview.summary})` : "";
  const words = [game.hint, game.secondHint].flatMap((text) => (text ? (ui.nameMove?.(game, text) ?? text) : []));
  const respell = ui.respell ?? String;
  const label = game.hasClairvoyantHints ? "Hint (clairvoyant)" : "Hint";
  const hint = move && respell(`${label}:  ${words.join(", ")}${summary}`);
  const status = game.isThinking ? "The bot is thinking…" : (hint ?? (notice?.isError ? null : notice?.text));
  const lastEvents = game.previous ? (game.log.at(-1)?.events ?? []) : [];
  return h(
    "div",
    { class: "messages" },
    game.store.isFailing &&
      h(
        "p",
        { class: "message error", role: "alert" },
        "This browser's storage is full or switched off, so your games last only while this page is open.",
        h("button", { class: "button", onClick: () => downloadSave(game.about.game, game.kept) }, "Download this game"),
      ),
    notice?.isError &&
      h(
        "p",
        { class: "message error", role: "alert" },
        notice.text,
        h("button", { class: "button", onClick: () => game.say(null) }, "Dismiss"),
      ),
    h("p", { class: "toast", role: "status" }, status),
    h("p", { class: "unseen", "aria-live": "polite" }, lastEvents.map(({ text }) => respell(text)).join(" ")),
  );
}
