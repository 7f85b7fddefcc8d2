package io.dungeonsim.lab;

import io.dungeonsim.simulation.Arm;
import io.dungeonsim.simulation.Batch;
import io.dungeonsim.simulation.GameRow;
import io.dungeonsim.simulation.Monitor;
import io.dungeonsim.simulation.Progress;
import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.simulation.Tally;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** One question being answered: runs its batches in turn, and collects what every answer reports. */
final class Experiment {
    /** Arms share a batch up to this many, which keeps threads busy and memory small. */
    static final int ARMS_AT_ONCE = 64;

    private static final int MOST_CRASHES = 10;

    private final Lab lab;
    private final Set<String> notes = new LinkedHashSet<>();
    private final List<String> warnings = new ArrayList<>();
    private final List<Answer.Crash> crashes = new ArrayList<>();
    private long done;
    private boolean partial;

    Experiment(Lab lab) {
        this.lab = lab;
    }

    List<Arm> arms(List<? extends TypedVariant<?, ?>> variants) {
        return variants.stream().map(variant -> variant.arm(notes)).toList();
    }

    /** Runs a batch, after which about {@code more} games over all arms are still to come. */
    Tally run(Batch batch, double more) {
        return run(batch, more, row -> {});
    }

    /** The same, handing each game of some variants to the lab's listener. */
    Tally runAndList(Batch batch, List<TypedVariant<?, ?>> variants, double more) {
        return run(lab.rows == null ? batch : batch.withRows(), more, row -> list(variants.get(row.arm()), row));
    }

    void list(Variant variant, GameRow row) {
        if (lab.rows != null) {
            lab.rows.accept(variant, row);
        }
    }

    private Tally run(Batch batch, double more, Consumer<GameRow> rows) {
        long before = done;
        int arms = batch.arms().size();
        long total = (long) (before + (double) batch.games() * arms + more);
        Tally tally = lab.backend.run(batch, new Monitor() {
            @Override
            public void progress(Tally soFar) {
                lab.progress.accept(new Progress(before + soFar.games() * arms, total));
            }

            @Override
            public void row(GameRow row) {
                rows.accept(row);
            }

            @Override
            public boolean isCancelled() {
                return lab.cancelled.getAsBoolean();
            }
        });
        done += tally.games() * arms;
        partial |= !batch.isDoneBy(tally);
        return tally;
    }

    /** Plays one variant to the lab's precision if it has one, after which some more like it are to come. */
    Summary simulate(TypedVariant<?, ?> variant, long firstSeed, long games, int more) {
        long before = done;
        Simulation simulation = Simulation.of(variant.arm(notes))
                .seeds(firstSeed, games)
                .backend(lab.backend)
                .cancelWhen(lab.cancelled)
                .onProgress(own -> lab.progress.accept(
                        new Progress(before + own.done(), (long) (before + own.total() * (1.0 + more)))));
        if (lab.rows != null) {
            simulation.onGame(row -> list(variant, row));
        }
        Summary summary = (lab.margin > 0 ? simulation.precision(lab.margin) : simulation).run();
        done += summary.games();
        partial |= summary.isPartial();
        noteCrashes(variant, summary.crashedSeeds());
        return summary;
    }

    Summary summary(TypedVariant<?, ?> variant, Tally tally, int arm) {
        Summary summary = tally.summary(arm, partial);
        noteCrashes(variant, summary.crashedSeeds());
        return summary;
    }

    void noteCrashes(Variant variant, List<Long> seeds) {
        seeds.stream()
                .limit(MOST_CRASHES - crashes.size())
                .forEach(seed -> crashes.add(new Answer.Crash(variant, seed)));
    }

    void warn(String warning) {
        warnings.add(warning);
    }

    /** Returns whether a batch was cut short. */
    boolean isPartial() {
        return partial;
    }

    boolean isCancelled() {
        return lab.cancelled.getAsBoolean() || Thread.currentThread().isInterrupted();
    }

    Common finish(String headline) {
        return new Common(headline, partial, List.copyOf(warnings), List.copyOf(notes), List.copyOf(crashes));
    }

    /** What every answer holds. */
    record Common(
            String headline, boolean partial, List<String> warnings, List<String> notes, List<Answer.Crash> crashes) {}

    /** An answer that takes those parts from its experiment. */
    interface BaseAnswer extends Answer {
        Common common();

        @Override
        default String headline() {
            return common().headline();
        }

        @Override
        default boolean isPartial() {
            return common().partial();
        }

        @Override
        default List<String> warnings() {
            return common().warnings();
        }

        @Override
        default List<String> notes() {
            return common().notes();
        }

        @Override
        default List<Crash> crashes() {
            return common().crashes();
        }
    }

    /** A plain trial. */
    record PlainTrial(Variant variant, Summary summary) implements Trial {}
}
