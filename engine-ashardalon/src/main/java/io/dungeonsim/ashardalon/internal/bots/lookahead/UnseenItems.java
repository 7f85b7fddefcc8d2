package io.dungeonsim.ashardalon.internal.bots.lookahead;

import io.dungeonsim.ashardalon.internal.cards.Decks;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Position;

/** Takes newly drawn items out of a position, so that its value does not depend on which ones a sample dealt. */
public final class UnseenItems {
    private UnseenItems() {}

    /** Removes the items in play that were in the deck in an earlier position, and returns how many there were. */
    public static int remove(Position position, Position earlier) {
        if (position.pieces.deck(Decks.TREASURES).size()
                == earlier.pieces.deck(Decks.TREASURES).size()) {
            return 0;
        }
        int count = 0;
        for (int piece : position.rules.deckPieces[Decks.TREASURES]) {
            if (position.pieces.inPlay(piece) && earlier.pieces.zone(piece) == Pieces.DECK) {
                position.pieces.move(piece, Pieces.OUT);
                count++;
            }
        }
        return count;
    }
}
