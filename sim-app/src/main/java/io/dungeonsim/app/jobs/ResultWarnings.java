package io.dungeonsim.app.jobs;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.catalog.Shell;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.lab.Trial;
import io.dungeonsim.learning.UnfamiliarRules;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.strategy.StrategySpec;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Words the warnings about a result: the bot has not learnt the rules, or the win rates are too extreme to compare. */
public final class ResultWarnings {
    private static final int MOST_ARMS_CHECKED = 8;
    private static final int MOST_ARMS_NAMED = 3;
    private static final double EXTREME = 0.05;

    private ResultWarnings() {}

    /** Returns a warning, with the command to run, if the bot has not learnt these rules. */
    public static Optional<String> unfamiliarRules(Setup<?, ?, ?> setup) {
        return unfamiliarRules(setup, "these rules", "train one");
    }

    /** The same for a saved game. It names no command, since no options give that game's rules. */
    public static <M, V> Optional<String> unfamiliarRules(Game<M, V, ?> game, StrategySpec<M, V> strategy) {
        return UnfamiliarRules.find(game, strategy)
                .map(reason -> strategy.type().name() + " may play this file's rules badly, since " + reason);
    }

    /** Checks after a run. Checking may play a few games, so it is left out if games crashed or the run was stopped. */
    static Optional<String> unfamiliarRules(Setup<?, ?, ?> setup, Summary summary) {
        return isSound(summary) ? unfamiliarRules(setup) : Optional.empty();
    }

    /** Checks a few arms, evenly spread from the first to the last. */
    static List<String> unfamiliarRules(List<? extends Trial> trials, Variants variants, String advice) {
        int count = Math.min(MOST_ARMS_CHECKED, trials.size());
        return IntStream.range(0, count)
                .mapToObj(i -> trials.get((int) ((trials.size() - 1L) * i / Math.max(1, count - 1))))
                .filter(trial -> isSound(trial.summary()))
                .map(trial -> unfamiliarRules(
                        variants.setup(trial.variant()),
                        "the arm '" + trial.variant().label() + "'",
                        advice))
                .flatMap(Optional::stream)
                .limit(MOST_ARMS_NAMED)
                .toList();
    }

    /** Returns a warning if the win rates of some runs all lie near 0%, or all near 100%. */
    static Optional<String> extremeWinRates(List<? extends Trial> trials, Variants variants, boolean trained) {
        if (trials.size() < 2 || trials.stream().anyMatch(trial -> !isSound(trial.summary()))) {
            return Optional.empty();
        }
        boolean low = trials.stream().allMatch(trial -> winRate(trial) <= EXTREME);
        boolean high = trials.stream().allMatch(trial -> winRate(trial) >= 1 - EXTREME);
        if (!low && !high) {
            return Optional.empty();
        }
        Trial first = trials.get(0);
        String advice = high
                ? "use harder rules, or a less careful player such as one with mistakes=10%"
                : trained
                        ? "use easier rules, or more --effort"
                        : "use easier rules, or train a better bot: " + trainCommand(variants.setup(first.variant()));
        return Optional.of(
                "win rates this near " + (high ? "100%" : "0%") + " (" + Figures.percent(winRate(first)) + " for '"
                        + first.variant().label() + "') can show little of a change; look at the metrics, " + advice);
    }

    private static <M, V> Optional<String> unfamiliarRules(Setup<M, V, ?> setup, String what, String advice) {
        return UnfamiliarRules.find(setup.game(), setup.strategy())
                .map(reason -> setup.strategy().type().name() + " may play " + what + " badly, since " + reason + "; "
                        + advice + ": " + trainCommand(setup));
    }

    private static String trainCommand(Setup<?, ?, ?> setup) {
        String name = setup.strategy().type().name();
        // The command must not replace the bot that is being played.
        String out = name.endsWith("my.bot") ? "retrained.bot" : "my.bot";
        return setup.catalog().bots().containsKey(name)
                ? setup.command("train", "--strategy", Shell.path(Path.of(name)), "--out", out)
                : setup.command("train", "--out", out);
    }

    private static boolean isSound(Summary summary) {
        return summary.games() > 0 && !summary.isPartial() && summary.count(Outcome.CRASHED) == 0;
    }

    private static double winRate(Trial trial) {
        return trial.summary().winRate().estimate();
    }
}
