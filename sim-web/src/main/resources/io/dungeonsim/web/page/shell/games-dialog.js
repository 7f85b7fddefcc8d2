// Saves, the link to a seed, the playtest file and the list of kept games.
import { h } from "preact";
import { useRef, useState } from "preact/hooks";
import { Dialog } from "./dialog.js";
import { reason } from "./game.js";
import { playtestFile, replayFile, results, wasPlayed } from "./storage.js";
import { counted } from "./words.js";

/** @import { Game } from "./game.js" */
/** @import { KeptGame } from "./storage.js" */

const LARGEST_SAVE = 20_000_000;
const PAGE_OF_GAMES = 20;
const OUTCOMES = { "in-progress": "In play", won: "Won", lost: "Lost", unfinished: "Cut off" };

/** @param {string} name @param {string} text */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} gameId @param {KeptGame} kept */
export const downloadSave = (gameId, kept) => download(`${gameId}-${kept.seed}.save.json`, replayFile(kept));

/** @param {Game} game */
export function downloadPlaytest(game) {
  const day = new Date().toISOString().slice(0, 10);
  download(`${game.about.game}-${day}.playtest.json`, playtestFile(game.store.list().games.filter(wasPlayed)));
}

/** @param {string} id @param {string} label @param {() => unknown} onClick */
const button = (id, label, onClick, disabled = false) => h("button", { id, class: "button", onClick, disabled }, label);

/** @param {{ game: Game, close: () => void }} props */
export function GamesDialog({ game, close }) {
  const [shown, setShown] = useState(PAGE_OF_GAMES);
  const chooser = useRef(/** @type {HTMLInputElement | null} */ (null));
  const { games, damaged } = game.store.list();
  const { finished, wins } = results(games);
  const played = games.filter(wasPlayed).length;
  const started = game.number > 0;

  const onChange = () => {
    const file = chooser.current?.files?.[0];
    if (!file) return;
    close();
    if (file.size > LARGEST_SAVE) return game.say(`${file.name} is too large to be a saved game.`, true);
    file.text().then(
      (text) => game.load(text, file.name),
      (/** @type {unknown} */ problem) => game.say(`${file.name} cannot be read: ${reason(problem)}`, true),
    );
  };

  return h(
    Dialog,
    { title: "Games", close, kind: "large" },
    h(
      "p",
      { class: "soft" },
      "Every game is kept in this browser as you play. A save opens here and on the command line.",
    ),
    h(
      "div",
      { class: "actions" },
      button("save", "Download this game", () => downloadSave(game.about.game, game.kept), !started),
      button("load", "Open a save…", () => chooser.current?.click()),
      h("input", { ref: chooser, type: "file", hidden: true, onChange }),
    ),
    started && h(SeedLink, { link: game.link(), seed: game.kept.seed }),
    h("h3", null, "Playtest"),
    h(
      "p",
      { class: "soft" },
      "One file for the designer, with the games that you played and how often each used Undo or Hint.",
    ),
    button("playtest", `Download ${counted(played, "game")}`, () => downloadPlaytest(game), played === 0),
    h("h3", null, finished.length > 0 ? `Your games: ${wins} won of ${finished.length} finished` : "Your games"),
    games.length + damaged.length === 0 && h("p", { class: "soft" }, "A game is listed here once you make a move."),
    h(
      "ul",
      { class: "kept" },
      damaged.map((id) => damagedRow(game, id)),
      games
        .slice(-shown)
        .reverse()
        .map((kept) => row(game, kept, close)),
    ),
    games.length > shown && button("more", "Show older games", () => setShown(shown + PAGE_OF_GAMES)),
  );
}

/** @param {{ link: string | null, seed: string }} props */
function SeedLink({ link, seed }) {
  const [label, setLabel] = useState("Copy");
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  if (link === null) {
    return h(
      "p",
      { class: "soft" },
      "This game came from a save or another page, so share it as a save, not as a link.",
    );
  }
  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setLabel("Copied");
    } catch {
      setLabel("Selected");
    }
  };
  const row = h(
    "div",
    { class: "link" },
    h(
      "label",
      { class: "field" },
      "Link to this seed",
      h("input", { id: "link", ref: field, value: link, readOnly: true }),
    ),
    button("copy", label, copy),
  );
  const onDisk = `This page is a file, so the link works only on this device. A friend with the file can enter seed ${seed} under New.`;
  return h("div", null, row, link.startsWith("file:") && h("p", { id: "on-disk", class: "soft" }, onDisk));
}

/** @param {Game} game @param {string} id */
function deleteButton(game, id) {
  const onClick = () => {
    if (!confirm("Delete this game from this browser for good?")) return;
    game.store.remove(id);
    game.onChange();
  };
  return h("button", { class: "button quiet", onClick, disabled: id === game.kept.id }, "Delete");
}

/** @param {Game} game @param {KeptGame} kept @param {() => void} close */
function row(game, kept, close) {
  const open = () => {
    close();
    game.resume(kept);
  };
  const facts = [
    `Seed ${kept.seed}`,
    counted(kept.moves.length, "move"),
    kept.undos > 0 && counted(kept.undos, "undo"),
    kept.hints > 0 && counted(kept.hints, "hint"),
    new Date(kept.updated).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }),
  ];
  const score = kept.outcome === "in-progress" ? "" : ` · ${game.about.scoreMetric} ${kept.score}`;
  return h(
    "li",
    { key: kept.id },
    h(
      "div",
      null,
      h("b", { class: kept.outcome }, OUTCOMES[kept.outcome]),
      ` · ${kept.turn}${score}`,
      h("small", null, facts.filter(Boolean).join(" · ")),
    ),
    h("button", { class: "button quiet", onClick: open }, "Open"),
    h("button", { class: "button quiet", onClick: () => downloadSave(game.about.game, kept) }, "Save"),
    deleteButton(game, kept.id),
  );
}

/** @param {Game} game @param {string} id */
function damagedRow(game, id) {
  const onClick = () => download(`damaged-${id}.txt`, game.store.raw(id) ?? "");
  return h(
    "li",
    { key: id },
    h("div", null, h("b", { class: "lost" }, "Damaged"), h("small", null, "It is left out of the playtest file.")),
    h("button", { class: "button quiet", onClick }, "Save"),
    deleteButton(game, id),
  );
}
