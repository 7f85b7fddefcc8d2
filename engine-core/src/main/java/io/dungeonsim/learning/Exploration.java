package io.dungeonsim.learning;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.strategy.Decision;

/**
 * Now and then replaces a practice game's best move with a random one, and repeats that for a few decisions. Single
 * random moves would rarely reach positions that take several bold moves in a row.
 */
final class Exploration {
    // Half of the games explore little, or a long game in which one mistake is fatal would never be played to its end.
    private static final double LOW_CHANCE = 0.005;
    private static final double HIGH_CHANCE = 0.12;
    private static final double REPEAT_CHANCE = 0.75;

    private double startChance = Double.NaN;
    private boolean active;
    private int move;

    /** Returns the index of the move to play. */
    int choose(Decision<?, ?> decision, int best, Rng random) {
        if (Double.isNaN(startChance)) {
            startChance = random.below(2) == 0 ? LOW_CHANCE : HIGH_CHANCE;
        }
        if (active && random.nextDouble() < REPEAT_CHANCE) {
            for (int i = 0; i < decision.moveCount(); i++) {
                if (decision.code(i) == move) {
                    return i;
                }
            }
        }
        active = decision.moveCount() > 1 && random.nextDouble() < startChance;
        if (!active) {
            return best;
        }
        int index = random.below(decision.moveCount());
        move = decision.code(index);
        return index;
    }

    void forget() {
        startChance = Double.NaN;
        active = false;
    }
}
