// Shows the last move in beats: a monster's action, a roll, a drawn card. The engine has already finished the move.
import { apply } from "./scene.js";

/** @import { Event, Game, Shown, Told } from "./types.js" */
/** @typedef {"watch" | "step" | "skip"} Pace */

const PACE_KEY = "dungeonsim-ashardalon-pace";
const READ_CARD_MS = 2600;
const READ_ROLL_MS = 1400;
const GLANCE_MS = 750;

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {Told[]} beat @param {Event["type"][]} types */
export const has = (beat, ...types) => beat.some(({ event }) => types.includes(event.type));

/** Returns whether the log says more of an event than that a turn or phase began. @param {Told} told */
export const isNews = ({ event, text }) => text !== "" && !["phase-started", "turn-started"].includes(event.type);

/** @param {Told[]} beat @param {Event} event */
function startsBeat(beat, event) {
  switch (event.type) {
    case "phase-started":
    case "turn-started":
    case "figure-activated":
    case "dungeon-started":
    case "dungeon-ended":
      return beat.some(isNews);
    case "die-rolled":
    case "tile-laid":
    case "card-drawn":
      return has(beat, "die-rolled", "attacked", "card-drawn") && !has(beat, "dungeon-started");
    default:
      return false;
  }
}

/** @param {Told[]} events */
function beatsOf(events) {
  /** @type {Told[][]} */
  const beats = [];
  for (const told of events) {
    const beat = beats.at(-1);
    if (!beat || startsBeat(beat, told.event)) beats.push([told]);
    else beat.push(told);
  }
  return beats;
}

/** @returns {Pace} */
function storedPace() {
  try {
    const pace = localStorage.getItem(PACE_KEY);
    if (pace === "watch" || pace === "step" || pace === "skip") return pace;
  } catch {
    // The shell reports storage that is switched off.
  }
  return prefersStillness() ? "skip" : "watch";
}

class Playback {
  pace = storedPace();
  /** @type {unknown} */
  #position = null;
  /** @type {Told[][]} */
  #beats = [];
  #index = 0;
  #timer = 0;
  /** @type {Shown | null} */
  #shown = null;

  /** Returns what to show now, and starts on a new move if there is one. @param {Game} game */
  shown(game) {
    if (this.#shown && this.#position === game.position) return this.#shown;
    this.#position = game.position;
    this.#beats = game.log.length > 1 ? beatsOf(game.log.at(-1)?.events ?? []) : [];
    return this.#show(game, this.pace === "skip" || !game.previous ? Infinity : 0);
  }

  /** @param {Game} game */
  next(game) {
    this.#show(game, this.#index + 1);
    game.onChange();
  }

  /** @param {Game} game */
  skip(game) {
    this.#show(game, Infinity);
    game.onChange();
  }

  /** @param {Game} game @param {Pace} pace */
  setPace(game, pace) {
    this.pace = pace;
    try {
      localStorage.setItem(PACE_KEY, pace);
    } catch {
      // The pace then lasts until the page is closed.
    }
    if (this.#shown?.isPlaying) this.#show(game, pace === "skip" ? Infinity : this.#index);
    game.onChange();
  }

  /** The last beat is shown with the real position, so the player can go on at once. @param {Game} game @param {number} index */
  #show(game, index) {
    clearTimeout(this.#timer);
    this.#index = index;
    const isPlaying = index < this.#beats.length - 1;
    const told = this.#beats.slice(0, index + 1).flat();
    const beat = this.#beats[index] ?? told;
    let scene = game.position.view;
    if (isPlaying && game.previous) {
      scene = { ...structuredClone(game.previous.view), prompt: null };
      for (const { event } of told) apply(game, scene, event);
    }
    const isWaiting = isPlaying && this.pace === "step" && scene.phase !== "hero";
    if (isPlaying && !isWaiting) this.#timer = setTimeout(() => this.next(game), duration(beat));
    return (this.#shown = { scene, beat, told, stamp: `${game.position.decisions} ${index}`, isPlaying, isWaiting });
  }
}

/** @param {Told[]} beat */
function duration(beat) {
  if (beat.some(({ event }) => event.type === "card-drawn" && event.kind !== "monster")) return READ_CARD_MS;
  return has(beat, "die-rolled", "card-drawn", "dungeon-ended") ? READ_ROLL_MS : GLANCE_MS;
}

/** The board and the column beside it share this, so that both lag alike. */
export const playback = new Playback();
