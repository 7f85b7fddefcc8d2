package io.dungeonsim.lab;

import io.dungeonsim.game.Outcome;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.statistics.Estimate;
import java.util.List;

/** Finds and words the reasons to doubt a result, such as games that were neither won nor lost. */
final class ResultWarnings {
    private ResultWarnings() {}

    static long unresolved(Summary summary) {
        return summary.count(Outcome.UNFINISHED) + summary.count(Outcome.CRASHED);
    }

    /** Returns whether unfinished or crashed games could move a win rate out of its interval, or bias a mean. */
    static boolean couldMove(Measure measure, Summary summary) {
        Estimate rate = summary.winRate();
        long unresolved = unresolved(summary);
        return unresolved > 0
                && (!measure.isWinRate() || rate.estimate() + (double) unresolved / summary.games() > rate.high());
    }

    static String tooFewGames(String mean) {
        return "the interval may be too narrow for the " + mean
                + ": there are too few games to have seen its rare values";
    }

    static String shortOfPrecision(double margin, long games) {
        return "a precision of " + NumberText.percent(margin) + " was not reached within "
                + NumberText.count(games, "game");
    }

    /** Returns a phrase such as {@code 3 unfinished games and 1 crashed game}. */
    static String unresolvedGames(List<Summary> summaries) {
        long unfinished = 0;
        long crashed = 0;
        for (Summary summary : summaries) {
            unfinished += summary.count(Outcome.UNFINISHED);
            crashed += summary.count(Outcome.CRASHED);
        }
        String first = NumberText.count(unfinished, "unfinished game");
        String second = NumberText.count(crashed, "crashed game");
        return crashed == 0 ? first : unfinished == 0 ? second : first + " and " + second;
    }
}
