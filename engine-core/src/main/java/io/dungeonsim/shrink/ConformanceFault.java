package io.dungeonsim.shrink;

import io.dungeonsim.conformance.Conformance;
import io.dungeonsim.conformance.ConformanceError;
import io.dungeonsim.conformance.Guarantee;
import io.dungeonsim.game.Game;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** A break of one of the conformance kit's guarantees. */
final class ConformanceFault<M, V, E> implements Fault<M, V, E> {
    private static final int COST_OF_CHECKING = 100;

    private final Conformance<M, V, E> check;
    private final Guarantee guarantee;

    ConformanceFault(Game<M, V, E> game, Guarantee guarantee) {
        check = Conformance.of(game);
        this.guarantee = guarantee;
    }

    static Optional<ConformanceError> firstError(Conformance<?, ?, ?> check, long seed, List<String> moves) {
        try {
            check.verifyMoves(seed, moves);
            return Optional.empty();
        } catch (ConformanceError error) {
            return Optional.of(error);
        }
    }

    @Override
    public Fault<M, V, E> under(Game<M, V, E> game) {
        return new ConformanceFault<>(game, guarantee);
    }

    @Override
    public String describe() {
        return "a break of the guarantee " + guarantee;
    }

    @Override
    public int costOfMove() {
        return COST_OF_CHECKING;
    }

    @Override
    public boolean needsWholeGames() {
        return true;
    }

    @Override
    public OptionalInt firstShownIn(long seed, List<String> moves) {
        OptionalInt length = errorAfter(seed, moves);
        // The checks draw random numbers, so the moves up to the error may not show it alone.
        boolean holdsWhenCut = length.isPresent()
                && (length.getAsInt() == moves.size()
                        || errorAfter(seed, moves.subList(0, length.getAsInt())).isPresent());
        return length.isPresent() && !holdsWhenCut ? OptionalInt.of(moves.size()) : length;
    }

    private OptionalInt errorAfter(long seed, List<String> moves) {
        return firstError(check, seed, moves)
                .filter(error -> error.guarantee() == guarantee)
                .map(error -> OptionalInt.of(error.moves().size()))
                .orElse(OptionalInt.empty());
    }
}
