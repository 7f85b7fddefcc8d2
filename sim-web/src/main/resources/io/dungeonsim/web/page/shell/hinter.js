/** Asks a bot for moves in a worker with its own copy of the module, so that a slow bot never freezes the page. */
export class Hinter {
  #url;
  #files;
  #strategy;
  /** @type {Worker | null} */
  #worker = null;
  #busy = false;

  /** @param {string} script The worker's whole script. @param {ModuleFiles} files @param {string} strategy */
  constructor(script, files, strategy) {
    this.#url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.#files = files;
    this.#strategy = strategy;
  }

  /**
   * Returns the bot's move. A request that is cancelled, or followed by another, is never answered.
   * @param {string} setup A replay file of the game, best with no moves: the worker compiles each new one.
   * @param {string[]} moves
   * @returns {Promise<string>}
   */
  ask(setup, moves) {
    this.cancel();
    return new Promise((resolve, reject) => {
      /** @type {HintRequest} */
      const request = { setup, moves, strategy: this.#strategy, ...(this.#worker ? {} : { files: this.#files }) };
      const worker = (this.#worker ??= new Worker(this.#url));
      /** @param {string} reason */
      const fail = (reason) => {
        this.cancel();
        reject(new Error(reason));
      };
      worker.onmessage = (/** @type {MessageEvent<ModuleAnswer>} */ { data }) => {
        if (data.error !== undefined) return fail(data.error);
        this.#busy = false;
        resolve(String(data.value));
      };
      worker.onerror = (event) => fail(event.message || "this browser did not start the worker");
      this.#busy = true;
      worker.postMessage(request);
    });
  }

  /** Stops the bot if it is thinking. */
  cancel() {
    if (!this.#busy || !this.#worker) return;
    this.#worker.onmessage = null;
    this.#worker.terminate();
    this.#worker = null;
    this.#busy = false;
  }
}
