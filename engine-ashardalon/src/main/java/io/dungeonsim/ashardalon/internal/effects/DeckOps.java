package io.dungeonsim.ashardalon.internal.effects;

import io.dungeonsim.ashardalon.internal.content.Card;
import io.dungeonsim.ashardalon.internal.state.Deck;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Table;
import org.jspecify.annotations.Nullable;

/** The effects that reorder a deck. */
public final class DeckOps {
    private DeckOps() {}

    /** Turns up the top monster cards, discards those with none of some tags, and shuffles the rest back on top. */
    public record Filter(long tags, int look) implements Op {
        @Override
        public int run(Table table, Frame frame) {
            int[] seen = new int[look];
            for (int i = 0; i < look; i++) {
                seen[i] = table.draw(Deck.MONSTERS);
            }
            int kept = 0;
            for (int piece : seen) {
                if (piece >= 0 && (table.pieces.card(piece).tags & tags) == 0) {
                    table.discard(piece);
                } else if (piece >= 0) {
                    table.pieces.insert(piece, 0, 1);
                    kept++;
                }
            }
            table.pieces.mix(Deck.MONSTERS, 0, kept);
            return DONE;
        }
    }

    /**
     * Mixes a card into a run of so many, under so many others; deeper than the deck means at its bottom.
     *
     * @param card null for the card whose effect it is
     */
    public record Insert(@Nullable Card card, Quantity under, Quantity among) implements Op {
        @Override
        public int run(Table table, Frame frame) {
            int piece = card == null ? own(table, frame.piece) : spare(table, card);
            if (piece >= 0) {
                table.pieces.insert(piece, under.value(table, frame), Math.max(1, among.value(table, frame)));
            }
            return DONE;
        }

        private static int own(Table table, int piece) {
            return table.pieces.zone(piece) == Pieces.DRAWN ? piece : -1;
        }

        private static int spare(Table table, Card card) {
            // A tile or chamber card that has been played is out of the game, but cannot come again.
            for (int piece = card.first; piece < card.first + card.copies; piece++) {
                if (table.pieces.zone(piece) == Pieces.OUT && !table.pieces.is(piece, Pieces.FOUND)) {
                    return piece;
                }
            }
            int discarded = table.pieces.find(card, Pieces.DISCARDS);
            return discarded >= 0 ? discarded : table.pieces.find(card, Pieces.DECK);
        }
    }

    /** Moves a deck's bottom card to its top, unseen. */
    public record Cycle(int deck) implements Op {
        @Override
        public int run(Table table, Frame frame) {
            table.pieces.deck(deck).cycle();
            return DONE;
        }
    }
}
