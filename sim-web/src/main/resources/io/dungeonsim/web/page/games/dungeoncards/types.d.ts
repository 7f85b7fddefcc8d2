// The JSON form of the views, moves and events of Dungeon Cards, as far as the page reads it.
import type { Move as AnyMove } from "../../shell/engine.js";
import type { Game as AnyGame } from "../../shell/game.js";

export type Card = { id: string; kind: string; value: number; name: string; text: string; charges: number };

export type View = {
  hp: number;
  maxHp: number;
  armor: number;
  attack: number;
  weapon: Card | null;
  curse: number;
  curseTurns: number;
  gold: number;
  floor: number;
  goalFloor: number;
  steps: number;
  floorSteps: number;
  exitStep: number;
  hero: string;
  cards: Partial<Record<string, Card>>;
  teleporting: boolean;
  killedBy: string | null;
  counters: Record<string, number>;
  question: { name: string; prompt: string } | null;
};

/** A direction, or a record such as a swap. */
export type MoveData = string | { type: string; cell?: string; text?: string };
export type Event = { type: string; cell?: string; from?: string; to?: string };
export type Move = AnyMove<MoveData>;
export type Game = AnyGame<View, MoveData, Event>;
