package io.dungeonsim.simulation;

import com.google.common.io.ByteArrayDataInput;
import com.google.common.io.ByteArrayDataOutput;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.statistics.internal.LineCodec;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How one game of a batch ended. It is immutable, and serializable between processes of one release. */
public final class GameRow implements Serializable {
    private static final long serialVersionUID = 1L;

    /** The arm. */
    private final int arm;
    /** The seed. */
    private final long seed;
    /** The outcome. */
    private final Outcome outcome;
    /** The cause. */
    private final String cause;
    /** The metrics' names, shared by the rows of a batch. */
    private final String[] names;
    /** The metrics' values. */
    private final int[] values;

    GameRow(int arm, long seed, Outcome outcome, String cause, String[] names, int[] values) {
        this.arm = arm;
        this.seed = seed;
        this.outcome = outcome;
        this.cause = cause;
        this.names = names;
        this.values = values;
    }

    /** Returns which of the batch's arms played it, from 0. */
    public int arm() {
        return arm;
    }

    /** Returns the seed. */
    public long seed() {
        return seed;
    }

    /** Returns the outcome. */
    public Outcome outcome() {
        return outcome;
    }

    /** Returns what lost the game, the class of what it threw, or {@value Batch#TIMEOUT}; otherwise the empty text. */
    public String cause() {
        return cause;
    }

    /** Returns the metrics by name, {@code decisions} first. A crashed game has none. */
    public Map<String, Integer> metrics() {
        Map<String, Integer> metrics = new LinkedHashMap<>();
        for (int i = 0; i < values.length; i++) {
            metrics.put(names[i], values[i]);
        }
        return Collections.unmodifiableMap(metrics);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GameRow row
                && arm == row.arm
                && seed == row.seed
                && outcome == row.outcome
                && cause.equals(row.cause)
                && metrics().equals(row.metrics());
    }

    @Override
    public int hashCode() {
        return Long.hashCode(seed);
    }

    @Override
    public String toString() {
        return "seed " + seed + ": " + outcome + (cause.isEmpty() ? " " : " (" + cause + ") ") + metrics();
    }

    void write(ByteArrayDataOutput out) {
        out.writeLong(seed);
        LineCodec.writeText(out, outcome.name());
        LineCodec.writeText(out, cause);
        LineCodec.writeList(out, Arrays.stream(values).boxed().toList(), out::writeInt);
    }

    static GameRow read(ByteArrayDataInput in, List<String> names) {
        return new GameRow(
                0,
                in.readLong(),
                Outcome.valueOf(LineCodec.readText(in)),
                LineCodec.readText(in),
                names.toArray(new String[0]),
                LineCodec.readList(in, ByteArrayDataInput::readInt).stream()
                        .mapToInt(Integer::intValue)
                        .toArray());
    }
}
