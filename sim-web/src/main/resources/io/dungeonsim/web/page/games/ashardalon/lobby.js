// Picks the adventure, the heroes and their powers.
import { h } from "preact";
import { useRef, useState } from "preact/hooks";
import { SEED_FIELD } from "../../shell/controls.js";
import { randomSeed } from "../../shell/game.js";
import { Catalogue, RANDOM } from "./choices.js";
import { PowersDialog } from "./powers-dialog.js";

/** @import { Choices } from "./choices.js" */

// Both outlive the lobby, so that the next game starts from the same choices.
/** @type {Catalogue | undefined} */
let keptCatalogue;
/** @type {Choices} */
let keptChoices = { adventure: null, party: null, powers: {}, surges: null };

/** @param {{ game: import("./types.js").Game }} props */
export function Lobby({ game }) {
  const catalogue = (keptCatalogue ??= new Catalogue(game.newEngine()));
  const [choices, setChoices] = useState(keptChoices);
  const [editing, setEditing] = useState("");
  const seed = useRef(/** @type {HTMLInputElement | null} */ (null));
  /** @param {Partial<Choices>} change */
  const choose = (change) => setChoices((keptChoices = { ...choices, ...change }));
  const { view, notes, problem } = catalogue.trial(choices);
  const party = choices.party ?? view?.heroes.map(({ id }) => id.card) ?? [];
  const chosen = catalogue.adventures.find(({ id }) => id === (choices.adventure ?? catalogue.adventure));

  const adventures = catalogue.adventures.map(({ id, name, number, isCampaign }) =>
    h(
      "button",
      {
        class: "adventure",
        "data-adventure": id,
        "aria-pressed": id === chosen?.id,
        onClick: () => choose({ adventure: id }),
      },
      h("span", { class: "number" }, number || "★"),
      h("b", null, name),
      isCampaign && h("small", null, "Campaign"),
    ),
  );
  /** @param {string} id */
  const handOf = (id) => view?.heroes.find((hero) => hero.id.card === id)?.powers ?? [];
  /** @param {Catalogue["heroes"][number]} hero */
  const isRandom = (hero) => (choices.powers[hero.id] ?? hero.hand)[0] === RANDOM;
  const heroes = catalogue.heroes.map((hero) => {
    const { id, name, text, numbers } = hero;
    const seat = party.indexOf(id);
    const onClick = () => choose({ party: seat < 0 ? [...party, id] : party.filter((other) => other !== id) });
    const hand = isRandom(hero)
      ? h("span", { class: "chip" }, "Dealt at random")
      : handOf(id).map((card) => h("span", { class: `chip kind-${card.kind}` }, card.name));
    return h(
      "li",
      { class: `recruit ${seat < 0 ? "" : "picked"}` },
      h(
        "button",
        { "data-hero": id, "aria-pressed": seat >= 0, onClick },
        h("span", { class: "number", "aria-label": seat < 0 ? "" : `Seat ${seat + 1}` }, seat < 0 ? "+" : seat + 1),
        h("b", null, name),
        h(
          "small",
          null,
          `${numbers["hp"]} HP · AC ${numbers["ac"]} · Speed ${numbers["speed"]} · Surge ${numbers["surge"]}`,
        ),
        h("span", { class: "ability" }, text),
      ),
      seat >= 0 &&
        view &&
        h(
          "div",
          { class: "loadout" },
          h("span", { class: "chips" }, hand),
          h(
            "button",
            { class: "button", "data-powers": id, "aria-label": `Powers of ${name}`, onClick: () => setEditing(id) },
            "Powers",
          ),
        ),
    );
  });
  /** @type {[number, string][]} */
  const levels = [
    [catalogue.surges + 1, "easier"],
    [catalogue.surges, "usual"],
    [catalogue.surges - 1, "harder"],
  ];
  const surges = h(
    "select",
    {
      value: choices.surges ?? catalogue.surges,
      onChange: (/** @type {Event} */ { target }) =>
        choose({ surges: Number(/** @type {HTMLSelectElement} */ (target).value) }),
    },
    levels.map(([value, name]) => value >= 0 && h("option", { value }, `${value} (${name})`)),
  );
  /** @param {Event} event */
  const onSubmit = (event) => {
    event.preventDefault();
    game.start(seed.current?.value.trim() || randomSeed(), catalogue.settings(choices));
    scrollTo(0, 0);
  };

  const offeredSeed = (game.number === 0 && game.offeredSeed) || "";
  const edited = catalogue.heroes.find(({ id }) => id === editing);
  return h(
    "div",
    { class: "setup" },
    h(
      "section",
      { class: "panel" },
      h("h2", null, "1. Choose an adventure"),
      h("div", { class: "adventures" }, adventures),
      h(
        "div",
        { class: "briefing", "aria-live": "polite" },
        h("h3", null, chosen?.name),
        h("p", null, view?.adventure.text ?? chosen?.text),
        notes.map((note) => h("p", { class: "soft" }, note)),
      ),
    ),
    h(
      "section",
      { class: "panel" },
      h("h2", null, "2. Choose your heroes, in turn order"),
      h("ul", { class: "recruits" }, heroes),
    ),
    h(
      "form",
      { class: "panel launch", onSubmit },
      h("label", { class: "field" }, "Healing surges", surges),
      h(
        "label",
        { class: "field" },
        "Seed",
        h("input", { ...SEED_FIELD, ref: seed, id: "seed", defaultValue: offeredSeed }),
      ),
      h("p", { role: "alert" }, problem),
      game.number > 0 &&
        h("button", { type: "button", class: "button", onClick: () => game.showLobby(false) }, "Back to the game"),
      h("button", { id: "start", class: "button primary", disabled: !view }, "Enter the dungeon"),
    ),
    edited &&
      h(PowersDialog, {
        hero: edited,
        powers: catalogue.powers,
        hand: handOf(edited.id).map(({ id }) => id),
        isRandom: isRandom(edited),
        pick: (hand) => {
          const next = { ...choices, powers: { ...choices.powers, [edited.id]: hand } };
          const refusal = catalogue.trial(next).problem;
          if (!refusal) choose(next);
          return refusal;
        },
        close: () => setEditing(""),
      }),
  );
}
