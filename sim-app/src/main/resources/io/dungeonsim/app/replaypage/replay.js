// Steps through frames that were drawn beforehand. It knows no game's rules; FrameStore.java describes the data.
(() => {
  const MILLISECONDS_A_MOVE = 700;
  const byId = (id) => document.getElementById(id);
  const count = (number) => number.toLocaleString("en");
  const log = byId("log");
  const firstLog = log.innerHTML;
  const last = Number(byId("slider").max);
  const turns = JSON.parse(byId("turns").textContent);
  const parts = [...document.querySelectorAll("script.part")].map((data) => ({ data, first: Number(data.dataset.first) }));
  const map = boardView(byId("board"), byId("zoom"));
  let part = null;
  let step = 0;
  let timer = null;

  // Only the part that holds the current move is parsed, and only its log is in the document.
  function openPartOf(move) {
    const index = parts.findLastIndex(({ first }) => first <= move);
    if (part?.index === index) return;
    const { data, first } = parts[index];
    const opened = { index, first, ...JSON.parse(data.textContent) };
    if (part !== null || index > 0) log.innerHTML = opened.log || firstLog;
    part = opened;
    log.start = first;
    log.style.counterReset = `move ${first - 1}`;
    const end = first + part.frames.length - 1;
    byId("log-range").textContent = parts.length > 1 ? `The log of moves ${count(first)} to ${count(end)}` : "";
    listTurns(first, end);
  }

  // The list has every turn of this part, and one turn of each other part.
  function listTurns(first, end) {
    const listed = new Set([...parts.map((other) => turnAt(other.first)), turns.at(-1)]);
    const near = turns.filter((turn) => listed.has(turn) || (turn.move >= first && turn.move <= end));
    byId("turn").replaceChildren(...near.map((turn) => new Option(turn.name, turn.move)));
  }

  function turnAt(move) {
    return turns.findLast((turn) => turn.move <= move);
  }

  function markup(reference) {
    if (reference >= 0) return part.elements[reference];
    const [parent, ...children] = part.groups[-1 - reference].map(markup);
    const endTag = parent.lastIndexOf("</");
    return parent.slice(0, endTag) + children.join("") + parent.slice(endTag);
  }

  function show(wanted) {
    log.querySelector("[aria-current]")?.removeAttribute("aria-current");
    step = Math.max(0, Math.min(last, wanted));
    openPartOf(step);
    const index = step - part.first;
    const [board, ...panels] = part.frames[index].map(markup);
    byId("panels").innerHTML = panels.join("");
    byId("panels").scrollTop = 0;
    map.show(board, part.focuses[index]);
    listCardText();
    byId("tip").textContent = "";
    byId("slider").value = step;
    byId("turn").value = turnAt(step)?.move;
    byId("counter").textContent = `Move ${count(step)} of ${count(last)}`;
    for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", step === 0);
    for (const id of ["next", "last"]) byId(id).setAttribute("aria-disabled", step === last);
    const entry = log.children[index];
    entry.setAttribute("aria-current", "step");
    log.scrollTop = entry.offsetTop - Math.max(0, (log.clientHeight - entry.offsetHeight) / 2);
  }

  // The list gives the keyboard and screen readers what pointing at a card shows. A bare name is left out.
  function listCardText() {
    const pictures = byId("panels").firstChild ? byId("panels") : byId("board");
    const tips = [...new Set([...pictures.querySelectorAll("title")].map((title) => title.textContent))];
    const texts = tips.filter((tip) => !tips.some((other) => other.startsWith(`${tip}: `)));
    const item = (text) => Object.assign(document.createElement("li"), { textContent: text });
    byId("cards").querySelector("ul").replaceChildren(...texts.map(item));
    byId("cards").hidden = texts.length === 0;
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
    p: () => go(turns.length > 0 ? (turnAt(step - 1)?.move ?? 0) : step - 10),
    n: () => go(turns.length > 0 ? (turns.find((turn) => turn.move > step)?.move ?? last) : step + 10),
    " ": playOrPause,
  };
  const buttons = { first: () => go(0), back: keys.ArrowLeft, play: playOrPause, next: keys.ArrowRight, last: () => go(last) };
  for (const [id, action] of Object.entries(buttons)) byId(id).addEventListener("click", action);
  for (const id of ["slider", "turn"]) byId(id).addEventListener("input", (event) => go(Number(event.target.value)));
  byId("turn").hidden = turns.length < 2;
  log.addEventListener("click", (event) => {
    const entry = event.target.closest("li");
    if (entry && getSelection().isCollapsed) go(part.first + [...log.children].indexOf(entry));
  });
  addEventListener("click", (event) => {
    const tipped = event.target.closest("g:has(> title)");
    byId("tip").textContent = tipped?.querySelector(":scope > title").textContent ?? "";
  });
  addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape") byId("tip").textContent = "";
    const pressesControl = event.key === " " && event.target.matches("button, summary, select");
    if (map.pan(event)) {
      event.preventDefault();
    } else if (Object.hasOwn(keys, event.key) && !pressesControl) {
      event.preventDefault();
      keys[event.key]();
    }
  });

  function followAddress() {
    pause();
    show(parseInt(location.hash.slice(1), 10) || 0);
  }
  addEventListener("hashchange", followAddress);
  followAddress();
})();
