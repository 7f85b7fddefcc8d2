package io.dungeonsim.ashardalon.internal.effects;

import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.cards.Decks;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.ashardalon.internal.state.Quantity;
import org.jspecify.annotations.Nullable;

/** The effects that reorder a deck. */
public final class DeckEffects {
    private DeckEffects() {}

    /** Turns up the top monster cards, discards those that have none of the tags, and shuffles the rest back on top. */
    public record Filter(long tags, int look) implements Effect {
        @Override
        public int run(Position position, Frame frame) {
            int[] seen = new int[look];
            for (int i = 0; i < look; i++) {
                seen[i] = position.draw(Decks.MONSTERS);
            }
            int kept = 0;
            for (int piece : seen) {
                if (piece >= 0 && (position.pieces.card(piece).tags() & tags) == 0) {
                    position.discard(piece);
                } else if (piece >= 0) {
                    position.pieces.insert(piece, 0, 1);
                    kept++;
                }
            }
            position.pieces.mix(Decks.MONSTERS, 0, kept);
            return DONE;
        }
    }

    /**
     * Shuffles a card into its deck, among {@code among} cards that lie below the top {@code under}, or at the bottom.
     *
     * @param card null for the card whose effect it is
     */
    public record Insert(@Nullable Card card, Quantity under, Quantity among) implements Effect {
        @Override
        public int run(Position position, Frame frame) {
            int piece = card == null ? own(position, frame.piece) : spare(position, card);
            if (piece >= 0) {
                position.pieces.insert(piece, under.value(position, frame), Math.max(1, among.value(position, frame)));
            }
            return DONE;
        }

        private static int own(Position position, int piece) {
            return position.pieces.zone(piece) == Pieces.DRAWN ? piece : -1;
        }

        private static int spare(Position position, Card card) {
            // A tile or chamber card that has been played is out of the game, but cannot come again.
            for (int piece = card.first(); piece < card.first() + card.copies(); piece++) {
                if (position.pieces.zone(piece) == Pieces.OUT && !position.pieces.is(piece, Pieces.FOUND)) {
                    return piece;
                }
            }
            int discarded = position.pieces.find(card, Pieces.DISCARDS);
            return discarded >= 0 ? discarded : position.pieces.find(card, Pieces.DECK);
        }
    }

    /** Moves a deck's bottom card to its top, unseen. */
    public record Cycle(int deck) implements Effect {
        @Override
        public int run(Position position, Frame frame) {
            position.pieces.deck(deck).cycle();
            return DONE;
        }
    }
}
