package io.dungeonsim.simulation;

import com.google.common.io.ByteArrayDataOutput;
import com.google.common.io.ByteStreams;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.statistics.Distribution;
import io.dungeonsim.statistics.Estimate;
import io.dungeonsim.statistics.internal.ZeroRuns;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Supplier;

/** The statistics of the games of an unbroken run of seeds. It is immutable, and the same on any number of threads. */
public final class Summary {
    private final MetricLayout layout;
    private final ArmCounts counts;
    private final long firstSeed;
    private final long games;
    private final boolean partial;

    Summary(MetricLayout layout, ArmCounts counts, long firstSeed, long games, boolean partial) {
        this.layout = layout;
        this.counts = counts;
        this.firstSeed = firstSeed;
        this.games = games;
        this.partial = partial;
    }

    /** Returns the first seed. Game {@code i}, from 0, had the seed {@code firstSeed() + i}. */
    public long firstSeed() {
        return firstSeed;
    }

    /** Returns the number of games, of every outcome. It is 0 where a run was cancelled before any had ended. */
    public long games() {
        return games;
    }

    /** Returns whether the run was cancelled before its end. */
    public boolean isPartial() {
        return partial;
    }

    /** Returns how many games had an outcome. */
    public long count(Outcome outcome) {
        return switch (outcome) {
            case WON -> counts.endings[Result.WON];
            case LOST -> counts.endings[Result.LOST];
            case UNFINISHED -> counts.endings[Result.UNFINISHED];
            case CRASHED -> counts.endings[Result.CRASHED];
            case IN_PROGRESS -> 0;
        };
    }

    /** Returns the share of all games that were won, with its Wilson interval. */
    public Estimate winRate() {
        return Estimate.ofShare(count(Outcome.WON), games);
    }

    /** Returns how many games each cause lost, the commonest first. */
    public Map<String, Long> causes() {
        return counts.causes.toMap();
    }

    /** Returns how many games each class of exception, or {@value Batch#TIMEOUT}, crashed, the commonest first. */
    public Map<String, Long> crashes() {
        return counts.crashes.toMap();
    }

    /** Returns each metric by name, {@code decisions} first, over the games that did not crash. */
    public Map<String, Distribution> metrics() {
        Map<String, Distribution> metrics = new LinkedHashMap<>();
        for (String name : layout.names()) {
            metrics.put(name, metric(name));
        }
        return Collections.unmodifiableMap(metrics);
    }

    /**
     * Returns one of the {@link #metrics()}.
     *
     * @throws io.dungeonsim.input.BadInputException if there is none of that name
     */
    public Distribution metric(String name) {
        return counts.metrics[layout.slot(name)];
    }

    /** Returns the first seed with the best outcome and, within it, the highest score; none if all games crashed. */
    public OptionalLong bestSeed() {
        return counts.hasRankedGame() ? OptionalLong.of(counts.bestSeed) : OptionalLong.empty();
    }

    /** Returns the first seed with the worst outcome, crashes aside, and the lowest score. */
    public OptionalLong worstSeed() {
        return counts.hasRankedGame() ? OptionalLong.of(counts.worstSeed) : OptionalLong.empty();
    }

    /** Returns the seeds of the first ten games that crashed. */
    public List<Long> crashedSeeds() {
        return counts.crashedSeeds.toList();
    }

    /** Returns the seeds of the first ten games that were unfinished. */
    public List<Long> unfinishedSeeds() {
        return counts.unfinishedSeeds.toList();
    }

    /** Returns a source of copies of this summary that takes little memory, for keeping very many. */
    public Supplier<Summary> packed() {
        ByteArrayDataOutput out = ByteStreams.newDataOutput();
        counts.write(out);
        return unpacker(layout, ZeroRuns.pack(out.toByteArray()), firstSeed, games, partial);
    }

    // Static, so that the supplier does not hold on to the summary.
    private static Supplier<Summary> unpacker(
            MetricLayout layout, byte[] packed, long firstSeed, long games, boolean partial) {
        return () -> {
            ArmCounts counts = new ArmCounts(layout);
            counts.read(ByteStreams.newDataInput(ZeroRuns.unpack(packed)));
            return new Summary(layout, counts, firstSeed, games, partial);
        };
    }

    /** Returns the win rate in one line. */
    @Override
    public String toString() {
        Estimate rate = winRate();
        return String.format(
                Locale.ROOT,
                "won %d of %d games: %.2f%% (95%% interval %.2f%% to %.2f%%)%s",
                count(Outcome.WON),
                games,
                100 * rate.estimate(),
                100 * rate.low(),
                100 * rate.high(),
                partial ? ", partial" : "");
    }
}
