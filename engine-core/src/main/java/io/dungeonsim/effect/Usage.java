package io.dungeonsim.effect;

import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;

/**
 * All that some effects may do, so that a solver or strategy can tell which of its assumptions still hold.
 *
 * @param verbs the game's verbs that are used, with {@code add} and {@code set}
 * @param reads the numbers, counters and words of selectors that are read
 * @param writes the numbers and counters that {@code add} or {@code set} change
 * @param moments the moments that have a trigger
 * @param asks whether the player may be asked a question
 * @param chance whether anything is left to chance
 */
public record Usage(
        Set<String> verbs, Set<String> reads, Set<String> writes, Set<String> moments, boolean asks, boolean chance) {
    static final Usage NONE = new Usage(Set.of(), Set.of(), Set.of(), Set.of(), false, false);

    /** Copies the sets, in alphabetical order. */
    public Usage {
        verbs = union(verbs, Set.of());
        reads = union(reads, Set.of());
        writes = union(writes, Set.of());
        moments = union(moments, Set.of());
    }

    /** Returns all that these effects or some others may do. */
    public Usage and(Usage other) {
        return new Usage(
                union(verbs, other.verbs),
                union(reads, other.reads),
                union(writes, other.writes),
                union(moments, other.moments),
                asks || other.asks,
                chance || other.chance);
    }

    private static Set<String> union(Set<String> some, Set<String> others) {
        Set<String> all = new TreeSet<>(some);
        all.addAll(others);
        return Collections.unmodifiableSet(all);
    }
}
