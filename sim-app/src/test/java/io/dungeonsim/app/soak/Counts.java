package io.dungeonsim.app.soak;

import java.util.Map;
import java.util.TreeMap;

/** How often each thing happened in a run. */
public final class Counts {
    private final Map<String, Long> counts = new TreeMap<>();

    public synchronized void add(String name, long count) {
        counts.merge(name, count, Long::sum);
    }

    synchronized long of(String name) {
        return counts.getOrDefault(name, 0L);
    }

    @Override
    public synchronized String toString() {
        return counts.toString();
    }
}
