package io.dungeonsim.explain;

import io.dungeonsim.strategy.StrategySpec;
import java.util.List;
import java.util.function.UnaryOperator;

/** Changes the strategies of a line-up. */
final class Seating {
    private Seating() {}

    /** Returns a line-up with a change to the strategy in each of some seats. No seats stands for them all. */
    static <M, V> StrategySpec<M, V> changed(
            StrategySpec<M, V> lineup, List<Integer> seats, UnaryOperator<StrategySpec<M, V>> change) {
        StrategySpec<M, V> changed = seats.isEmpty() ? change.apply(lineup) : lineup;
        for (int seat : seats.isEmpty() ? lineup.seated().keySet() : seats) {
            changed = changed.withSeat(seat, change.apply(lineup.inSeat(seat)));
        }
        return changed;
    }
}
