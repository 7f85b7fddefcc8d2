package io.dungeonsim.app.environment;

import io.dungeonsim.game.Outcome;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** What one step shows of every game, laid out as the binary answer in docs/protocols.md. */
public final class Frame {
    private static final List<Outcome> OUTCOMES =
            List.of(Outcome.IN_PROGRESS, Outcome.WON, Outcome.LOST, Outcome.UNFINISHED);
    private static final List<String> FLAGS = List.of("terminated", "truncated", "illegal");

    private final int count;
    private final int width;
    private final int actions;
    private final ByteBuffer bytes;
    private final FloatBuffer observations;
    private final int rewardsAt;
    private final int outcomesAt;
    private final int masksAt;
    private final float[] values;
    private final byte[] mask;

    Frame(int count, Spaces<?, ?> spaces) {
        this.count = count;
        width = spaces.observationSize();
        actions = spaces.actionCount();
        int observationsAt = count * Long.BYTES;
        rewardsAt = observationsAt + count * width * Float.BYTES;
        outcomesAt = rewardsAt + count * Float.BYTES;
        masksAt = outcomesAt + count * (1 + FLAGS.size());
        bytes = ByteBuffer.allocate(masksAt + count * actions).order(ByteOrder.LITTLE_ENDIAN);
        observations = bytes.position(observationsAt).asFloatBuffer();
        values = new float[width];
        mask = new byte[actions];
    }

    static long bytesPerGame(Spaces<?, ?> spaces) {
        return Long.BYTES + (spaces.observationSize() + 1L) * Float.BYTES + 1 + FLAGS.size() + spaces.actionCount();
    }

    void put(int index, Episode<?, ?> episode) {
        episode.observe(values, mask);
        bytes.putLong(index * Long.BYTES, episode.seed());
        observations.put(index * width, values);
        bytes.putFloat(rewardsAt + index * Float.BYTES, episode.reward());
        bytes.put(outcomesAt + index, (byte) OUTCOMES.indexOf(episode.outcome()));
        boolean terminated = episode.isTerminated();
        bytes.put(flagAt(0, index), (byte) (terminated ? 1 : 0));
        bytes.put(flagAt(1, index), (byte) (episode.hasEnded() && !terminated ? 1 : 0));
        bytes.put(flagAt(2, index), (byte) (episode.wasRefused() ? 1 : 0));
        bytes.put(masksAt + index * actions, mask);
    }

    /** Returns the bytes themselves, which the next step overwrites. */
    @SuppressWarnings("ByteBufferBackingArray") // It is allocated here, whole.
    public byte[] bytes() {
        return bytes.array();
    }

    /** Returns the same as lists, for a host that reads only JSON. */
    public Map<String, List<?>> columns() {
        Map<String, List<?>> columns = new LinkedHashMap<>();
        columns.put("seeds", list(count, game -> Long.toString(bytes.getLong(game * Long.BYTES))));
        columns.put("observations", list(count, game -> list(width, i -> observations.get(game * width + i))));
        columns.put("rewards", list(count, game -> bytes.getFloat(rewardsAt + game * Float.BYTES)));
        columns.put("outcomes", list(count, game -> OUTCOMES.get(bytes.get(outcomesAt + game))));
        for (String flag : FLAGS) {
            columns.put(flag, list(count, game -> bytes.get(flagAt(FLAGS.indexOf(flag), game)) != 0));
        }
        columns.put("masks", list(count, game -> list(actions, i -> bytes.get(masksAt + game * actions + i))));
        return columns;
    }

    private int flagAt(int flag, int index) {
        return outcomesAt + (1 + flag) * count + index;
    }

    private static <T> List<T> list(int size, IntFunction<T> item) {
        return IntStream.range(0, size).mapToObj(item).toList();
    }
}
