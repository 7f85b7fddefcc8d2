package io.dungeonsim.app.listing;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.render.Csv;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.conformance.Conformance;
import io.dungeonsim.conformance.ConformanceError;
import io.dungeonsim.conformance.Guarantee;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.input.TerminalText;
import io.dungeonsim.shrink.Shrinker;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalInt;

/** Whether a game passes the conformance checks, and if not, the first fault. */
public sealed interface CheckResult extends Listing {
    /** Checks a game. Without a number of games or a strategy, {@link Conformance} chooses them. */
    static <M, V, E> CheckResult check(Setup<M, V, E> setup, long seed, OptionalInt games, Optional<String> strategy) {
        Conformance<M, V, E> check = Conformance.of(setup.game());
        check = games.isPresent() ? check.seeds(seed, games.getAsInt()) : check.firstSeed(seed);
        if (strategy.isPresent()) {
            check = check.strategy(setup.parseStrategy(strategy.get()));
        }
        try {
            Conformance.Coverage coverage = check.verify();
            return new Passed(setup.type(), coverage, Seating.of(setup.game(), coverage));
        } catch (ConformanceError fault) {
            String moves = String.join("; ", fault.moves());
            return new Failed(
                    setup.type(),
                    fault,
                    setup.command("replay", "--seed", Long.toString(fault.seed()), "--moves", moves),
                    shrinkCommand(setup, fault, moves));
        }
    }

    // A fault that shows only over many games cannot be shrunk.
    private static Optional<String> shrinkCommand(Setup<?, ?, ?> setup, ConformanceError fault, String moves) {
        boolean showsAlone = !fault.moves().isEmpty()
                && Shrinker.of(setup.game(), fault.seed(), fault.moves())
                        .failingConformance()
                        .showsFault();
        String seed = Long.toString(fault.seed());
        return showsAlone
                ? Optional.of(
                        setup.command("shrink", "--check", "--save", "shrunk.json", "--seed", seed, "--moves", moves))
                : Optional.empty();
    }

    private static String csv(Object... cells) {
        return Csv.row("game", "passed", "games", "decisions", "guarantee", "seed", "message") + Csv.row(cells);
    }

    /** How the seats of a game that passed relate to each other. */
    enum Seating {
        SOLO,
        COMPETING,
        /** Several seats share an outcome, and the game says how many there are. */
        PARTY,
        /** Several seats share an outcome, though the game says that it has fewer. */
        UNDECLARED;

        static Seating of(Game<?, ?, ?> game, Conformance.Coverage coverage) {
            if (game.seatsCompete()) {
                return COMPETING;
            }
            return coverage.seats() == 1 ? SOLO : coverage.seats() > game.seatCount() ? UNDECLARED : PARTY;
        }
    }

    record Passed(GameType<?, ?, ?> game, Conformance.Coverage coverage, Seating seating) implements CheckResult {
        @Override
        public void printText(PrintWriter out) {
            out.print(TerminalText.line(game.title()) + " passes, over " + Figures.count(coverage.games(), "game")
                    + " and " + Figures.count(coverage.decisions(), "move") + ":\n");
            for (Guarantee guarantee : Guarantee.values()) {
                out.print("  ok  " + guarantee.description() + "\n");
            }
            if (seating == Seating.COMPETING) {
                out.print("Views, samples and events were checked for each seat.\n");
            } else if (seating == Seating.UNDECLARED) {
                out.print("\n" + Conformance.SHARED_SEATS + "\n");
            }
        }

        @Override
        public void printJson(PrintWriter out) {
            Json.document()
                    .put("game", game.id())
                    .put("passed", true)
                    .put("games", coverage.games())
                    .put("decisions", coverage.decisions())
                    .put(
                            "guarantees",
                            Arrays.stream(Guarantee.values())
                                    .map(Guarantee::toString)
                                    .toList())
                    .print(out);
        }

        @Override
        public void printCsv(PrintWriter out) {
            out.print(csv(game.id(), true, coverage.games(), coverage.decisions(), "", "", ""));
        }
    }

    record Failed(GameType<?, ?, ?> game, ConformanceError fault, String replayCommand, Optional<String> shrinkCommand)
            implements CheckResult {
        @Override
        public void printText(PrintWriter out) {
            out.print(TerminalText.line(game.title()) + " fails the check that "
                    + fault.guarantee().description() + ".\n\n  " + TerminalText.line(message())
                    + "\n\nReplay up to the fault\n  " + replayCommand + "\n");
            shrinkCommand.ifPresent(
                    command -> out.print("\nFind a shorter game with the same fault\n  " + command + "\n"));
        }

        @Override
        public void printJson(PrintWriter out) {
            Json.document()
                    .put("game", game.id())
                    .put("passed", false)
                    .put("guarantee", fault.guarantee().toString())
                    .put("seed", Long.toString(fault.seed()))
                    .put("moves", fault.moves())
                    .put("message", message())
                    .put("replay", replayCommand)
                    .put("shrink", shrinkCommand)
                    .print(out);
        }

        @Override
        public void printCsv(PrintWriter out) {
            out.print(csv(game.id(), false, "", "", fault.guarantee(), fault.seed(), message()));
        }

        private String message() {
            return String.valueOf(fault.getMessage());
        }
    }
}
