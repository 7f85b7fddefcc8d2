import { h, options, render } from "preact";
import { App } from "./app.js";
import { loadModule } from "./engine.js";
import { Game, reason } from "./game.js";
import { Hinter } from "./hinter.js";

/**
 * What a game brings to the shell. Each component gets the game in play as its `game`.
 * @template [V=unknown], [M=unknown], [E={ type: string }]
 * @typedef {object} GameUi
 * @property {Part<V, M, E>} Board Shows the position, and offers every legal move.
 * @property {Part<V, M, E>} [Lobby] Sets a game up, and calls `game.start`. Without one, the shell asks for a seed.
 * @property {Part<V, M, E>} [Aside] Goes above the log.
 * @property {boolean} [isWide] Whether the board takes the window's whole width.
 * @property {[keys: string, action: string][]} keys The board's keys, for the help.
 * @property {(game: Game<V, M, E>) => Ending} ending What the end screen says.
 * @property {(game: Game<V, M, E>) => number} [movesToUndo] How many moves Undo takes back, if not one.
 * @property {(game: Game<V, M, E>) => string[]} [help] How to play, in place of the engine's help for typed moves.
 * @property {(game: Game<V, M, E>, move: string) => boolean} [needsSecondMove] Whether a hint should name the next move too.
 * @property {(text: string) => string} [respell] Rewrites the text of moves and events for the eye.
 * @property {(game: Game<V, M, E>, move: string) => string} [nameMove] A move in words, for the log and hints.
 */
/**
 * @template [V=unknown], [M=unknown], [E={ type: string }]
 * @typedef {import("preact").FunctionComponent<{ game: Game<V, M, E> }>} Part
 */
/** @typedef {{ text: string, figures: [name: string, value: string | number][] }} Ending */

/** @param {string} id */
const textOf = (id) => document.getElementById(id)?.textContent ?? "";

async function loadOrExplain() {
  try {
    return await loadModule();
  } catch (problem) {
    throw new Error(
      "This browser cannot run the game, which needs WebAssembly with garbage collection. Open the page in a current " +
        `Chrome, Edge, Firefox or Safari. Any games kept here are untouched. (${reason(problem)})`,
      { cause: problem },
    );
  }
}

/**
 * Starts the page. A game's `games/ID/game.js` calls this.
 * @template V, M, E
 * @param {GameUi<V, M, E>} typedUi
 */
export function startPage(typedUi) {
  const ui = /** @type {GameUi} */ (/** @type {unknown} */ (typedUi));
  // By default Preact redraws after a timer, and a quick key or click would meet the old handlers.
  options.debounceRendering = (redraw) => queueMicrotask(redraw);
  const root = document.getElementById("app") ?? document.body;
  loadOrExplain()
    .then(({ files, call }) => {
      /** @type {unknown} */
      const parsed = JSON.parse(textOf("page-data"));
      const data = /** @type {import("./game.js").PageData} */ (parsed);
      const hinter = new Hinter(`${textOf("runtime")}\n${textOf("hint-worker")}`, files, data.strategy);
      /** @type {Game} */
      const game = new Game(call, hinter, data);
      game.open(ui.Lobby !== undefined);
      root.replaceChildren();
      game.onChange = () => render(h(App, { game, ui }), root);
      game.onChange();
      addEventListener("hashchange", () => game.followLink(game.kept));
    })
    .catch((/** @type {unknown} */ problem) => {
      root.replaceChildren();
      render(h("p", { class: "loading", role: "alert" }, reason(problem)), root);
    });
}
