package io.dungeonsim.explain;

import io.dungeonsim.game.Outcome;
import io.dungeonsim.simulation.Arm;
import io.dungeonsim.simulation.Backend;
import io.dungeonsim.simulation.Batch;
import io.dungeonsim.simulation.GameLog;
import io.dungeonsim.simulation.GameRow;
import io.dungeonsim.simulation.Monitor;
import io.dungeonsim.simulation.Progress;
import io.dungeonsim.simulation.Tally;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Runs the batches of one question, reports their progress and counts their crashed playouts. */
final class Batches {
    private static final int OUTCOMES_IN_A_BATCH = 200_000;

    private final Backend backend;
    private final Consumer<? super Progress> progress;
    private final BooleanSupplier cancelled;
    private final long expected;
    private final Map<String, Long> crashes = new TreeMap<>();
    private long done;
    private boolean partial;

    /** Takes the games of a batch, by seed and then by arm. */
    @FunctionalInterface
    interface LogReader {
        void read(int arm, long seed, GameLog log);
    }

    Batches(Backend backend, Consumer<? super Progress> progress, BooleanSupplier cancelled, long expected) {
        this.backend = backend;
        this.progress = progress;
        this.cancelled = cancelled;
        this.expected = expected;
    }

    /** Returns whether a batch was cut short. Every later batch is then empty. */
    boolean isPartial() {
        return partial;
    }

    /** Returns how many playouts each class of exception, or the time limit, has crashed. */
    Map<String, Long> crashes() {
        return Collections.unmodifiableMap(new TreeMap<>(crashes));
    }

    void countCrashes(Map<String, Long> more) {
        more.forEach((cause, count) -> crashes.merge(cause, count, Long::sum));
    }

    /** Plays every arm on the same seeds. */
    Wins wins(List<? extends Arm> arms, long firstSeed, int samples) {
        List<BitSet> won = arms.stream().map(arm -> new BitSet()).toList();
        Batch batch = Batch.of(List.copyOf(arms), firstSeed, samples);
        Tally tally = runWithLogs(batch, OUTCOMES_IN_A_BATCH / arms.size(), row -> {}, (arm, seed, log) -> {
            if (log.outcome() == Outcome.WON) {
                won.get(arm).set((int) (seed - firstSeed));
            }
        });
        for (int arm = 0; arm < arms.size(); arm++) {
            countCrashes(tally.summary(arm, partial).crashes());
        }
        return new Wins(won, (int) tally.games());
    }

    /** Plays a batch some seeds at a time, so that few logs are held at once, and hands over each game in order. */
    Tally runWithLogs(Batch whole, int seedsAtATime, Consumer<GameRow> rows, LogReader reader) {
        Batch batch = whole.withLogs();
        Tally total = Tally.empty(batch);
        while (!partial && !batch.isDoneBy(total)) {
            long seeds = Math.min(Math.max(1, seedsAtATime), batch.games() - total.games());
            Batch part = batch.withSeeds(batch.firstSeed() + total.games(), seeds);
            total = total.merge(run(part, rows, reader).withoutLogs());
        }
        return total;
    }

    Tally run(Batch batch) {
        return run(batch, row -> {}, (arm, seed, log) -> {});
    }

    private Tally run(Batch batch, Consumer<GameRow> rows, LogReader reader) {
        if (partial) {
            return Tally.empty(batch);
        }
        int arms = batch.arms().size();
        var monitor = new Monitor() {
            private int logsRead;

            // Logs are read as they come, while the workers play on.
            @Override
            public void progress(Tally soFar) {
                for (List<GameLog> logs = soFar.logs(); logsRead < logs.size(); logsRead++) {
                    reader.read(logsRead % arms, batch.firstSeed() + logsRead / arms, logs.get(logsRead));
                }
                long played = done + soFar.games() * arms;
                progress.accept(new Progress(played, Math.max(expected, done + batch.games() * arms)));
            }

            @Override
            public void row(GameRow row) {
                rows.accept(row);
            }

            @Override
            public boolean isCancelled() {
                return cancelled.getAsBoolean();
            }
        };
        Tally tally = backend.run(batch, monitor);
        monitor.progress(tally);
        done += tally.games() * arms;
        partial = !batch.isDoneBy(tally);
        return tally;
    }
}
