// Keeps games in the browser's local storage, each under its own key, so that one damaged entry harms no other.

/**
 * @typedef {object} KeptGame
 * @property {string} id
 * @property {number} updated When it was last played, in milliseconds since 1970.
 * @property {string} setup Its replay file with no moves.
 * @property {string[] | null} settings How its rules differ from its page's, or null if it came from a file.
 * @property {string} page The hash of the page that it began on.
 * @property {string} seed
 * @property {string[]} moves
 * @property {string[]} checksums
 * @property {import("./engine.js").About["redraws"]} redraws
 * @property {number} loaded How many of its moves came from a file.
 * @property {number} undos
 * @property {number} hints
 * @property {import("./engine.js").Outcome} outcome
 * @property {string} turn
 * @property {number} score
 */
/**
 * Rules can take 200 KB, so a stored game has only the part of its set-up that differs from its page's.
 * @typedef {Omit<KeptGame, "setup"> & { base: string, head: number, middle: string, tail: number }} StoredGame
 */

const NO_MOVES = /"moves": \[\],\s*"checksums": \[\]/;

/** Returns a kept game's replay file. @param {KeptGame} game */
export function replayFile({ setup, moves, redraws, checksums }) {
  const reached = redraws.filter(({ after }) => after <= moves.length);
  const lists = Object.entries({ moves, ...(reached.length > 0 && { redraws: reached }), checksums });
  // A file with redraws is of format 2.
  const text = reached.length > 0 ? setup.replace('"format": 1', '"format": 2') : setup;
  // Parsing the set-up would reorder those keys of its rules that look like numbers.
  return text.replace(NO_MOVES, () => lists.map(([key, list]) => `"${key}": ${JSON.stringify(list)}`).join(",\n  "));
}

/** Returns whether the player made a move in a game, and did not only open its file. @param {KeptGame} game */
export const wasPlayed = (game) => game.moves.length > game.loaded;

/** Returns the games that the player finished, and how many of them were won. @param {KeptGame[]} games */
export function results(games) {
  const finished = games.filter((game) => game.outcome !== "in-progress" && wasPlayed(game));
  return { finished, wins: finished.filter((game) => game.outcome === "won").length };
}

/** Returns the file that `dungeonsim playtest` reads. @param {KeptGame[]} games */
export function playtestFile(games) {
  const entries = games.map(
    (game) => `{"undos": ${game.undos}, "hints": ${game.hints}, "replay": ${replayFile(game)}}`,
  );
  return `{"format": 1, "kind": "playtest", "games": [\n${entries.join(",\n")}\n]}\n`;
}

/** Returns the 64-bit FNV-1a hash of a text. @param {string} text */
export function hash(text) {
  let sum = 0xcbf29ce484222325n;
  for (let i = 0; i < text.length; i++) sum = BigInt.asUintN(64, (sum ^ BigInt(text.charCodeAt(i))) * 0x100000001b3n);
  return sum.toString(36);
}

