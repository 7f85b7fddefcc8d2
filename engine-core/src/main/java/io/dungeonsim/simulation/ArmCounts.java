package io.dungeonsim.simulation;

import com.google.common.io.ByteArrayDataInput;
import com.google.common.io.ByteArrayDataOutput;
import io.dungeonsim.statistics.internal.Histogram;

/** The outcomes, causes and metrics of one arm's games. Games, and other counts, must be added in seed order. */
final class ArmCounts {
    private static final int MOST_CAUSES = 256;
    // Indexed by ending: a won game ranks above an unfinished one, and that above a lost one.
    private static final long[] OUTCOME_RANK = {2L << 32, 0, 1L << 32};

    final long[] endings = new long[4];
    final NameCounts causes = new NameCounts(MOST_CAUSES);
    final NameCounts crashes = new NameCounts(MOST_CAUSES);
    final FirstSeeds crashedSeeds = new FirstSeeds();
    final FirstSeeds unfinishedSeeds = new FirstSeeds();
    final Histogram[] metrics;
    long bestSeed;
    long worstSeed;
    private long bestRank = Long.MIN_VALUE;
    private long worstRank = Long.MAX_VALUE;
    private final int scoreSlot;

    ArmCounts(MetricLayout layout) {
        scoreSlot = layout.scoreSlot();
        metrics = new Histogram[layout.size()];
        for (int slot = 0; slot < metrics.length; slot++) {
            metrics[slot] = new Histogram();
        }
    }

    void add(long seed, Result result) {
        if (addEnding(seed, result)) {
            int[] values = result.metrics();
            for (int slot = 0; slot < values.length; slot++) {
                metrics[slot].add(values[slot]);
            }
        }
    }

    /** Counts all of a game but its metrics, and returns whether it has any. */
    boolean addEnding(long seed, Result result) {
        int ending = result.ending;
        endings[ending]++;
        if (ending == Result.LOST) {
            causes.count(result.cause);
        } else if (ending == Result.UNFINISHED) {
            unfinishedSeeds.add(seed);
        } else if (ending == Result.CRASHED) {
            crashes.count(result.cause);
            crashedSeeds.add(seed);
            return false;
        }
        long rank = OUTCOME_RANK[ending] + result.metrics()[scoreSlot];
        offerBest(rank, seed);
        offerWorst(rank, seed);
        return true;
    }

    void addAll(ArmCounts later) {
        for (int i = 0; i < endings.length; i++) {
            endings[i] += later.endings[i];
        }
        causes.addAll(later.causes);
        crashes.addAll(later.crashes);
        crashedSeeds.addAll(later.crashedSeeds);
        unfinishedSeeds.addAll(later.unfinishedSeeds);
        for (int slot = 0; slot < metrics.length; slot++) {
            metrics[slot].addAll(later.metrics[slot]);
        }
        offerBest(later.bestRank, later.bestSeed);
        offerWorst(later.worstRank, later.worstSeed);
    }

    boolean hasRankedGame() {
        return bestRank != Long.MIN_VALUE;
    }

    void write(ByteArrayDataOutput out) {
        for (long count : endings) {
            out.writeLong(count);
        }
        causes.write(out);
        crashes.write(out);
        crashedSeeds.write(out);
        unfinishedSeeds.write(out);
        for (Histogram metric : metrics) {
            metric.write(out);
        }
        for (long word : new long[] {bestRank, bestSeed, worstRank, worstSeed}) {
            out.writeLong(word);
        }
    }

    void read(ByteArrayDataInput in) {
        for (int i = 0; i < endings.length; i++) {
            endings[i] = in.readLong();
        }
        causes.read(in);
        crashes.read(in);
        crashedSeeds.read(in);
        unfinishedSeeds.read(in);
        for (Histogram metric : metrics) {
            metric.read(in);
        }
        offerBest(in.readLong(), in.readLong());
        offerWorst(in.readLong(), in.readLong());
    }

    private void offerBest(long rank, long seed) {
        if (rank > bestRank) {
            bestRank = rank;
            bestSeed = seed;
        }
    }

    private void offerWorst(long rank, long seed) {
        if (rank < worstRank) {
            worstRank = rank;
            worstSeed = seed;
        }
    }
}
