package io.dungeonsim.simulation;

import com.google.common.io.ByteArrayDataInput;
import com.google.common.io.ByteArrayDataOutput;
import io.dungeonsim.statistics.internal.LineCodec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Counts names, such as causes, in bounded memory. Past a limit it keeps the names that come first in the alphabet,
 * which is the same set in any order of counting, and lumps the rest together.
 */
final class NameCounts {
    private static final String REST = "(other)";
    private static final int CACHE_SIZE = 64;

    private final int mostNames;
    private final TreeMap<String, Counter> counters = new TreeMap<>();
    private final @Nullable Counter[] cache = new Counter[CACHE_SIZE];
    private long rest;

    private static final class Counter {
        final String name;
        long count;

        Counter(String name) {
            this.name = name;
        }
    }

    NameCounts(int mostNames) {
        this.mostNames = mostNames;
    }

    void count(String name) {
        Counter counter = cache[name.hashCode() & (CACHE_SIZE - 1)];
        if (counter != null && counter.name.equals(name)) {
            counter.count++;
        } else {
            add(name, 1);
        }
    }

    void addAll(NameCounts other) {
        rest += other.rest;
        for (Counter counter : other.counters.values()) {
            add(counter.name, counter.count);
        }
    }

    /** Returns the counts, the greatest first and ties by name. */
    Map<String, Long> toMap() {
        List<Counter> sorted = new ArrayList<>(counters.values());
        sorted.sort((one, other) -> Long.compare(other.count, one.count));
        Map<String, Long> counts = new LinkedHashMap<>();
        for (Counter counter : sorted) {
            counts.put(counter.name, counter.count);
        }
        if (rest > 0) {
            counts.merge(REST, rest, Long::sum);
        }
        return Collections.unmodifiableMap(counts);
    }

    void write(ByteArrayDataOutput out) {
        out.writeLong(rest);
        LineCodec.writeList(out, List.copyOf(counters.values()), counter -> {
            LineCodec.writeText(out, counter.name);
            out.writeLong(counter.count);
        });
    }

    void read(ByteArrayDataInput in) {
        rest += in.readLong();
        for (int left = in.readInt(); left > 0; left--) {
            add(LineCodec.readText(in), in.readLong());
        }
    }

    private void add(String name, long count) {
        Counter counter = counters.get(name);
        if (counter == null) {
            counter = new Counter(name);
            counters.put(name, counter);
        }
        counter.count += count;
        cache[name.hashCode() & (CACHE_SIZE - 1)] = counter;
        if (counters.size() > mostNames) {
            rest += counters.pollLastEntry().getValue().count;
            Arrays.fill(cache, null);
        }
    }
}
