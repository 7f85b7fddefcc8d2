package io.dungeonsim.simulation;

import com.google.common.io.ByteArrayDataInput;
import com.google.common.io.ByteArrayDataOutput;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.statistics.Difference;
import io.dungeonsim.statistics.Estimate;
import io.dungeonsim.statistics.internal.Moments;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How an arm's games compare with the baseline's, seed by seed. It is immutable. */
public final class Pairing {
    private static final int ENDINGS = 4;

    private final MetricLayout layout;
    private final int[] baselineSlots;
    private final long[] table = new long[ENDINGS * ENDINGS];
    private final FirstSeeds gained = new FirstSeeds();
    private final FirstSeeds lost = new FirstSeeds();
    private final Moments[] differences;

    Pairing(MetricLayout baseline, MetricLayout layout) {
        this.layout = layout;
        baselineSlots = layout.slotsIn(baseline);
        differences = new Moments[layout.size()];
        for (int slot = 0; slot < differences.length; slot++) {
            differences[slot] = new Moments();
        }
    }

    /** Returns the number of seeds on which the baseline had one outcome and the arm another, or the same. */
    public long count(Outcome baseline, Outcome arm) {
        boolean ended = baseline != Outcome.IN_PROGRESS && arm != Outcome.IN_PROGRESS;
        return ended ? table[baseline.ordinal() * ENDINGS + arm.ordinal()] : 0;
    }

    /** Returns the number of seeds that the arm won and the baseline did not. */
    public long gained() {
        return count(Outcome.LOST, Outcome.WON)
                + count(Outcome.UNFINISHED, Outcome.WON)
                + count(Outcome.CRASHED, Outcome.WON);
    }

    /** Returns the number of seeds that the baseline won and the arm did not. */
    public long lost() {
        return count(Outcome.WON, Outcome.LOST)
                + count(Outcome.WON, Outcome.UNFINISHED)
                + count(Outcome.WON, Outcome.CRASHED);
    }

    /** Returns the first ten seeds that the arm won and the baseline did not. */
    public List<Long> gainedSeeds() {
        return gained.toList();
    }

    /** Returns the first ten seeds that the baseline won and the arm did not. */
    public List<Long> lostSeeds() {
        return lost.toList();
    }

    /**
     * Returns the mean difference in each metric that both have, over the seeds on which neither crashed, with Student's
     * paired interval and test. They are not corrected for the number of arms or metrics.
     */
    public Map<String, Difference> metrics() {
        Map<String, Difference> metrics = new LinkedHashMap<>();
        for (String name : layout.names()) {
            int slot = layout.slot(name);
            if (baselineSlots[slot] >= 0) {
                Estimate mean = differences[slot].meanEstimate();
                metrics.put(
                        name,
                        new Difference(mean.estimate(), mean.low(), mean.high(), differences[slot].pOfZeroMean()));
            }
        }
        return Collections.unmodifiableMap(metrics);
    }

    void add(long seed, Result baseline, Result arm) {
        table[baseline.ending * ENDINGS + arm.ending]++;
        if ((baseline.ending == Result.WON) != (arm.ending == Result.WON)) {
            (arm.ending == Result.WON ? gained : lost).add(seed);
        }
        if (baseline.ending != Result.CRASHED && arm.ending != Result.CRASHED) {
            for (int slot = 0; slot < differences.length; slot++) {
                if (baselineSlots[slot] >= 0) {
                    differences[slot].add((long) arm.metrics()[slot] - baseline.metrics()[baselineSlots[slot]]);
                }
            }
        }
    }

    void addAll(Pairing later) {
        for (int i = 0; i < table.length; i++) {
            table[i] += later.table[i];
        }
        gained.addAll(later.gained);
        lost.addAll(later.lost);
        for (int slot = 0; slot < differences.length; slot++) {
            differences[slot].addAll(later.differences[slot]);
        }
    }

    void write(ByteArrayDataOutput out) {
        for (long count : table) {
            out.writeLong(count);
        }
        gained.write(out);
        lost.write(out);
        for (Moments difference : differences) {
            difference.write(out);
        }
    }

    void read(ByteArrayDataInput in) {
        for (int i = 0; i < table.length; i++) {
            table[i] = in.readLong();
        }
        gained.read(in);
        lost.read(in);
        for (Moments difference : differences) {
            difference.read(in);
        }
    }
}
