// What the lobby's choices mean as settings of the rules. The engine checks them, by starting a trial game.
import { reason } from "../../shell/game.js";

/** @import { CardInfo, Engine } from "../../shell/engine.js" */
/** @import { View } from "./types.js" */
/**
 * What the player has changed. Anything that is null or absent stays as the page's rules have it.
 * @typedef {object} Choices
 * @property {string | null} adventure
 * @property {string[] | null} party
 * @property {Partial<Record<string, string[]>>} powers By hero.
 * @property {number | null} surges
 */
/** @typedef {{ view: View | null, notes: string[], problem: string }} Trial */
/** @typedef {Record<string, Partial<Record<string, unknown>>>} Table */

export const RANDOM = "random";

/** The adventures, heroes and powers of the page's rules, a designer's own included. */
export class Catalogue {
  #engine;
  /** @type {Map<string, Trial>} */
  #trials = new Map();

  /** @param {Engine} engine Under the page's rules, and for this object alone. */
  constructor(engine) {
    this.#engine = engine;
    const cards = engine.cards();
    /** @param {string} key */
    const table = (key) => /** @type {Table} */ (engine.rule(key));
    const [adventures, heroes, powers] = [table("adventures"), table("heroes"), table("powers")];
    /** @template T @param {Table} entries @param {(entry: Table[string]) => T} read @returns {(CardInfo & T)[]} */
    const listed = (entries, read) =>
      Object.entries(entries).flatMap(([id, entry]) => {
        const card = cards.find((card) => card.id === id);
        return card ? { ...card, ...read(entry) } : [];
      });
    /** @param {unknown} value */
    const word = (value) => (typeof value === "string" ? value.toLowerCase() : JSON.stringify(value));
    this.adventures = listed(adventures, (entry) => ({
      number: Number(entry["number"] ?? 0),
      isCampaign: word(/** @type {Table[string] | undefined} */ (entry["campaign"])?.["enabled"]) === "true",
    }));
    this.heroes = listed(heroes, (entry) => ({ hand: [entry["powers"] ?? []].flat().map(word) }));
    this.powers = listed(powers, (entry) => ({ hero: word(entry["hero"]), isFixed: word(entry["fixed"]) === "true" }));
    this.surges = Number(engine.rule("party.surges"));
    this.isFirstRandom = engine.rule("party.first") === RANDOM;
    const view = /** @type {View} */ (engine.position().view);
    this.adventure = view.adventure.id;
    this.#trials.set("", { view, notes: engine.about().notes, problem: "" });
  }

  /** Returns each choice that differs from the page's rules as KEY=VALUE. @param {Choices} choices */
  settings({ adventure, party, powers, surges }) {
    const hands = Object.entries(powers).filter(([hero]) => party?.includes(hero) ?? true);
    return [
      ...(adventure !== null && adventure !== this.adventure ? [`adventure=${adventure}`] : []),
      // The order of picking is the order of play, unless the rules leave the first player to chance.
      ...(party ? [`party.heroes=${party.join(",")}`, ...(this.isFirstRandom ? [] : ["party.first=first"])] : []),
      ...hands.map(([hero, hand]) => `heroes.${hero}.powers=${hand?.join(",")}`),
      ...(surges !== null && surges !== this.surges ? [`party.surges=${surges}`] : []),
    ];
  }

  /** @param {Choices} choices @returns {Trial} */
  trial(choices) {
    if (choices.party?.length === 0) return { view: null, notes: [], problem: "Pick at least one hero." };
    const settings = this.settings(choices);
    const trial = this.#trials.get(settings.join("\n")) ?? this.#try(settings);
    this.#trials.set(settings.join("\n"), trial);
    return trial;
  }

  /** @param {string[]} settings @returns {Trial} */
  #try(settings) {
    try {
      this.#engine.start("0", settings);
      return {
        view: /** @type {View} */ (this.#engine.position().view),
        notes: this.#engine.about().notes,
        problem: "",
      };
    } catch (problem) {
      return { view: null, notes: [], problem: reason(problem) };
    }
  }
}
