package io.dungeonsim.lab;

import io.dungeonsim.game.Game;
import io.dungeonsim.simulation.Arm;
import io.dungeonsim.simulation.Backend;
import io.dungeonsim.simulation.Batch;
import io.dungeonsim.simulation.GameRow;
import io.dungeonsim.simulation.Monitor;
import io.dungeonsim.simulation.Progress;
import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.simulation.Tally;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Runs the batches of one lab question in turn. It reports their progress, and collects warnings, notes and crashes.
 */
final class Experiment {
    /** The most arms in one batch: enough to keep threads busy, and few enough to take little memory. */
    static final int ARMS_AT_ONCE = 64;

    private static final int MOST_CRASHES = 10;
    private static final int MOST_RULE_WARNINGS = 5;
    private static final long NANOS_BETWEEN_REPORTS = 250_000_000;

    private final Lab lab;
    private final Backend backend;
    private final Set<String> ruleWarnings = new LinkedHashSet<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final List<String> warnings = new ArrayList<>();
    private final List<Answer.Crash> crashes = new ArrayList<>();
    private long lastReport = System.nanoTime();
    private final OptionalInt askedSeat;
    private boolean bothSidesChange;
    private int scenarioNotes;
    private long done;
    private boolean partial;

    Experiment(Lab lab) {
        this.lab = lab;
        backend = lab.timedBackend();
        askedSeat = lab.baseline.askedSeat();
    }

    List<Arm> arms(List<? extends TypedVariant<?, ?>> variants) {
        // Adapting a strategy can take minutes, so every variant's rules are checked first.
        List<Supplier<Arm>> checked =
                variants.stream().<Supplier<Arm>>map(this::check).toList();
        return checked.stream().map(Supplier::get).toList();
    }

    // The caller compiled the baseline and has its warnings, so only those that a change brings are added.
    @SuppressWarnings("unchecked") // The adapter is given this game, and returns a strategy for it.
    private <M, V> Supplier<Arm> check(TypedVariant<M, V> variant) {
        Game<M, V, ?> game = variant.within(variant::compile);
        notes.addAll(game.notes());
        variant.within(() -> {
            variant.strategy().requireSeatsOf(game);
            return game;
        });
        bothSidesChange = bothSidesChange || (askedSeat.isPresent() && lab.baseline.changesBothSides(variant));
        for (String warning : game.warnings()) {
            if (ruleWarnings.size() < MOST_RULE_WARNINGS
                    && !lab.baseline.game.warnings().contains(warning)
                    && ruleWarnings.add(warning)) {
                warn(warning);
            }
        }
        variant.within(() -> lab.scenario.note(game))
                .filter(note -> scenarioNotes++ < MOST_RULE_WARNINGS)
                .ifPresent(note -> notes.add(variant.label() + ": " + note));
        variant.within(() -> lab.scenario.warnings(game)).stream()
                .filter(ruleWarnings::add)
                .forEach(this::warn);
        return () -> {
            StrategySpec<M, V> player = (StrategySpec<M, V>) lab.adapter.apply(game, variant.strategy());
            return variant.within(() -> lab.scenario.arm(game, player));
        };
    }

    Scenario scenario() {
        return lab.scenario;
    }

    /** Runs a batch. {@code more} estimates how many games will follow it, for the progress report. */
    Tally run(Batch batch, double more) {
        return run(batch, more, row -> {});
    }

    /** Runs a batch of some variants, and passes each game to the lab's listener. */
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
        Tally tally = backend.run(batch, new Monitor() {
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

    /** Plays one variant, to the lab's precision if it has one. {@code more} similar variants will follow it. */
    Summary simulate(TypedVariant<?, ?> variant, long firstSeed, long games, int more) {
        long before = done;
        Simulation simulation = Simulation.of(check(variant).get())
                .seeds(firstSeed, games)
                .backend(backend)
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

    /** Reports now and then that no game has been played yet, since checking a large grid can take minutes. */
    void reportWaiting(int arms, long usualGames) {
        if (System.nanoTime() - lastReport > NANOS_BETWEEN_REPORTS) {
            lastReport = System.nanoTime();
            lab.progress.accept(new Progress(0, (long) ((double) arms * lab.gamesOr(usualGames))));
        }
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

    /** Returns {@code the win rate}, or whose it is where seats compete. */
    String winRate() {
        return askedSeat.isPresent() ? "seat " + askedSeat.getAsInt() + "'s win rate" : "the win rate";
    }

    Common finish(String headline) {
        askedSeat.ifPresent(seat -> {
            notes.add("Wins, losses and the payoff are seat " + seat + "'s. A draw counts as no win.");
            if (bothSidesChange) {
                notes.add("The change of strategy applies to other seats too. The key seat." + seat
                        + " changes that seat alone.");
            }
        });
        return finishForAllSeats(headline);
    }

    Common finishForAllSeats(String headline) {
        return new Common(headline, partial, List.copyOf(warnings), List.copyOf(notes), List.copyOf(crashes));
    }

    /** What every answer holds. */
    record Common(
            String headline, boolean partial, List<String> warnings, List<String> notes, List<Answer.Crash> crashes) {}

    /** Implements the methods of {@link Answer} from a {@link Common}. */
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

    /** A trial with nothing added. */
    record PlainTrial(Variant variant, Summary summary) implements Trial {}
}
