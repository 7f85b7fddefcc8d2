package io.dungeonsim.app.playtest;

import io.dungeonsim.explain.GameEnd;
import io.dungeonsim.game.Outcome;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;

/** Where and how the games that were not won ended, for people and for the bot on their seeds. */
record Endings(List<GameEnd> people, List<GameEnd> bot) {
    private static final int MOST_STAGES = 10;

    /** The games that ended while the depth metric was in a range, ends included. */
    record Stage(long from, long to, long lost, long gaveUp, long botLost) {
        String name() {
            return from == to ? Long.toString(from) : from + " to " + to;
        }
    }

    record Cause(String cause, long lost, long botLost) {}

    static long count(List<GameEnd> games, Outcome outcome) {
        return games.stream().filter(end -> end.outcome() == outcome).count();
    }

    List<Stage> stages() {
        IntSummaryStatistics range = Stream.concat(
                        people.stream().filter(end -> !end.isWon()),
                        bot.stream().filter(end -> end.outcome() == Outcome.LOST))
                .mapToInt(GameEnd::stage)
                .summaryStatistics();
        List<Stage> stages = new ArrayList<>();
        long width = ((long) range.getMax() - range.getMin()) / MOST_STAGES + 1;
        for (long from = range.getMin(); from <= range.getMax(); from += width) {
            long to = Math.min(range.getMax(), from + width - 1);
            stages.add(new Stage(
                    from,
                    to,
                    count(within(people, from, to), Outcome.LOST),
                    count(within(people, from, to), Outcome.UNFINISHED),
                    count(within(bot, from, to), Outcome.LOST)));
        }
        return stages;
    }

    /** Returns the causes of loss, starting with the commonest among people. */
    List<Cause> causes() {
        return Stream.concat(people.stream(), bot.stream())
                .filter(end -> end.outcome() == Outcome.LOST)
                .map(GameEnd::cause)
                .distinct()
                .map(cause -> new Cause(cause, lostTo(people, cause), lostTo(bot, cause)))
                .sorted(Comparator.comparingLong((Cause one) -> -one.lost())
                        .thenComparingLong(one -> -one.botLost())
                        .thenComparing(Cause::cause))
                .toList();
    }

    private static List<GameEnd> within(List<GameEnd> games, long from, long to) {
        return games.stream()
                .filter(end -> end.stage() >= from && end.stage() <= to)
                .toList();
    }

    private static long lostTo(List<GameEnd> games, String cause) {
        return count(games.stream().filter(end -> end.cause().equals(cause)).toList(), Outcome.LOST);
    }
}
