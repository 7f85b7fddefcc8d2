package io.dungeonsim.ashardalon.internal.effects;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.content.Card;
import io.dungeonsim.ashardalon.internal.state.Code;
import io.dungeonsim.ashardalon.internal.state.Deck;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Table;
import java.util.List;

/** The effects that use, flip, restore, gain and lose cards. */
public final class CardOps {
    private CardOps() {}

    static void spend(Table table, int piece, Card.After after) {
        if (after == Card.After.FLIP) {
            table.flip(piece, false);
        } else if (after == Card.After.DISCARD) {
            table.discard(piece);
        }
    }

    /** Returns whether a hero could use a piece now, if there were an action to spare. */
    public static boolean canUse(Table table, Frame frame, int hero, int piece) {
        Card card = table.pieces.card(piece);
        boolean shared = card.users != null || table.pieces.holder(piece) == Pieces.NOBODY;
        if (!(shared ? table.pieces.inPlay(piece) : table.pieces.holds(hero, piece))
                || table.pieces.is(piece, Pieces.FLIPPED)) {
            return false;
        }
        int ownPiece = frame.piece;
        int self = frame.self;
        frame.piece = piece;
        frame.self = card.users == null ? hero : table.owner(piece);
        boolean usable = card.users == null || card.users.has(table, frame, hero);
        frame.self = hero;
        usable = usable
                && (card.requires == null ? card.action.possible(table, frame) : card.requires.holds(table, frame));
        frame.piece = ownPiece;
        frame.self = self;
        return usable;
    }

    /** Uses the first copy of a card that a hero can, and returns the frame of its effect. */
    public static Frame use(Table table, Frame frame, int hero, Card card) {
        int piece = card.first;
        while (piece < card.first + card.copies - 1 && !canUse(table, frame, hero, piece)) {
            piece++;
        }
        table.journal.used(piece, hero);
        spend(table, piece, card.after);
        return table.callAs(card.action, frame, piece, hero);
    }

    /** What an effect does to its own card. */
    public enum Fate implements Op {
        FLIP,
        DISCARD,
        /** It leaves the game. */
        REMOVE;

        @Override
        public int run(Table table, Frame frame) {
            int zone = table.pieces.zone(frame.piece);
            Card card = table.pieces.card(frame.piece);
            if (card.isFigure() || card.kind == CardKind.ADVENTURE || (zone != Pieces.PLAY && zone != Pieces.DRAWN)) {
                return DONE;
            }
            spend(table, frame.piece, this == FLIP ? Card.After.FLIP : Card.After.DISCARD);
            if (this == REMOVE) {
                table.pieces.move(frame.piece, Pieces.OUT);
            }
            return DONE;
        }
    }

    /** Turns face up one flipped card, out of some, that one of some heroes holds. It never restores its own card. */
    public record Restore(List<Card> cards, Selector holders) implements Op {
        @Override
        public int run(Table table, Frame frame) {
            if (frame.step == 0) {
                for (Card card : cards) {
                    if (flipped(table, frame, card) >= 0) {
                        table.choice.offer(Code.CARD.of(card.index));
                    }
                }
                table.ask(frame, Question.RESTORE, -1);
                return 1;
            }
            if (frame.chosen() >= 0) {
                table.flip(flipped(table, frame, table.box.cards[frame.chosen()]), true);
            }
            return DONE;
        }

        private int flipped(Table table, Frame frame, Card card) {
            for (int piece = card.first; piece < card.first + card.copies; piece++) {
                if (table.pieces.is(piece, Pieces.FLIPPED)
                        && piece != frame.piece
                        && holders.has(table, frame, table.pieces.holder(piece))) {
                    return piece;
                }
            }
            return -1;
        }

        @Override
        public boolean possible(Table table, Frame frame) {
            for (Card card : cards) {
                if (flipped(table, frame, card) >= 0) {
                    return true;
                }
            }
            return false;
        }
    }

    /** Makes the subject, a hero, discard one item or, if allowed and there is none, one treasure token. */
    public record Lose(boolean orToken) implements Op {
        @Override
        public int run(Table table, Frame frame) {
            int hero = frame.subject;
            if (frame.step == 0 && Figures.isHero(hero)) {
                offer(table, hero, Deck.TREASURES);
                if (orToken && table.choice.size() == 0) {
                    offer(table, hero, Deck.TREASURE_TOKENS);
                }
                table.ask(frame, Question.DISCARD, hero);
                table.choice.seat = hero;
                return 1;
            }
            if (frame.chosen() >= 0) {
                Card card = table.box.cards[frame.chosen()];
                table.discard(table.pieces.held(card, hero));
                if (card.gold > 0) {
                    table.journal.gold(hero, -card.gold);
                }
            }
            return DONE;
        }

        private static void offer(Table table, int hero, int deck) {
            for (int piece : table.box.deckPieces[deck]) {
                if (table.pieces.holds(hero, piece)) {
                    table.choice.offerOnce(Code.CARD.of(table.pieces.card(piece).index));
                }
            }
        }
    }

    /** Gives the party a boon, or {@code self} a power or an item, if a copy is to be had. */
    public record Gain(Card card) implements Op {
        @Override
        public int run(Table table, Frame frame) {
            for (int piece = card.first; piece < card.first + card.copies; piece++) {
                if (table.pieces.zone(piece) <= Pieces.DISCARDS) {
                    table.gain(piece, card.kind == CardKind.BOON ? Pieces.NOBODY : table.player(frame));
                    break;
                }
            }
            return DONE;
        }
    }

    /** Lets the subject, a hero, use an at-will power at once, with a bonus. */
    public record Grant(int bonus) implements Op {
        @Override
        public int run(Table table, Frame frame) {
            int hero = frame.subject;
            if (frame.step == 0 && Figures.isHero(hero) && table.figures.stands(hero)) {
                for (int piece : table.box.usable) {
                    Card card = table.pieces.card(piece);
                    if (card.kind == CardKind.AT_WILL && canUse(table, frame, hero, piece)) {
                        table.choice.offerOnce(Code.USE.of(card.index));
                    }
                }
                table.choice.offer(Code.SKIP);
                table.ask(frame, Question.EXTRA_ATTACK, hero);
                table.choice.seat = hero;
                return 1;
            }
            if (frame.chosen() >= 0) {
                use(table, frame, hero, table.box.cards[frame.chosen()]).bonus = bonus;
            }
            return DONE;
        }
    }
}
