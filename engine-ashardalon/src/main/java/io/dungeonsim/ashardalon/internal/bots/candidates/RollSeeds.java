package io.dungeonsim.ashardalon.internal.bots.candidates;

import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.state.Dice;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.chance.Rng;

/** Finds seeds that give a chosen first roll, so that a few trials can cover the die evenly. */
public final class RollSeeds {

    /** The seed at index i rolls i + 1 first. The second rolls also show each face once. */
    private static final long[] EVEN = even();

    private RollSeeds() {}

    private static long[] even() {
        long[] seeds = new long[Dice.FACES];
        long firsts = 0;
        long seconds = 0;
        for (long seed = 0; firsts != Bits.below(Dice.FACES); seed++) {
            int first = Dice.faceOf(seed, 0) - 1;
            int second = Dice.faceOf(seed, 1) - 1;
            if (!Bits.has(firsts, first) && !Bits.has(seconds, second)) {
                seeds[first] = seed;
                firsts |= 1L << first;
                seconds |= 1L << second;
            }
        }
        return seeds;
    }

    /** Returns a fixed seed for {@link Position#resample} after which the die shows a face. */
    public static long rolling(int face) {
        return EVEN[face - 1];
    }

    /** Returns a fresh seed for {@link Position#resample} after which the die shows a face. */
    public static long rolling(int face, Rng random) {
        long seed = random.nextLong();
        while (Dice.faceOf(seed, 0) != face) {
            seed++;
        }
        return seed;
    }
}
