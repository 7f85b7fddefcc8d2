package io.dungeonsim.cli.command;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.render.Csv;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.render.Table;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.cli.option.FormatOption;
import io.dungeonsim.cli.option.GameOptions;
import io.dungeonsim.cli.option.Subcommand;
import io.dungeonsim.cli.session.ExitCode;
import io.dungeonsim.conformance.Conformance;
import io.dungeonsim.conformance.ConformanceError;
import io.dungeonsim.conformance.Guarantee;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code dungeonsim check}. */
@Command(
        name = "check",
        description = "Verify that a game repeats, copies, saves and hides what it should.",
        footer = {
            "  dungeonsim check dungeoncards --preset expanded",
            "  dungeonsim check delve --plugin delve.jar --games 1000"
        })
public final class CheckCommand extends Subcommand {
    private static final int MOST_GAMES = 1_000_000;

    @Mixin
    private GameOptions game = new GameOptions();

    @Option(names = "--strategy", paramLabel = "NAME", description = "Who plays. Default: random and greedy in turn.")
    private @Nullable String strategy;

    @Option(names = "--seed", paramLabel = "N", description = "The first seed. Default: 1.")
    private long seed = 1;

    @Option(names = "--games", paramLabel = "N", description = "How many games. Default: enough for 4,000 moves.")
    private long games;

    @Mixin
    private FormatOption format = new FormatOption();

    @Override
    protected int run() {
        return run(game.load(this));
    }

    private <M, V, E> int run(Setup<M, V, E> setup) {
        Conformance<M, V, E> check = Conformance.of(setup.game());
        check = given("--games")
                ? check.seeds(seed, (int) within("--games", games, 1, MOST_GAMES))
                : check.firstSeed(seed);
        if (strategy != null) {
            check = check.strategy(setup.parseStrategy(strategy));
        }
        try {
            printPass(setup, check.verify());
            return ExitCode.DONE;
        } catch (ConformanceError fault) {
            printFault(setup, fault);
            return ExitCode.FAILED;
        }
    }

    private void printPass(Setup<?, ?, ?> setup, Conformance.Coverage coverage) {
        switch (format.get()) {
            case TEXT -> {
                out().print(setup.type().title() + " passes, over " + Figures.count(coverage.games(), "game") + " and "
                        + Figures.count(coverage.decisions(), "move") + ":\n");
                for (Guarantee guarantee : Guarantee.values()) {
                    out().print("  ok  " + guarantee.description() + "\n");
                }
            }
            case JSON ->
                document(setup, true)
                        .put("games", coverage.games())
                        .put("decisions", coverage.decisions())
                        .put(
                                "guarantees",
                                Arrays.stream(Guarantee.values())
                                        .map(Guarantee::toString)
                                        .toList())
                        .print(out());
            case CSV -> printCsv(setup.type().id(), true, coverage.games(), coverage.decisions(), "", "", "");
        }
    }

    private void printFault(Setup<?, ?, ?> setup, ConformanceError fault) {
        String message = String.valueOf(fault.getMessage());
        String replay = setup.command(
                "replay", "--seed", Long.toString(fault.seed()), "--moves", String.join("; ", fault.moves()));
        switch (format.get()) {
            case TEXT ->
                out().print(setup.type().title() + " fails the check that "
                        + fault.guarantee().description() + ".\n\n  " + Table.printable(message)
                        + "\n\nReplay up to the fault\n  " + replay + "\n");
            case JSON ->
                document(setup, false)
                        .put("guarantee", fault.guarantee().toString())
                        .put("seed", Long.toString(fault.seed()))
                        .put("moves", fault.moves())
                        .put("message", message)
                        .put("replay", replay)
                        .print(out());
            case CSV -> printCsv(setup.type().id(), false, "", "", fault.guarantee(), fault.seed(), message);
        }
    }

    private static Json document(Setup<?, ?, ?> setup, boolean passed) {
        return Json.document().put("game", setup.type().id()).put("passed", passed);
    }

    private void printCsv(Object... cells) {
        out().print(Csv.row("game", "passed", "games", "decisions", "guarantee", "seed", "message") + Csv.row(cells));
    }
}
