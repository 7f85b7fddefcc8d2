// Runs in a worker, after TeaVM's runtime. It is a classic script, since a page opened from disk can start no other kind.
{
  /** @type {ModuleCall | undefined} */
  let call;
  let opened = "";

  /** @param {string} method @param {string} first */
  const ask = (method, first) => {
    /** @type {unknown} */
    const parsed = JSON.parse(call?.("hint", method, first, "the game") ?? "{}");
    const answer = /** @type {ModuleAnswer} */ (parsed);
    if (answer.error !== undefined) throw new Error(answer.error);
    return answer;
  };

  /** @param {HintRequest} request */
  const hint = async ({ module, setup, moves, strategy }) => {
    if (module) call = (await TeaVM.wasmGC.load(module)).exports.call;
    if (opened !== setup) ask("open", setup);
    opened = setup;
    ask("setMoves", moves.join("\n"));
    return ask("hint", strategy);
  };

  addEventListener("message", (/** @type {MessageEvent<HintRequest>} */ { data }) => {
    hint(data).then(
      (answer) => postMessage(answer),
      (/** @type {unknown} */ problem) => postMessage({ error: String(problem) }),
    );
  });
}
