// The JSON form of Scoundrel's views, moves and events, as far as the page reads it.
import type { Move as AnyMove } from "../../shell/engine.js";
import type { Game as AnyGame } from "../../shell/game.js";

export type Card = { value: number; suit: "clubs" | "spades" | "diamonds" | "hearts" };
export type Face = { card: Card; role: string; value: number; name: string; text: string };

/** The optional fields are there under rules that change cards. */
export type View = {
  hp: number;
  maxHp: number;
  room: Card[];
  roomNumber: number;
  cardsToPlay: number;
  weapon: Card | null;
  weaponLimit: number;
  weaponKills: Card[];
  potionsLeft: number;
  canFlee: boolean;
  defeated: Card[];
  deckSize: number;
  unseen: Card[];
  fled: Card[][];
  score: number;
  freshLimit?: number;
  roomFaces?: Face[];
  weaponFace?: Face | null;
  pack?: Face[];
  inPlay?: Face | null;
  counters?: Record<string, number>;
  question?: { name: string; prompt: string } | null;
  dungeon?: number;
  dungeons?: number;
};

export type MoveData = { type: string; card?: Card };
export type Event = { type: string; carried?: Card | null; dealt?: Card[] };
export type Move = AnyMove<MoveData>;
export type Game = AnyGame<View, MoveData, Event>;
