package io.dungeonsim.lab;

import io.dungeonsim.statistics.Estimate;
import io.dungeonsim.strategy.StrategySpec;
import java.util.List;

/**
 * The answer of a {@link Tournament}. Each game shares one point between two entrants by their payoffs: a half each if
 * those are equal, and all to one if they differ by the whole range of payoffs seen. So where a game is only won, drawn
 * or lost, it scores 1, a half or 0. An unfinished game is a draw, and a crash is left out.
 */
public interface Standings extends Answer {
    /** Returns the entrants, the highest rating first. */
    List<Entrant> entrants();

    /** Returns the games of each line-up that was played. Their wins are those of the team that its label names first. */
    List<Trial> lineups();

    /** Returns an entrant's name for people. It has the version only if another entrant differs in nothing else. */
    static String name(StrategySpec<?, ?> strategy, List<Entrant> entrants) {
        long alike = entrants.stream()
                .filter(entrant -> entrant.strategy().label().equals(strategy.label()))
                .count();
        return (alike > 1 ? strategy.toString() : strategy.label())
                + (strategy.type().isClairvoyant() ? " (clairvoyant)" : "");
    }

    /**
     * How one strategy did.
     *
     * @param strategy the strategy
     * @param rating its Bradley-Terry rating on the Elo scale, where 400 points mean odds of 10 to 1 and the mean is 0
     * @param results its results against each other entrant, in the order of the standings
     */
    record Entrant(StrategySpec<?, ?> strategy, Estimate rating, List<Result> results) {
        /** Returns the number of its games that did not crash. */
        public long games() {
            return results.stream().mapToLong(Result::games).sum();
        }

        /** Returns its share of the points in all its games. */
        public double score() {
            return results.stream()
                            .mapToDouble(result -> result.score().estimate() * result.games())
                            .sum()
                    / Math.max(1, games());
        }

        /** Returns its mean payoff in all its games. */
        public double payoff() {
            return results.stream()
                            .mapToDouble(result -> result.payoff() * result.games())
                            .sum()
                    / Math.max(1, games());
        }
    }

    /**
     * How one entrant did against another, over all rotations of the seats.
     *
     * @param opponent the other entrant
     * @param wins the games that it won
     * @param draws the games that were drawn or unfinished
     * @param losses the games that it lost
     * @param score its share of the points
     * @param payoff the mean payoff of its seats
     */
    record Result(StrategySpec<?, ?> opponent, long wins, long draws, long losses, Estimate score, double payoff) {
        /** Returns the number of games that did not crash. */
        public long games() {
            return wins + draws + losses;
        }
    }
}
