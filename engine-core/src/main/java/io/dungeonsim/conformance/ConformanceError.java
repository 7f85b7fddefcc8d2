package io.dungeonsim.conformance;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game broke the contract. It is an {@link AssertionError}, so every test framework reports it as a failure. */
public final class ConformanceError extends AssertionError {
    private static final long serialVersionUID = 1L;

    /** What was broken. */
    private final Guarantee guarantee;

    /** The seed of the game. */
    private final long seed;

    /** The moves up to the fault. */
    private final String[] moves;

    ConformanceError(Guarantee guarantee, long seed, List<String> moves, String problem, @Nullable Throwable cause) {
        super(guarantee + ": seed " + seed + ", " + where(moves) + ": " + problem, cause);
        this.guarantee = guarantee;
        this.seed = seed;
        this.moves = moves.toArray(String[]::new);
    }

    private ConformanceError(ConformanceError fault, String message) {
        super(message, fault.getCause());
        guarantee = fault.guarantee;
        seed = fault.seed;
        moves = fault.moves;
    }

    /** Returns this fault for a game with several seats that are not declared to compete, which may be the real fault. */
    ConformanceError withSharedSeats() {
        return new ConformanceError(
                this, getMessage() + ". This may be no fault if each seat has secrets. " + Conformance.SHARED_SEATS);
    }

    /** Returns what was broken. */
    public Guarantee guarantee() {
        return guarantee;
    }

    /** Returns the seed of the game that showed the fault. */
    public long seed() {
        return seed;
    }

    /** Returns the moves that lead from that seed to the fault. */
    public List<String> moves() {
        return List.of(moves);
    }

    private static String where(List<String> moves) {
        return moves.isEmpty() ? "before move 1" : "move " + moves.size() + " '" + moves.get(moves.size() - 1) + "'";
    }
}
