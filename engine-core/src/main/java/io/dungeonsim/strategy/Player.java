package io.dungeonsim.strategy;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One instance of a strategy, with the seats that it plays.
 *
 * @param strategy what chooses the moves, mistakes included
 * @param observer the instance, if it follows the game
 * @param resource the instance, if it must be closed
 */
record Player<M, V>(
        List<Integer> seats,
        Strategy<M, V> strategy,
        @Nullable GameObserver<V, Object> observer,
        @Nullable AutoCloseable resource) {
    /** Returns the seat whose events and ending it hears. Seats that share an instance hear the same. */
    int firstSeat() {
        return seats.get(0);
    }
}
