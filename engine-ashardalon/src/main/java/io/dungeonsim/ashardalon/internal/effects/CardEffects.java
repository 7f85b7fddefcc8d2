package io.dungeonsim.ashardalon.internal.effects;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.cards.Decks;
import io.dungeonsim.ashardalon.internal.state.Abilities;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.FigureTest;
import io.dungeonsim.ashardalon.internal.state.Figures;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.ashardalon.internal.state.Quantity;
import java.util.List;

/** The effects that use, flip, restore, gain and lose cards. */
public final class CardEffects {
    private CardEffects() {}

    static void spend(Position position, int piece, Card.After after) {
        if (after == Card.After.FLIP) {
            position.flip(piece, false);
        } else if (after == Card.After.DISCARD) {
            position.discard(piece);
        }
    }

    /** Returns whether a hero could use a piece now, if there were an action to spare. */
    public static boolean canUse(Position position, Frame frame, int hero, int piece) {
        boolean shared = position.abilities(position.pieces.card(piece)).users() != null
                || position.pieces.holder(piece) == Pieces.NOBODY;
        return (shared ? position.pieces.inPlay(piece) : position.pieces.holds(hero, piece))
                && !position.pieces.is(piece, Pieces.FLIPPED)
                && suits(position, frame, hero, piece);
    }

    /** Returns whether a hero meets the conditions of a face-up piece that the hero holds or shares. */
    public static boolean suits(Position position, Frame frame, int hero, int piece) {
        Abilities abilities = position.abilities(position.pieces.card(piece));
        FigureTest users = abilities.users();
        Quantity requires = abilities.requires();
        int ownPiece = frame.piece;
        int self = frame.self;
        frame.piece = piece;
        frame.self = users == null ? hero : position.owner(piece);
        boolean usable = users == null || users.has(position, frame, hero);
        frame.self = hero;
        usable = usable
                && (requires == null ? abilities.action().possible(position, frame) : position.holds(requires, frame));
        frame.piece = ownPiece;
        frame.self = self;
        return usable;
    }

    /** Uses the first copy of a card that a hero can, and returns the frame of its effect. */
    public static Frame use(Position position, Frame frame, int hero, Card card) {
        int piece = card.first();
        while (piece < card.first() + card.copies() - 1 && !canUse(position, frame, hero, piece)) {
            piece++;
        }
        position.events.used(piece, hero);
        spend(position, piece, card.use().after());
        return position.callAs(position.abilities(card).action(), frame, piece, hero);
    }

    /** What an effect does to its own card. */
    public enum OwnCard implements Effect {
        FLIP,
        DISCARD,
        /** It leaves the game. */
        REMOVE;

        @Override
        public int run(Position position, Frame frame) {
            int zone = position.pieces.zone(frame.piece);
            Card card = position.pieces.card(frame.piece);
            if (card.isFigure() || card.kind() == CardKind.ADVENTURE || (zone != Pieces.PLAY && zone != Pieces.DRAWN)) {
                return DONE;
            }
            spend(position, frame.piece, this == FLIP ? Card.After.FLIP : Card.After.DISCARD);
            if (this == REMOVE) {
                position.pieces.move(frame.piece, Pieces.OUT);
            }
            return DONE;
        }
    }

    /** Turns one of the {@code cards} face up, if one of the {@code holders} has it flipped. A card never restores itself. */
    public record Restore(List<Card> cards, Selector holders) implements Effect {
        @Override
        public int run(Position position, Frame frame) {
            if (frame.step == 0) {
                for (Card card : cards) {
                    if (flipped(position, frame, card) >= 0) {
                        position.choice.offer(MoveCode.CARD.of(card.index()));
                    }
                }
                position.ask(frame, Question.RESTORE, -1);
                return 1;
            }
            if (frame.chosen() >= 0) {
                position.flip(flipped(position, frame, position.rules.cards[frame.chosen()]), true);
            }
            return DONE;
        }

        private int flipped(Position position, Frame frame, Card card) {
            for (int piece = card.first(); piece < card.first() + card.copies(); piece++) {
                if (position.pieces.is(piece, Pieces.FLIPPED)
                        && piece != frame.piece
                        && holders.has(position, frame, position.pieces.holder(piece))) {
                    return piece;
                }
            }
            return -1;
        }

        @Override
        public boolean possible(Position position, Frame frame) {
            for (Card card : cards) {
                if (flipped(position, frame, card) >= 0) {
                    return true;
                }
            }
            return false;
        }
    }

    /** Makes the subject, a hero, discard one item or, if allowed and there is none, one treasure token. */
    public record Lose(boolean orToken) implements Effect {
        @Override
        public int run(Position position, Frame frame) {
            int hero = frame.subject;
            if (frame.step == 0 && Figures.isHero(hero)) {
                offer(position, hero, Decks.TREASURES);
                if (orToken && position.choice.size() == 0) {
                    offer(position, hero, Decks.TREASURE_TOKENS);
                }
                position.askHero(frame, Question.DISCARD, hero);
                return 1;
            }
            if (frame.chosen() >= 0) {
                Card card = position.rules.cards[frame.chosen()];
                position.discard(position.pieces.held(card, hero));
            }
            return DONE;
        }

        private static void offer(Position position, int hero, int deck) {
            for (int piece : position.rules.deckPieces[deck]) {
                if (position.pieces.holds(hero, piece)) {
                    position.choice.offerOnce(
                            MoveCode.CARD.of(position.pieces.card(piece).index()));
                }
            }
        }
    }

    /** Gives the party a boon, or {@code self} a power or an item, if a copy is available. */
    public record Gain(Card card) implements Effect {
        @Override
        public int run(Position position, Frame frame) {
            for (int piece = card.first(); piece < card.first() + card.copies(); piece++) {
                if (position.pieces.zone(piece) <= Pieces.DISCARDS) {
                    position.gain(piece, card.kind() == CardKind.BOON ? Pieces.NOBODY : position.player(frame));
                    break;
                }
            }
            return DONE;
        }
    }

    /** Lets the subject, a hero, use an at-will power at once, with a bonus. */
    public record Grant(int bonus) implements Effect {
        @Override
        public int run(Position position, Frame frame) {
            int hero = frame.subject;
            if (frame.step == 0 && Figures.isHero(hero) && position.figures.stands(hero)) {
                for (int piece : position.rules.usable) {
                    Card card = position.pieces.card(piece);
                    if (card.kind() == CardKind.AT_WILL && canUse(position, frame, hero, piece)) {
                        position.choice.offerOnce(MoveCode.USE.of(card.index()));
                    }
                }
                position.choice.offer(MoveCode.SKIP);
                position.askHero(frame, Question.EXTRA_ATTACK, hero);
                return 1;
            }
            if (frame.chosen() >= 0) {
                use(position, frame, hero, position.rules.cards[frame.chosen()]).bonus = bonus;
            }
            return DONE;
        }
    }
}
