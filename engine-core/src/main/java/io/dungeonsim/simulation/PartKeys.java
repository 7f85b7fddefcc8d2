package io.dungeonsim.simulation;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The keys under which a tally counts parts. A use is counted under the part's id, and a draw under the id with a
 * prefix. Both share one table, so that tallies keep the layout of release 0.1.0, which counted no draws.
 */
final class PartKeys {
    private static final String DRAWN = "\0drawn ";

    /** Counts the games in which draws were counted. */
    static final String DRAWS_COUNTED = DRAWN;

    /** Counts the games that reported a draw. */
    static final String DRAW_REPORTED = DRAWN + "\0";

    private PartKeys() {}

    static String drawn(String id) {
        return DRAWN + id;
    }

    static Map<String, Long> uses(NameCounts table) {
        Map<String, Long> uses = new LinkedHashMap<>(table.toMap());
        uses.keySet().removeIf(key -> key.startsWith(DRAWN));
        return Collections.unmodifiableMap(uses);
    }

    static Map<String, Long> draws(NameCounts table, long games) {
        Map<String, Long> counts = table.toMap();
        Map<String, Long> draws = new LinkedHashMap<>();
        if (counts.getOrDefault(DRAWS_COUNTED, 0L) == games && counts.containsKey(DRAW_REPORTED)) {
            counts.forEach((key, count) -> {
                if (key.startsWith(DRAWN) && !key.equals(DRAWS_COUNTED) && !key.equals(DRAW_REPORTED)) {
                    draws.put(key.substring(DRAWN.length()), count);
                }
            });
        }
        return Collections.unmodifiableMap(draws);
    }
}
