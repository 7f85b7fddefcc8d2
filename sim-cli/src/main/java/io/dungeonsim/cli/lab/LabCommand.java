package io.dungeonsim.cli.lab;

import io.dungeonsim.cli.batch.BatchOptions;
import io.dungeonsim.cli.batch.Crashes;
import io.dungeonsim.cli.batch.GamesCsvOption;
import io.dungeonsim.cli.html.LabContext;
import io.dungeonsim.cli.option.FormatOption;
import io.dungeonsim.cli.option.GameOptions;
import io.dungeonsim.cli.option.Setup;
import io.dungeonsim.cli.option.StrategyOptions;
import io.dungeonsim.cli.option.Subcommand;
import io.dungeonsim.cli.output.Json;
import io.dungeonsim.cli.output.Table;
import io.dungeonsim.cli.session.ExitCode;
import io.dungeonsim.lab.Answer;
import io.dungeonsim.lab.Lab;
import io.dungeonsim.simulation.Simulation;
import picocli.CommandLine.Mixin;

/** What the lab's commands share: the baseline, the batches, the formats, and how an answer ends the command. */
abstract class LabCommand<A extends Answer> extends Subcommand {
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

    /** Puts the question to the lab and runs it. */
    abstract A ask(Lab lab, Arms arms);

    abstract void printText(Arms arms, A answer);

    /** Adds the command's own fields to its document. */
    abstract void describe(Json json, Arms arms, A answer);

    abstract Sheet sheet(Arms arms, A answer);

    /** Writes any files and checks any expectations, after the answer is printed. Returns whether all is well. */
    abstract boolean finish(Arms arms, A answer);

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
        int code = saveCrashes(arms, answer);
        return finish(arms, answer) ? code : ExitCode.FAILED;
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
        return new LabContext(this, arms.base(), arms::of);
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
                describe(json, arms, answer);
                json.print(out());
            }
            case CSV -> {
                sheet(arms, answer).print(out());
                answer.notes().forEach(note -> session().error("note: " + note));
            }
        }
    }

    private int saveCrashes(Arms arms, A answer) {
        Crashes crashes = batch.crashes(this);
        for (Answer.Crash crash : answer.crashes()) {
            session()
                    .error(Table.printable(
                            "a game crashed in " + crash.variant().label()));
            save(crashes, arms.of(crash.variant()), crash.seed());
        }
        return answer.crashes().isEmpty() ? ExitCode.DONE : ExitCode.FAILED;
    }

    private static <M, V, E> void save(Crashes crashes, Setup<M, V, E> setup, long seed) {
        crashes.save(
                setup,
                Simulation.of(setup.game(), setup.strategy()).seeds(seed, 1).run());
    }
}
