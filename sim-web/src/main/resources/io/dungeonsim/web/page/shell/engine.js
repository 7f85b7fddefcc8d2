// The engines' WebAssembly module, and the types of its answers. Session.java is the other side of these calls.

/** @typedef {"in-progress" | "won" | "lost" | "unfinished"} Outcome */
/** @typedef {{ summary: string, effects: Partial<Record<string, number>> }} Preview */
/**
 * @template [M=unknown]
 * @typedef {{ text: string, move: M, preview: Preview }} Move
 */
/**
 * @template [V=unknown], [M=unknown]
 * @typedef {object} Position
 * @property {string} seed
 * @property {number} decisions
 * @property {Outcome} outcome
 * @property {string | null} cause
 * @property {string | null} causeText
 * @property {Record<string, number>} metrics
 * @property {string} turn The part of the game that this is in, such as "Floor 2".
 * @property {V} view
 * @property {Move<M>[]} moves
 */
/**
 * A move with what it led to. The set-up is a step whose move and checksum are empty. An event that is not for the
 * log has no text.
 * @template [E={ type: string }]
 * @typedef {{ move: string, checksum: string, events: { event: E, text: string }[] }} Step
 */
/**
 * @typedef {object} About
 * @property {string} game
 * @property {string} title
 * @property {string} description
 * @property {string} help
 * @property {Record<string, string>} changes The rules that differ from the defaults.
 * @property {string[]} notes
 * @property {string} scoreMetric
 * @property {{ after: number, seat: number, seed: string }[]} redraws Only a game from a sample of a position has any.
 */
/** @typedef {{ id: string, kind: string, name: string, text: string, numbers: Partial<Record<string, number>> }} CardInfo */
/** @typedef {{ tag: string, attributes: Record<string, string>, text: string, children: SvgElement[] }} SvgElement */

/** A call that the engine refused or failed at. It changed nothing. */
export class EngineError extends Error {}

/**
 * Reads an element of the page that holds gzipped bytes in Base64.
 * @param {string} id
 */
function unpack(id) {
  const text = atob(document.getElementById(id)?.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

/** Starts the module that the page holds. Returns its function, and the files with which a worker can start another. */
export async function loadModule() {
  /** @type {ModuleFiles} */
  const files = {
    code: await unpack("module").arrayBuffer(),
    resources: await /** @type {Promise<Record<string, string>>} */ (unpack("resources").json()),
  };
  const { call } = (await TeaVM.wasmGC.load(files.code)).exports;
  for (const [path, bytes] of Object.entries(files.resources)) call("", "resource", path, bytes);
  return { files, call };
}

/** One match in the module. Every method answers at once. */
export class Engine {
  #call;
  #session;

  /**
   * Opens a saved game, whose rules are the ones that {@link start} builds on.
   * @param {ModuleCall} call
   * @param {string} session Engines with different names do not disturb each other.
   * @param {string} save
   */
  constructor(call, session, save) {
    this.#call = call;
    this.#session = session;
    this.#ask("open", save, "the page's game");
  }

  /** @param {string} method @returns {unknown} */
  #ask(method, first = "", second = "") {
    /** @type {unknown} */
    const parsed = JSON.parse(this.#call(this.#session, method, first, second));
    const answer = /** @type {ModuleAnswer} */ (parsed);
    if (answer.error === undefined) return answer.value;
    throw new EngineError(answer.badInput ? answer.error : `the engine failed with ${answer.error}`);
  }

  /** Starts a game, and returns its log. @param {string} seed @param {string[]} settings Each is KEY=VALUE. */
  start(seed, settings) {
    return /** @type {Step[]} */ (this.#ask("start", seed, settings.join("\n")));
  }

  /** Verifies a save, goes on with it, and returns its log. @param {string} save @param {string} name For messages. */
  load(save, name) {
    return /** @type {Step[]} */ (this.#ask("load", save, name));
  }

  /** @param {string} move */
  play(move) {
    return /** @type {Step} */ (this.#ask("play", move));
  }

  /** Goes to the position after some moves from the start. @param {string[]} moves */
  setMoves(moves) {
    this.#ask("setMoves", moves.join("\n"));
  }

  /** Returns the move that a strategy would play. This blocks, so a page asks a Hinter. @param {string} strategy */
  hint(strategy) {
    return /** @type {string} */ (this.#ask("hint", strategy));
  }

  log() {
    return /** @type {Step[]} */ (this.#ask("log"));
  }

  position() {
    return /** @type {Position} */ (this.#ask("position"));
  }

  /** Returns the choice that a move would lead to, in a sample of what is hidden. @param {string} move */
  after(move) {
    return /** @type {Pick<Position, "view" | "moves">} */ (this.#ask("after", move));
  }

  about() {
    return /** @type {About} */ (this.#ask("about"));
  }

  cards() {
    return /** @type {CardInfo[]} */ (this.#ask("cards"));
  }

  /** Returns what a dotted key of the rules holds. @param {string} key @returns {unknown} */
  rule(key) {
    return JSON.parse(/** @type {string} */ (this.#ask("rule", key)));
  }

  /** Returns the pictures that the game's illustrator names, such as single cards. */
  pieces() {
    return /** @type {Partial<Record<string, SvgElement>>} */ (this.#ask("pieces"));
  }

  /** Returns the replay file of the game so far. */
  save() {
    return /** @type {string} */ (this.#ask("save"));
  }

  /** Returns the replay file of this game with no moves. */
  setup() {
    return /** @type {string} */ (this.#ask("setup"));
  }
}
