package io.dungeonsim.dungeoncards.internal.strategy;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.learning.Shape;
import java.util.List;

/** Lays out version 1's weights as version 2's network. The training of the shipped weights starts from these. */
public final class FirstWeights {
    /** The episodes that version 1 learnt from. */
    public static final long GAMES = 5_000_000;

    private static final float SPREAD = 0.08f;
    // First guesses in log odds, for inputs that version 1 lacks.
    private static final float SPARE_CHARGES = 0.3f;
    private static final float[] CURSES = {0, -0.2f, -0.6f, -1.2f};

    private FirstWeights() {}

    /** Returns a row for each input, then the biases, then a row for each output. */
    public static float[][] rows() {
        Shape shape = LearntEvaluator.SHAPE;
        float[][] rows = new float[shape.inputs() + 1 + shape.outputs()][shape.units()];
        List<float[]> old = ValueNetwork.trained().allRows();
        Rng random = new Rng(1);
        for (int row = 0; row < old.size(); row++) {
            boolean isInput = row < LearntEvaluator.PRICE;
            float[] weights = rows[isInput ? row : row - LearntEvaluator.PRICE + shape.inputs() + 1];
            // The first unit is linear, and the last few are new.
            System.arraycopy(old.get(row), 0, weights, 1, ValueNetwork.WIDTH);
            boolean isPadding = row == LearntEvaluator.FIRST_FACT + PositionFeatures.PADDING;
            for (int unit = 1 + ValueNetwork.WIDTH; isInput && !isPadding && unit < weights.length; unit++) {
                weights[unit] = (float) (2 * random.nextDouble() - 1) * SPREAD;
            }
        }
        rows[LearntEvaluator.PRICE][0] = 1;
        rows[LearntEvaluator.SPARE_CHARGES][0] = SPARE_CHARGES;
        for (int length = 0; length < CURSES.length; length++) {
            rows[LearntEvaluator.CURSE + length][0] = CURSES[length];
        }
        return rows;
    }
}
