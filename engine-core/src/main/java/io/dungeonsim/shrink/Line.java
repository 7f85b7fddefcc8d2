package io.dungeonsim.shrink;

import io.dungeonsim.game.Redraw;
import java.util.List;

/** A game that shows the fault at its last move. */
record Line(long seed, List<Redraw> redraws, List<Move> moves) {
    /** A move as the state codes it, and as a replay file writes it. */
    record Move(int code, String text) {}

    int length() {
        return moves.size();
    }

    List<String> texts() {
        return moves.stream().map(Move::text).toList();
    }
}
