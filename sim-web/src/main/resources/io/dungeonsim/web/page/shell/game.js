// The game in play: the one object that the shell and a game's own components read and act on.
import { Engine } from "./engine.js";
import { GameStore, hash, newId, replayFile } from "./storage.js";

/** @import { About, CardInfo, Position, Step } from "./engine.js" */
/** @import { KeptGame } from "./storage.js" */

/**
 * What the command line writes into the page.
 * @typedef {object} PageData
 * @property {string} save A replay file with the designer's rules.
 * @property {"random" | "seed" | "resume"} opening Whether the first game has a new seed, the file's seed, or its moves.
 * @property {string} strategy Who gives hints.
 * @property {boolean} isClairvoyant Whether that strategy sees what is hidden.
 */
/** @typedef {{ text: string, isError: boolean }} Notice */

const SEEDS = 1_000_000;

export const randomSeed = () => String(1 + Math.floor(Math.random() * (SEEDS - 1)));

/** @param {unknown} problem */
export const reason = (problem) => (problem instanceof Error ? problem.message : String(problem));

/**
 * @template [V=unknown] The view.
 * @template [M=unknown] The move.
 * @template [E={ type: string }] The event.
 */
export class Game {
  /** The set-up, then each move. @type {Step<E>[]} */
  log = [];
  /** The position before the last move, to animate from; null after an undo or a load. @type {Position<V, M> | null} */
  previous = null;
  /** The move that the bot advises here, once it has been asked. @type {string | null} */
  hint = null;
  /** The move that the bot would play next, if the hint is only the first half of a choice. @type {string | null} */
  secondHint = null;
  isThinking = false;
  /** Whether the game's lobby is shown in place of its board. */
  inLobby = false;
  /** A board sets this while it still shows the last move, to hold back the end screen. */
  isShowingMove = false;
  /** @type {Notice | null} */
  notice = null;
  /** Counts the games started or loaded, so that a board starts afresh with each. */
  number = 0;
  onChange = () => {};

  #call;
  #hinter;
  #data;
  #page;
  #engines = 0;

