// Steps through frames that were drawn beforehand. It knows no game's rules; Film.java describes the data.
(() => {
  const MILLISECONDS_A_MOVE = 700;
  const byId = (id) => document.getElementById(id);
  const film = byId("film");
  const elements = [...film.content.firstElementChild.children];
  const groups = JSON.parse(film.dataset.groups);
  const frames = JSON.parse(film.dataset.frames);
  const log = byId("log");
  const entries = [...log.children];
  const last = frames.length - 1;
  let step = 0;
  let timer = null;

  function build(reference) {
    if (reference >= 0) return document.importNode(elements[reference], true);
    const [parent, ...children] = groups[-1 - reference].map(build);
    for (const child of children) parent.append(child);
    return parent;
  }

  function show(wanted) {
    entries[step].removeAttribute("aria-current");
    step = Math.max(0, Math.min(last, wanted));
    const [board, ...panels] = frames[step].map(build);
    if (board.viewBox) byId("board").style.setProperty("--natural-width", `${board.viewBox.baseVal.width}px`);
    byId("board").replaceChildren(board);
    byId("panels").replaceChildren(...panels);
    byId("slider").value = step;
    byId("counter").textContent = `Move ${step} of ${last}`;
    for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", step === 0);
    for (const id of ["next", "last"]) byId(id).setAttribute("aria-disabled", step === last);
    const entry = entries[step];
    entry.setAttribute("aria-current", "step");
    log.scrollTop = entry.offsetTop - Math.max(0, (log.clientHeight - entry.offsetHeight) / 2);
  }

  function pause() {
    clearInterval(timer);
    timer = null;
    byId("play").setAttribute("aria-pressed", false);
  }

  function go(wanted) {
    pause();
    show(wanted);
    remember();
  }

  // The address names the move, so that a reload or a link comes back to it.
  function remember() {
    try {
      history.replaceState(null, "", `#${step}`);
    } catch {
      // Some viewers forbid this, or limit how often; stepping works without it.
    }
  }

  function playOrPause() {
    if (timer !== null) return go(step);
    show(step === last ? 0 : step + 1);
    byId("play").setAttribute("aria-pressed", true);
    timer = setInterval(() => (step + 1 >= last ? go(last) : show(step + 1)), MILLISECONDS_A_MOVE);
  }

  const keys = {
    ArrowLeft: () => go(step - 1),
    ArrowRight: () => go(step + 1),
    PageUp: () => go(step - 10),
    PageDown: () => go(step + 10),
    Home: () => go(0),
    End: () => go(last),
    " ": playOrPause,
  };
  const buttons = { first: keys.Home, back: keys.ArrowLeft, play: playOrPause, next: keys.ArrowRight, last: keys.End };
  for (const [id, action] of Object.entries(buttons)) byId(id).addEventListener("click", action);
  byId("slider").addEventListener("input", (event) => go(Number(event.target.value)));
  byId("zoom")?.addEventListener("click", () => {
    const board = byId("board");
    byId("zoom").setAttribute("aria-pressed", board.classList.toggle("zoomed"));
    board.scrollTo((board.scrollWidth - board.clientWidth) / 2, (board.scrollHeight - board.clientHeight) / 2);
  });
  log.addEventListener("click", (event) => {
    const entry = event.target.closest("li");
    if (entry && getSelection().isCollapsed) go(entries.indexOf(entry));
  });
  addEventListener("keydown", (event) => {
    const pressesButton = event.key === " " && event.target.matches("button, summary");
    if (!keys[event.key] || pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    keys[event.key]();
  });

  function followAddress() {
    pause();
    show(parseInt(location.hash.slice(1), 10) || 0);
  }
  addEventListener("hashchange", followAddress);
  followAddress();
})();
