package io.dungeonsim.explain;

import io.dungeonsim.statistics.Estimate;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/**
 * How long games stay open. It rests on games that the judge plays itself, so that the chances are its own.
 *
 * @param games the games that were followed
 */
public record Tension(List<Course> games) {
    /** The chance is measured at the start of each of this many equal parts of a game. */
    public static final int PARTS = 10;

    private static final double DECIDED_FROM = 0.9;
    private static final double COMEBACK_FROM = 0.25;
    private static final double CLOSE_BELOW = 0.8;

    /**
     * One game.
     *
     * @param seed its seed
     * @param won whether it was won
     * @param chances the chance to win at the start of each of its {@link #PARTS} parts
     */
    public record Course(long seed, boolean won, List<Double> chances) {
        /** Returns the share of the game after which its outcome always had a chance of 90% or more; at most 1. */
        public double decidedAt() {
            int part = PARTS;
            while (part > 0 && chanceOfOutcome(part - 1) >= DECIDED_FROM) {
                part--;
            }
            return (double) part / PARTS;
        }

        /** Returns the least chance to win that was measured. */
        public double lowestChance() {
            return chances.stream().mapToDouble(Double::doubleValue).min().orElse(1);
        }

        /** Returns whether it was won after the chance had been 25% or less, and at most half of what it was at first. */
        public boolean isComeback() {
            return won && lowestChance() <= Math.min(COMEBACK_FROM, chances.get(0) / 2);
        }

        /** Returns whether neither outcome had a chance of 80% as the last part began. */
        public boolean isClose() {
            return Math.max(chanceOfOutcome(PARTS - 1), 1 - chanceOfOutcome(PARTS - 1)) < CLOSE_BELOW;
        }

        private double chanceOfOutcome(int part) {
            return won ? chances.get(part) : 1 - chances.get(part);
        }
    }

    /** Returns the median of {@link Course#decidedAt()}, if any game was followed. */
    public OptionalDouble medianDecidedAt() {
        return games.stream()
                .mapToDouble(Course::decidedAt)
                .sorted()
                .skip(Math.max(0, games.size() - 1) / 2)
                .findFirst();
    }

    /** Returns the share of games that are decided by the start of each part. */
    public List<Estimate> decidedBy() {
        return IntStream.range(0, PARTS)
                .mapToObj(part -> Estimate.ofShare(
                        games.stream()
                                .filter(game -> game.decidedAt() <= (double) part / PARTS)
                                .count(),
                        games.size()))
                .toList();
    }

    /** Returns the share of the won games that were comebacks. */
    public Estimate comebacks() {
        return Estimate.ofShare(
                games.stream().filter(Course::isComeback).count(),
                games.stream().filter(Course::won).count());
    }

    /** Returns the share of games that had a close finish. */
    public Estimate closeFinishes() {
        return Estimate.ofShare(games.stream().filter(Course::isClose).count(), games.size());
    }
}
