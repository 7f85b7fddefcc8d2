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
  const hint = async ({ files, setup, moves, strategy }) => {
    if (files) {
      call = (await TeaVM.wasmGC.load(files.code)).exports.call;
      for (const [path, bytes] of Object.entries(files.resources)) call("", "resource", path, bytes);
    }
    if (opened !== setup) ask("open", setup);
    opened = setup;
    ask("setMoves", moves.join("\n"));
    return ask("hint", strategy);
  };

  addEventListener("message", (/** @type {MessageEvent<HintRequest>} */ { data }) => {
    hint(data).then(
      (answer) => postMessage(answer),
      (/** @type {unknown} */ problem) =>
        postMessage({ error: problem instanceof Error ? problem.message : String(problem) }),
    );
  });
}
