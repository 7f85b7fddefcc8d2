package io.dungeonsim.cli.lab;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.render.Table;
import io.dungeonsim.app.render.html.LabContext;
import io.dungeonsim.cli.batch.BatchOptions;
import io.dungeonsim.cli.batch.Crashes;
import io.dungeonsim.cli.batch.ExpectOption;
import io.dungeonsim.cli.batch.GamesCsvOption;
import io.dungeonsim.cli.batch.PrecisionOption;
import io.dungeonsim.cli.option.FormatOption;
import io.dungeonsim.cli.option.GameOptions;
import io.dungeonsim.cli.option.StrategyOptions;
import io.dungeonsim.cli.option.Subcommand;
import io.dungeonsim.cli.session.ExitCode;
import io.dungeonsim.lab.Answer;
import io.dungeonsim.lab.Expectation;
import io.dungeonsim.lab.Lab;
import io.dungeonsim.lab.Trial;
import io.dungeonsim.lab.Variant;
import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.simulation.Summary;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import picocli.CommandLine.Mixin;

/** What the lab's commands share: the baseline, the batches, the formats, and how an answer ends the command. */
abstract class LabCommand<A extends Answer> extends Subcommand {
    // The help lists the options that put the question ahead of the shared ones, whose order is -1.
    static final int FIRST = -3;
    static final int SECOND = -2;

    @Mixin
    private GameOptions game = new GameOptions();

    @Mixin
    private StrategyOptions strategy = new StrategyOptions();

    @Mixin
    private BatchOptions batch = new BatchOptions();

    @Mixin
    private FormatOption format = new FormatOption();

    @Mixin
    private GamesCsvOption gamesCsv = new GamesCsvOption();

    private List<Expectation> expectations = List.of();

    /** Puts the question to the lab and runs it. */
    abstract A ask(Lab lab, Arms arms);

    abstract void printText(Arms arms, A answer);

    /** Adds the command's own fields to its document, and prints it. */
    abstract void printJson(Json json, Arms arms, A answer);

    abstract Sheet sheet(Arms arms, A answer);

    /** Writes any files, after the answer is printed. */
    abstract void finish(Arms arms, A answer);

    /** Returns the runs that the answer shows, each of which must meet the expectations. */
    abstract List<? extends Trial> trials(A answer);

    /** Returns whether the rows of {@code --games-csv} come from several arms, and so must name theirs. */
    boolean listsSeveralArms() {
        return true;
    }

    @Override
    protected final int run() {
        Arms arms = new Arms(strategy.applyTo(game.load(this)));
        Lab lab = arms.lab().firstSeed(batch.seed());
        batch.games().ifPresent(games -> lab.seeds(batch.seed(), games));
        A answer;
        try (LateBatches batches = new LateBatches(() -> batch.open(this, gamesCsv))) {
            lab.backend(batches)
                    .onProgress(batches::showProgress)
                    .cancelWhen(session().interrupt()::isRequested);
            if (gamesCsv.file().isPresent()) {
                lab.onGame(batches.rows(arms.base(), listsSeveralArms()));
            }
            answer = ask(lab, arms);
        }
        print(arms, answer);
        answer.warnings().forEach(warning -> session().warn(Table.printable(warning)));
        saveCrashes(arms, answer);
        finish(arms, answer);
        return meetsExpectations(answer) && answer.crashes().isEmpty() ? ExitCode.DONE : ExitCode.FAILED;
    }

    final void expect(List<Expectation> wanted) {
        expectations = wanted;
    }

    static Lab withPrecision(Lab lab, PrecisionOption precision) {
        precision.margin().ifPresent(lab::precision);
        return lab;
    }

    /** Prints the game, the baseline, the seeds and the notes, and then the answer in words. */
    final void printHeading(Arms arms, A answer, String seeds) {
        Setup<?, ?, ?> base = arms.base();
        String player = variesStrategy(answer) ? "" : Setup.describe(base.strategy()) + " · ";
        out().println(Table.printable(base.type().title() + " · " + player + seeds));
        String rules = base.ruleOptions();
        out().println("Rules: " + (rules.isEmpty() ? "the defaults" : Table.printable(rules)));
        answer.notes().forEach(note -> out().println("Note: " + Table.printable(note)));
        if (answer.isPartial()) {
            out().println("PARTIAL RESULT: interrupted.");
        }
        out().println();
    }

    final LabContext context(Arms arms) {
        return new LabContext(typedLine(), arms.base(), arms::of);
    }

    /** Returns whether no arm need be the baseline's strategy, so that the heading should not name it. */
    boolean variesStrategy(A answer) {
        return false;
    }

    private void print(Arms arms, A answer) {
        switch (format.get()) {
            case TEXT -> printText(arms, answer);
            case JSON -> {
                Json json = Json.document()
                        .put("game", arms.base().type().id())
                        .put("headline", answer.headline())
                        .put("partial", answer.isPartial())
                        .put("warnings", answer.warnings())
                        .put("notes", answer.notes());
                printJson(json, arms, answer);
            }
            case CSV -> {
                sheet(arms, answer).print(out());
                answer.notes().forEach(note -> session().error("note: " + note));
            }
        }
    }

    private boolean meetsExpectations(A answer) {
        boolean met = true;
        for (Trial trial : trials(answer)) {
            String arm = Table.printable(trial.variant().label()) + ": ";
            met &= ExpectOption.judge(expectations, trial.summary(), arm, session())
                    .isEmpty();
        }
        return met;
    }

    // A search shows no summary of the games in which it met a crash, so each of those is played again alone.
    private void saveCrashes(Arms arms, A answer) {
        Crashes crashes = batch.crashes(this);
        Set<Variant> reported = new HashSet<>();
        for (Answer.Crash crash : answer.crashes()) {
            Optional<? extends Trial> shown = trials(answer).stream()
                    .filter(trial -> trial.variant().equals(crash.variant()))
                    .filter(trial -> trial.summary().crashedSeeds().contains(crash.seed()))
                    .findFirst();
            if (shown.isEmpty() || reported.add(crash.variant())) {
                session().error(Table.printable("in " + crash.variant().label() + ":"));
                Setup<?, ?, ?> setup = arms.of(crash.variant());
                crashes.save(setup, shown.map(Trial::summary).orElseGet(() -> alone(setup, crash.seed())));
            }
        }
    }

    private static <M, V, E> Summary alone(Setup<M, V, E> setup, long seed) {
        return Simulation.of(setup.game(), setup.strategy()).seeds(seed, 1).run();
    }
}
