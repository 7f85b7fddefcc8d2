package io.dungeonsim.learning;

/**
 * The size of a {@link Network}.
 *
 * @param inputs how many inputs it has, up to 65,536
 * @param units how many hidden units it has: a multiple of 8, up to 1,024
 * @param outputs how many outputs it has, up to 256. A position uses one, such as that of its stage of the game.
 */
public record Shape(int inputs, int units, int outputs) {
    private static final int MOST_WEIGHTS = 1 << 22;

    /** Checks the limits, and that the first layer has at most 4,194,304 weights. */
    public Shape {
        boolean fits = inputs >= 1 && inputs <= 65_536 && units >= 8 && units <= 1024 && outputs >= 1 && outputs <= 256;
        if (!fits || units % 8 != 0 || inputs * units > MOST_WEIGHTS) {
            throw new IllegalArgumentException(
                    "no network has " + inputs + " inputs, " + units + " units and " + outputs + " outputs");
        }
    }

    /** Returns the number of rows of weights: one for each input, one of biases, and one for each output. */
    int rows() {
        return inputs + 1 + outputs;
    }
}
