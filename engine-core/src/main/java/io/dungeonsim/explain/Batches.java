package io.dungeonsim.explain;

import io.dungeonsim.game.Outcome;
import io.dungeonsim.simulation.Arm;
import io.dungeonsim.simulation.Backend;
import io.dungeonsim.simulation.Batch;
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

/** Runs the batches of one question, and keeps their progress and their crashed playouts. */
final class Batches {
    private final Backend backend;
    private final Consumer<? super Progress> progress;
    private final BooleanSupplier cancelled;
    private final long expected;
    private final Map<String, Long> crashes = new TreeMap<>();
    private long done;
    private boolean partial;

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
        Tally tally = run(Batch.of(List.copyOf(arms), firstSeed, samples).withRows(), row -> {
            if (row.outcome() == Outcome.WON) {
                won.get(row.arm()).set((int) (row.seed() - firstSeed));
            } else if (row.outcome() == Outcome.CRASHED) {
                crashes.merge(row.cause(), 1L, Long::sum);
            }
        });
        return new Wins(won, (int) tally.games());
    }

    Tally run(Batch batch, Consumer<GameRow> rows) {
        if (partial) {
            return Tally.empty(batch);
        }
        int arms = batch.arms().size();
        Tally tally = backend.run(batch, new Monitor() {
            @Override
            public void progress(Tally soFar) {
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
        });
        done += tally.games() * arms;
        partial = !batch.isDoneBy(tally);
        return tally;
    }
}
