// The JSON form of Ashardalon's views, moves and events, as far as the page reads it.
import type { Move as AnyMove } from "../../shell/engine.js";
import type { Game as AnyGame } from "../../shell/game.js";

/** A square, or the place of a tile. */
export type Point = { x: number; y: number };
export type FigureId = { number: number; card: string };
export type Card = { id: string; name: string; kind: string; text: string; faceUp?: boolean; price?: number };

/** What heroes and other figures have in common. */
export type Body = { id: FigureId; card: Card; square: Point | null; hp: number; maxHp: number; armorClass: number };
export type Figure = Body & { size: number; experience: number; controller: FigureId | null; ofChamber: boolean };
export type Hero = Body & {
  level: number;
  speed: number;
  surgeValue: number;
  status: "standing" | "downed" | "away" | "escaped";
  conditions: string[];
  actionsLeft: number;
  powers: Card[];
  items: Card[];
  curses: Card[];
  tokens: Card[];
  controlled: Card[];
  gold: number;
};
export type Tile = { id: string; name: string; position: Point; doorSquares: Point[] };
export type Token = { card: Card; square: Point; size: number };
export type Odds = { target: FigureId; need: number; damage: number };
export type Prompt = {
  question: string;
  seat: number;
  text: string;
  card: Card | null;
  figure: FigureId | null;
  attacks: { card: string; odds: Odds[] }[];
};

export type View = {
  adventure: Card;
  dungeon: number;
  turn: number;
  phase: string;
  activeSeat: number;
  prompt: Prompt | null;
  goals: { text: string; done: number; needed: number }[];
  heroes: Hero[];
  figures: Figure[];
  tiles: Tile[];
  tokens: Token[];
  surges: number;
  experience: number;
  environment: Card | null;
  partyCards: Card[];
  drawn: Card[];
  decks: { name: string; size: number }[];
};

/** A word such as `end`, or a record such as the choice of a square. */
export type MoveData =
  string | { type: string; card?: string; square?: Point; tile?: Point; side?: string; figure?: FigureId };

export type Event =
  | { type: "turn-started"; turn: number; hero: FigureId }
  | { type: "phase-started"; phase: string }
  | { type: "dungeon-started" | "dungeon-ended" }
  | { type: "tile-laid"; position: Point }
  | { type: "tile-changed"; tile: Tile }
  | { type: "figure-appeared"; figure: FigureId; square: Point }
  | { type: "figure-moved"; figure: FigureId; to: Point }
  | { type: "route-taken"; figure: FigureId; route: Point[] }
  | { type: "figure-activated" | "figure-defeated" | "figure-removed"; figure: FigureId }
  | { type: "die-rolled"; purpose: string; die: number }
  | { type: "attacked"; attacker: FigureId | null; target: FigureId; die: number; hit: boolean }
  | { type: "damaged" | "healed"; figure: FigureId; amount: number; hp: number }
  | { type: "condition-changed"; hero: FigureId; condition: string; present: boolean }
  | { type: "surge-spent"; surgesLeft: number }
  | { type: "experience-changed"; total: number }
  | { type: "card-drawn"; kind: string; card: string }
  | { type: "card-used" | "card-triggered" | "card-flipped" | "card-discarded"; card: string }
  | { type: "token-placed" | "token-removed"; token: string; square: Point | null };

/** An event with its sentence, which is empty if the log leaves it out. */
export type Told = { event: Event; text: string };
export type Move = AnyMove<MoveData>;
export type Game = AnyGame<View, MoveData, Event>;

/** Some squares: the north-west one, and how many across and down. */
export type Box = Point & { width: number; height: number };

/** What the board shows now. While a move is played back, the scene lags behind the game's position. */
export type Shown = {
  scene: View;
  /** The events of the part of the move that is on show. */
  beat: Told[];
  /** The move's events up to the end of that part. */
  told: Told[];
  /** Changes with each part, to start animations again. */
  stamp: string;
  isPlaying: boolean;
  /** Whether the next part waits for the player. */
  isWaiting: boolean;
};
export type Props = { game: Game; shown: Shown };
