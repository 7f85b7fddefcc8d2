package io.dungeonsim.statistics.internal;

import io.dungeonsim.input.BadInputException;

/** The game counts at which a run checks its precision: every 100 games, and later after each further tenth. */
public final class StoppingSchedule {
    private static final long BLOCK = 100;

    private StoppingSchedule() {}

    public static double checkMargin(double margin) {
        if (!(margin >= 0.00001 && margin <= 0.5)) {
            throw new BadInputException("the precision must be from 0.001% to 50%");
        }
        return margin;
    }

    /** Returns how many seeds there are from one on, or as many as a long can count. */
    public static long seedsFrom(long firstSeed) {
        return firstSeed <= 1 ? Long.MAX_VALUE : Long.MAX_VALUE - firstSeed + 1;
    }

    /** Returns how many games to play before the next look, after some of at most {@code most}. */
    public static long nextBlock(long played, long most) {
        return Math.min(most - played, Math.max(BLOCK, played / (10 * BLOCK) * BLOCK));
    }

    /** Guesses how many games it takes to shrink a margin, reached after some games, to a wanted one. */
    public static long gamesToShrink(double margin, double wanted, long played, long most) {
        double ratio = margin / wanted;
        long next = played + nextBlock(played, most);
        return Math.max(next, Math.min(most, (long) (played * ratio * ratio)));
    }
}
