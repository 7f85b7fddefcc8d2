package io.dungeonsim.simulation;

import io.dungeonsim.statistics.internal.HistogramBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The work of one thread: it claims chunks of seeds, plays each seed in every arm, and hands back their tallies. */
final class ChunkPlayer {
    private static final long CHUNK_NANOS = TimeUnit.MILLISECONDS.toNanos(20);
    private static final int GROWTH = 8;

    final CurrentGame current;
    private final Batch batch;
    private final BatchSpec spec;
    private final ChunkQueue queue;
    private final EventCounter events;
    private final ArmRunner[] runners;
    private final boolean onlyCounts;

    // The chunk in play. These are fields so that another player can finish it.
    private @Nullable Chunk chunk;
    private final Result[] seedResults;

    private record Chunk(Tally tally, List<GameRow> rows, HistogramBuffer metrics) {}

    ChunkPlayer(Batch batch, ChunkQueue queue) {
        this.batch = batch;
        this.queue = queue;
        spec = batch.spec;
        current = new CurrentGame(batch.timeout().isPresent());
        events = new EventCounter(spec);
        runners = new ArmRunner[spec.arms.size()];
        for (int i = 0; i < runners.length; i++) {
            runners[i] = new ArmRunner(
                    i, spec.layouts.get(i), i == 0 ? events::newWorker : spec.arms.get(i)::newWorker, current);
        }
        onlyCounts = runners.length == 1 && !batch.hasRows() && !spec.partUsage && !spec.logs && spec.matchLimit == 0;
        seedResults = Arrays.stream(runners).map(runner -> runner.result).toArray(Result[]::new);
    }

    /** Plays until no seeds are left. The clock sizes the chunks, which changes no result. */
    void playChunks() {
        for (ChunkQueue.Claim claim = queue.claim(1); claim != null; ) {
            long start = System.nanoTime();
            Tally tally = new Tally(spec, claim.firstSeed(), claim.games());
            finish(new Chunk(tally, new ArrayList<>(), new HistogramBuffer(tally.arms[0].metrics)), 0, 0);
            double pace = (double) CHUNK_NANOS / Math.max(1, System.nanoTime() - start);
            claim = queue.claim(Math.max(1, (long) (claim.games() * Math.min(pace, GROWTH))));
        }
    }

    /** Counts the game in which another player was taken over as timed out, and plays the rest of its chunk. */
    void finishChunkOf(ChunkPlayer stuck) {
        Chunk unfinished = Objects.requireNonNull(stuck.chunk);
        int arm = stuck.current.arm();
        System.arraycopy(stuck.seedResults, 0, seedResults, 0, arm);
        runners[arm].timeOutFirstGame();
        finish(unfinished, (int) (stuck.current.seed() - unfinished.tally.firstSeed()), arm);
    }

    /** Makes the game in play end at its next decision. Any thread may call it, once the result is not wanted. */
    void abandonGame() {
        runners[current.arm()].result.abandoned = true;
    }

    /** Closes every arm's worker. Any thread may call it. */
    void close() {
        for (ArmRunner runner : runners) {
            runner.close();
        }
    }

    private void finish(Chunk playing, int fromGame, int fromArm) {
        chunk = playing;
        Tally tally = playing.tally;
        if (onlyCounts) {
            countGames(tally, playing.metrics, fromGame);
        } else {
            for (int i = fromGame; i < tally.games() && !queue.isClosed(); i++) {
                playArms(tally.firstSeed() + i, i == fromGame ? fromArm : 0, tally, playing.rows);
            }
        }
        queue.complete(new ChunkQueue.Played(tally, playing.rows));
    }

    // The fast path of a plain run.
    private void countGames(Tally tally, HistogramBuffer metrics, int fromGame) {
        ArmRunner runner = runners[0];
        ArmCounts counts = tally.arms[0];
        long firstSeed = tally.firstSeed();
        int games = (int) tally.games();
        for (int i = fromGame; i < games && !queue.isClosed(); i++) {
            Result result = runner.play(firstSeed + i);
            if (counts.addEnding(firstSeed + i, result)) {
                metrics.add(result.metrics());
            }
        }
        metrics.flush();
    }

    private void playArms(long seed, int fromArm, Tally tally, List<GameRow> rows) {
        if (fromArm == 0) {
            events.newGame();
        }
        for (int arm = fromArm; arm < runners.length && !queue.isClosed(); arm++) {
            Result result = runners[arm].play(seed);
            tally.arms[arm].add(seed, result);
            if (batch.hasRows()) {
                rows.add(spec.layouts.get(arm).row(arm, seed, result));
            }
            if (spec.logs) {
                tally.logs.add(result.takeLog());
            }
            seedResults[arm] = result;
            if (arm == 0) {
                events.countParts(tally.partUses);
                if (tally.matches.size() < spec.matchLimit && events.matches(result)) {
                    tally.matches.add(spec.layouts.get(0).row(0, seed, result));
                }
            }
            for (int baseline = 0; baseline < Math.min(arm, spec.baselines()); baseline++) {
                tally.pairings[spec.pairIndex(baseline, arm)].add(seed, seedResults[baseline], result);
            }
        }
    }
}
