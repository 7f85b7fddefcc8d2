package io.dungeonsim.simulation;

import com.google.common.hash.Hashing;
import com.google.common.io.ByteArrayDataInput;
import com.google.common.io.ByteArrayDataOutput;
import io.dungeonsim.statistics.internal.LineCodec;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Function;

/** The arms of a batch and what is counted of them. Batches that differ only in their seeds share one. */
final class BatchSpec {
    // It shares a byte with the code of the pairs, so that stored fingerprints stay valid.
    private static final int LOGS_BIT = 4;

    final List<Arm> arms;
    final List<MetricLayout> layouts;
    final Pairs pairs;
    final boolean partUsage;
    final boolean logs;
    final List<Condition> conditions;
    /** How many matches to find, or 0 where this is no search. */
    final int matchLimit;

    // Worked out on demand, since a plain run never needs it.
    private volatile String fingerprint = "";

    BatchSpec(
            List<Arm> arms, Pairs pairs, boolean partUsage, boolean logs, List<Condition> conditions, int matchLimit) {
        if (arms.isEmpty()) {
            throw new IllegalArgumentException("a batch needs an arm");
        }
        if (partUsage && !(arms.get(0) instanceof EventArm)) {
            throw new IllegalArgumentException("only a game has parts");
        }
        this.arms = List.copyOf(arms);
        this.pairs = pairs;
        this.partUsage = partUsage;
        this.logs = logs;
        this.conditions = List.copyOf(conditions);
        this.matchLimit = matchLimit;
        layouts = arms.stream().map(MetricLayout::new).toList();
    }

    /** Which arms are compared seed by seed. Stored fingerprints hold the codes. */
    enum Pairs {
        NONE(0),
        WITH_FIRST(1),
        ALL(2);

        private final int code;

        Pairs(int code) {
            this.code = code;
        }

        static Pairs ofCode(int code) {
            return code == NONE.code ? NONE : code == WITH_FIRST.code ? WITH_FIRST : ALL;
        }
    }

    /** Returns how many of the first arms have every later arm compared with them. */
    int baselines() {
        return pairs == Pairs.ALL ? arms.size() - 1 : pairs == Pairs.WITH_FIRST ? 1 : 0;
    }

    /** Returns the place of a pair among a tally's pairings, which are ordered by baseline and then by arm. */
    int pairIndex(int baseline, int arm) {
        return baseline * (2 * arms.size() - baseline - 1) / 2 + arm - baseline - 1;
    }

    String fingerprint() {
        if (fingerprint.isEmpty()) {
            fingerprint = Hashing.sha256()
                    .hashString(LineCodec.encode("question", this::write), StandardCharsets.UTF_8)
                    .toString()
                    .substring(0, 32);
        }
        return fingerprint;
    }

    @SuppressWarnings("ReferenceEquality")
    boolean isSameAs(BatchSpec other) {
        return this == other || fingerprint().equals(other.fingerprint());
    }

    void write(ByteArrayDataOutput out) {
        LineCodec.writeList(out, arms, arm -> LineCodec.writeText(out, arm.definition()));
        // A release that adds a metric must not take an older tally for its own.
        LineCodec.writeList(out, layouts, layout -> LineCodec.writeText(out, String.join(" ", layout.names())));
        out.writeByte(pairs.code | (logs ? LOGS_BIT : 0));
        out.writeBoolean(partUsage);
        LineCodec.writeList(out, conditions, condition -> LineCodec.writeText(out, condition.text()));
        out.writeInt(matchLimit);
    }

    static BatchSpec read(ByteArrayDataInput in, Function<String, Arm> rebuild) {
        List<Arm> arms = LineCodec.readList(in, LineCodec::readText).stream()
                .map(rebuild)
                .toList();
        // The rebuilt arms name their own metrics; if those differ, so does the fingerprint of their tallies.
        LineCodec.readList(in, LineCodec::readText);
        int code = in.readByte();
        return new BatchSpec(
                arms,
                Pairs.ofCode(code & ~LOGS_BIT),
                in.readBoolean(),
                (code & LOGS_BIT) != 0,
                LineCodec.readList(in, data -> Condition.parse(LineCodec.readText(data), arms.get(0))),
                in.readInt());
    }
}
