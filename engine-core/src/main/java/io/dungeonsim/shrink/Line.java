package io.dungeonsim.shrink;

import java.util.List;

/** A game that shows the fault at its last move. */
record Line(long seed, List<Move> moves) {
    /** A move as the state codes it, and as a replay file writes it. */
    record Move(int code, String text) {}

    int length() {
        return moves.size();
    }

    List<String> texts() {
        return moves.stream().map(Move::text).toList();
    }
}