export function newId() {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

/** The kept games of one kind of game, from every page that shares this storage. */
export class GameStore {
  #prefix;
  #base;
  #baseHash;
  #currentKey;
  /** What storage refused, kept until the page is closed. @type {Map<string, string>} */
  #unsaved = new Map();

  /** @param {string} gameId @param {string} page The page's hash. @param {string} base The page's set-up. */
  constructor(gameId, page, base) {
    this.#prefix = `dungeonsim/${gameId}/`;
    this.#base = base;
    this.#baseHash = hash(base);
    this.#currentKey = `current/${page}`;
  }

  /** Whether some games are held only in memory, because storage is full or switched off. */
  get isFailing() {
    return this.#unsaved.size > 0;
  }

  /** The id of the game that was last played on this page. */
  get currentId() {
    return this.#read(this.#currentKey);
  }

  /** Keeps a game, as this page's current one. @param {KeptGame} game */
  put({ setup, ...rest }) {
    const base = this.#base;
    const most = Math.min(base.length, setup.length);
    let head = 0;
    while (head < most && base[head] === setup[head]) head++;
    let tail = 0;
    while (head + tail < most && base[base.length - 1 - tail] === setup[setup.length - 1 - tail]) tail++;
    /** @type {StoredGame} */
    const stored = { ...rest, base: this.#baseHash, head, middle: setup.slice(head, setup.length - tail), tail };
    if (this.#read(`base/${this.#baseHash}`) !== base) this.#unsaved.set(`base/${this.#baseHash}`, base);
    this.#unsaved.set(`game/${rest.id}`, JSON.stringify(stored)).set(this.#currentKey, rest.id);
    this.#flush();
  }

  /** Returns a game, or null if it is missing or damaged. @param {string} id @returns {KeptGame | null} */
  get(id) {
    try {
      /** @type {unknown} */
      const parsed = JSON.parse(this.#read(`game/${id}`) ?? "");
      const { base, head, middle, tail, ...rest } = /** @type {StoredGame} */ (parsed);
      const text = base === this.#baseHash ? this.#base : this.#read(`base/${base}`);
      const sound =
        [rest.moves, rest.checksums, rest.redraws].every(Array.isArray) &&
        [head, tail, rest.undos, rest.hints, rest.updated].every(Number.isInteger);
      return sound && text
        ? { ...rest, id, setup: text.slice(0, head) + middle + text.slice(text.length - tail) }
        : null;
    } catch {
      return null;
    }
  }

  /** Returns what is stored under an id, sound or not. @param {string} id */
  raw(id) {
    return this.#read(`game/${id}`);
  }

  /** Returns the games that have a move, oldest first, and the ids of those that are damaged. */
  list() {
    const found = this.#names("game/").map((id) => ({ id, game: this.get(id) }));
    return {
      games: found.flatMap(({ game }) => (game?.moves.length ? [game] : [])).sort((a, b) => a.updated - b.updated),
      damaged: found.filter(({ game }) => !game).map(({ id }) => id),
    };
  }

  /** @param {string} id */
  remove(id) {
    this.#delete(`game/${id}`);
    this.tidy();
    this.#flush();
  }

  /** Frees the room that other pages' unplayed deals take, and the bases that no game needs. */
  tidy() {
    for (const id of this.#names("game/")) {
      if (id !== this.currentId && this.get(id)?.moves.length === 0) this.#delete(`game/${id}`);
    }
    const games = this.#names("game/").map((id) => this.raw(id));
    for (const base of this.#names("base/")) {
      if (!games.some((game) => game?.includes(base))) this.#delete(`base/${base}`);
    }
  }

  /** @param {string} key */
  #delete(key) {
    this.#unsaved.delete(key);
    try {
      localStorage.removeItem(this.#prefix + key);
    } catch {
      // Storage that is switched off holds nothing to remove.
    }
  }

  /** @param {"game/" | "base/"} kind */
  #names(kind) {
    const keys = [...this.#unsaved.keys()];
    try {
      const own = Object.keys(localStorage).filter((key) => key.startsWith(this.#prefix));
      keys.push(...own.map((key) => key.slice(this.#prefix.length)));
    } catch {
      // Storage is switched off, which isFailing reports.
    }
    return [...new Set(keys)].filter((key) => key.startsWith(kind)).map((key) => key.slice(kind.length));
  }

  /** @param {string} key */
  #read(key) {
    try {
      return this.#unsaved.get(key) ?? localStorage.getItem(this.#prefix + key);
    } catch {
      return null;
    }
  }

  // It stops at the first refusal, so that no game is stored without the base that it needs.
  #flush() {
    try {
      for (const [key, value] of this.#unsaved) {
        localStorage.setItem(this.#prefix + key, value);
        this.#unsaved.delete(key);
      }
    } catch {
      // What is left stays in memory, which isFailing reports.
    }
  }
}