  /** @param {ModuleCall} call @param {import("./hinter.js").Hinter} hinter @param {PageData} data */
  constructor(call, hinter, data) {
    this.#call = call;
    this.#hinter = hinter;
    this.#data = data;
    /** For reading. Play through this class, which keeps the log and the autosave. */
    this.engine = this.newEngine();
    this.position = /** @type {Position<V, M>} */ (this.engine.position());
    /** @type {About} */
    this.about = this.engine.about();
    /** Every card under this game's rules, by id. @type {Map<string, CardInfo>} */
    this.cards = new Map();
    /** The seed that the designer chose, if any. */
    this.offeredSeed = data.opening === "random" ? null : this.position.seed;
    this.#page = hash(data.opening + data.save);
    this.store = new GameStore(this.about.game, this.#page, this.engine.setup());
    this.kept = this.#newRecord([]);
  }

  get hasClairvoyantHints() {
    return this.#data.isClairvoyant;
  }

  get isOver() {
    return this.position.outcome !== "in-progress";
  }

  /** Returns a separate match under the page's rules, with which a lobby can try settings. */
  newEngine() {
    return new Engine(this.#call, `engine ${this.#engines++}`, this.#data.save);
  }

  /** Opens the linked game, or else the one last played here, or else a new one. @param {boolean} hasLobby */
  open(hasLobby) {
    this.store.tidy();
    const id = this.store.currentId;
    const last = id === null ? null : this.store.get(id);
    if (this.followLink(last) || (last && this.resume(last, true))) return;
    const damaged = id !== null && this.store.raw(id) !== null;
    if (this.#data.opening === "resume") this.#begin(this.engine.log(), this.#newRecord([]));
    else if (hasLobby) this.inLobby = true;
    else this.#begin(this.engine.start(this.offeredSeed ?? randomSeed(), []), this.#newRecord([]));
    if (damaged) this.say("Your last game is damaged and cannot be opened. It is still listed under Games.", true);
  }

  /** Opens the game that the address names, if it names one. @param {KeptGame | null} last Goes on if it is that game. */
  followLink(last) {
    const link = new URLSearchParams(location.hash.slice(1));
    const seed = link.get("seed");
    if (seed === null) return false;
    // Otherwise a reload after the next game would go back to this one.
    history.replaceState(null, "", location.href.split("#")[0]);
    const settings = link.getAll("set");
    const isLast = last?.seed === seed && last.outcome === "in-progress" && String(last.settings) === String(settings);
    return (isLast && this.resume(last, true)) || this.start(seed, settings);
  }

  /** Returns the address that opens this game's seed, or null if this page cannot give its rules. */
  link() {
    const { seed, settings, page } = this.kept;
    if (settings === null || page !== this.#page) return null;
    const link = new URLSearchParams([["seed", seed], ...settings.map((setting) => ["set", setting])]);
    return `${location.href.split("#")[0]}#${link.toString()}`;
  }

  /** Starts a game under the page's rules, and returns whether it could. @param {string} seed @param {string[]} settings */
  start(seed, settings = []) {
    return this.#attempt("That game cannot be started", () =>
      this.#begin(this.engine.start(seed, settings), this.#newRecord(settings)),
    );
  }

  /** Starts the same seed and rules again. */
  restart() {
    this.#attempt("This game cannot be started again", () => {
      const { settings, page } = this.kept;
      this.engine.setMoves([]);
      this.#begin(this.engine.log(), { ...this.#newRecord(settings), page });
    });
  }

  /** Goes on with a replay file, and returns whether it could. @param {string} save @param {string} name */
  load(save, name) {
    return this.#attempt("That file cannot be opened, and your game is as it was", () => {
      const log = this.engine.load(save, name);
      const record = this.#newRecord(null);
      // A save has no note of help, but this browser may know the game that it came from.
      const same = this.store.list().games.filter((game) => game.setup === record.setup);
      record.undos = Math.max(0, ...same.map((game) => game.undos));
      record.hints = Math.max(0, ...same.map((game) => game.hints));
      this.#begin(log, record);
    });
  }

  /** Goes on with a kept game, and returns whether it could. @param {KeptGame} game */
  resume(game, keepsNotice = false) {
    const notice = keepsNotice ? this.notice : null;
    return this.#attempt("That game cannot be opened", () => {
      this.#begin(this.engine.load(replayFile(game), "kept game"), game);
      this.notice = notice;
    });
  }

  /** Plays a move, given as its text, and returns whether it could. @param {string} move */
  play(move) {
    return this.#attempt("That move cannot be played", () => {
      this.log = [...this.log, /** @type {Step<E>} */ (this.engine.play(move))];
      this.#moved(this.position);
    });
  }

  /** Takes back some moves, which counts as one undo unless they showed the player nothing. */
  undo(count = 1, isCounted = true) {
    if (this.log.length <= 1) return;
    this.#attempt("That move cannot be taken back", () => {
      const log = this.log.slice(0, Math.max(1, this.log.length - count));
      this.engine.setMoves(log.slice(1).map((step) => step.move));
      this.log = log;
      if (isCounted) this.kept.undos++;
      this.#moved(null);
    });
  }

  /** Asks the bot for a move. Asking while it thinks stops it. @param {(move: string) => boolean} [needsSecondMove] */
  askForHint(needsSecondMove) {
    if (this.isOver || this.hint !== null) return;
    this.isThinking = !this.isThinking;
    this.onChange();
    if (!this.isThinking) return this.#hinter.cancel();
    const { moves } = this.kept;
    const setup = this.about.redraws.length > 0 ? replayFile(this.kept) : this.kept.setup;
    /** @param {string} move */
    const completed = async (move) => ({
      move,
      second: needsSecondMove?.(move) ? await this.#hinter.ask(setup, [...moves, move]) : null,
    });
    this.#hinter
      .ask(setup, moves)
      .then(completed)
      .then(
        ({ move, second }) => {
          this.isThinking = false;
          this.hint = move;
          this.secondHint = second;
          this.kept.hints++;
          this.#keep();
          this.onChange();
        },
        (/** @type {unknown} */ problem) => {
          this.isThinking = false;
          this.say(`There is no hint: ${reason(problem)}`, true);
        },
      );
  }

  /** @param {boolean} shown */
  showLobby(shown) {
    this.inLobby = shown;
    this.onChange();
  }

  /** @param {boolean} showing */
  setShowingMove(showing) {
    if (this.isShowingMove === showing) return;
    this.isShowingMove = showing;
    this.onChange();
  }

  /** Shows a message until the next move, or clears it. @param {string | null} text */
  say(text, isError = false) {
    this.notice = text === null ? null : { text, isError };
    this.onChange();
  }

  /** @param {string} failure @param {() => void} action */
  #attempt(failure, action) {
    try {
      this.notice = null;
      action();
      this.onChange();
      return true;
    } catch (problem) {
      this.say(`${failure}: ${reason(problem)}`, true);
      return false;
    }
  }

  /** @param {string[] | null} settings @returns {KeptGame} */
  #newRecord(settings) {
    const position = this.engine.position();
    const { seed, outcome, turn } = position;
    const origin = { id: newId(), updated: 0, setup: this.engine.setup(), settings, page: this.#page, seed };
    return {
      ...origin,
      moves: [],
      checksums: [],
      redraws: [],
      loaded: position.decisions,
      undos: 0,
      hints: 0,
      outcome,
      turn,
      score: 0,
    };
  }

  /** @param {Step[]} log @param {KeptGame} record */
  #begin(log, record) {
    if (this.kept.id !== record.id && this.store.get(this.kept.id)?.moves.length === 0) this.store.remove(this.kept.id);
    this.log = /** @type {Step<E>[]} */ (log);
    this.kept = record;
    this.about = this.engine.about();
    this.cards = new Map(this.engine.cards().map((card) => [card.id, card]));
    this.inLobby = this.isShowingMove = false;
    this.number++;
    this.#moved(null);
  }

  /** @param {Position<V, M> | null} previous */
  #moved(previous) {
    this.#hinter.cancel();
    this.hint = this.secondHint = null;
    this.isThinking = false;
    this.previous = previous;
    this.position = /** @type {Position<V, M>} */ (this.engine.position());
    this.#keep();
  }

  #keep() {
    const { outcome, turn, metrics } = this.position;
    const steps = this.log.slice(1);
    const played = {
      redraws: this.about.redraws,
      loaded: Math.min(this.kept.loaded, steps.length),
      moves: steps.map((step) => step.move),
      checksums: steps.map((step) => step.checksum),
    };
    const stored = this.store.get(this.kept.id);
    // If another tab has played on in this game, each tab keeps its own.
    const id = stored && stored.updated !== this.kept.updated ? newId() : this.kept.id;
    const next = { ...this.kept, ...played, id, outcome, turn, score: metrics[this.about.scoreMetric] ?? 0 };
    const unchanged = stored && String([stored.moves, stored.hints]) === String([next.moves, next.hints]);
    this.kept = { ...next, updated: unchanged ? stored.updated : Math.max(Date.now(), this.kept.updated + 1) };
    this.store.put(this.kept);
  }
}
