package io.dungeonsim.simulation;

import com.google.common.hash.Hashing;
import com.google.common.io.ByteArrayDataInput;
import com.google.common.io.ByteArrayDataOutput;
import io.dungeonsim.statistics.internal.Wire;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Function;

/** All that a batch asks but for its seeds, so that the parts of a batch share it. */
final class Question {
    final List<Arm> arms;
    final List<Layout> layouts;
    final boolean paired;
    final boolean partUsage;
    final List<Condition> conditions;
    /** How many matches to find, or 0 where this is no search. */
    final int matchLimit;

    // Worked out on demand, since a plain run never needs it.
    private volatile String fingerprint = "";

    Question(List<Arm> arms, boolean paired, boolean partUsage, List<Condition> conditions, int matchLimit) {
        if (arms.isEmpty()) {
            throw new IllegalArgumentException("a batch needs an arm");
        }
        if (partUsage && !(arms.get(0) instanceof GameArm)) {
            throw new IllegalArgumentException("only a game has parts");
        }
        this.arms = List.copyOf(arms);
        this.paired = paired;
        this.partUsage = partUsage;
        this.conditions = List.copyOf(conditions);
        this.matchLimit = matchLimit;
        layouts = arms.stream().map(Layout::new).toList();
    }

    String fingerprint() {
        if (fingerprint.isEmpty()) {
            fingerprint = Hashing.sha256()
                    .hashString(Wire.encode("question", this::write), StandardCharsets.UTF_8)
                    .toString()
                    .substring(0, 32);
        }
        return fingerprint;
    }

    @SuppressWarnings("ReferenceEquality")
    boolean isSameAs(Question other) {
        return this == other || fingerprint().equals(other.fingerprint());
    }

    void write(ByteArrayDataOutput out) {
        Wire.writeList(out, arms, arm -> Wire.writeText(out, arm.definition()));
        // A release that adds a metric must not take an older tally for its own.
        Wire.writeList(out, layouts, layout -> Wire.writeText(out, String.join(" ", layout.names())));
        out.writeBoolean(paired);
        out.writeBoolean(partUsage);
        Wire.writeList(out, conditions, condition -> Wire.writeText(out, condition.text()));
        out.writeInt(matchLimit);
    }

    static Question read(ByteArrayDataInput in, Function<String, Arm> rebuild) {
        List<Arm> arms = Wire.readList(in, Wire::readText).stream().map(rebuild).toList();
        // The rebuilt arms name their own metrics; if those differ, so does the fingerprint of their tallies.
        Wire.readList(in, Wire::readText);
        return new Question(
                arms,
                in.readBoolean(),
                in.readBoolean(),
                Wire.readList(in, data -> Condition.parse(Wire.readText(data), arms.get(0))),
                in.readInt());
    }
}
