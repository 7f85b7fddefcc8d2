package io.dungeonsim.spark;

import io.dungeonsim.simulation.GameRow;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One Spark task. It depends on nothing but its seeds, so running it again is harmless. */
record SeedRange(long first, long count) implements Serializable {
    /**
     * What a task sends back.
     *
     * @param refusal a mistake in the user's input that only playing could find, which no retry would mend
     */
    record Played(
            String tally,
            List<GameRow> rows,
            long nanos,
            @Nullable String refusal) implements Serializable {}
}
