package io.dungeonsim.learning;

import io.dungeonsim.chance.Rng;

/**
 * One hidden layer over sparse inputs. Its first unit is linear, and the others are rectified. It adds and multiplies
 * floats in a fixed order, so every platform gets the same bits. Threads may share it.
 *
 * <p>The caller holds the hidden units' sums. A search can so add the inputs that its positions share once, copy the
 * sums, and add only the inputs that differ.
 */
public final class Network {
    private static final float FIRST_INPUT_WEIGHT = 0.08f;
    private static final float FIRST_OUTPUT_WEIGHT = 0.1f;

    /** A row for each input, then the biases, then a row for each output. */
    final float[][] rows;

    /** The range of each input in training. An input that was never met has 0 for both. */
    final float[] lowest;

    final float[] highest;
    private final Shape shape;

    Network(Shape shape) {
        this.shape = shape;
        rows = new float[shape.rows()][shape.units()];
        lowest = new float[shape.inputs()];
        highest = new float[shape.inputs()];
    }

    /** Returns its size. */
    public Shape shape() {
        return shape;
    }

    /** Returns a new array for the sums of the hidden units, already {@linkplain #reset reset}. */
    public float[] newSums() {
        return rows[shape.inputs()].clone();
    }

    /** Sets the sums to those of a position with no inputs. */
    public void reset(float[] sums) {
        System.arraycopy(rows[shape.inputs()], 0, sums, 0, sums.length);
    }

    /** Adds inputs to the sums. */
    public void add(Inputs inputs, float[] sums) {
        add(inputs, 0, inputs.size, sums);
    }

    /** Adds one input to the sums. The opposite value takes it out again, up to rounding. */
    public void add(int index, float value, float[] sums) {
        addScaled(sums, rows[index], value);
    }

    /** Returns an output for the sums, as log-odds. */
    public float output(float[] sums, int output) {
        float[] weights = outputRow(output);
        float first = sums[0] + (rectify(sums[1]) * weights[1]);
        float second = rectify(sums[2]) * weights[2] + rectify(sums[3]) * weights[3];
        for (int unit = 4; unit < sums.length; unit += 4) {
            first += rectify(sums[unit]) * weights[unit] + rectify(sums[unit + 1]) * weights[unit + 1];
            second += rectify(sums[unit + 2]) * weights[unit + 2] + rectify(sums[unit + 3]) * weights[unit + 3];
        }
        return first + second;
    }

    /** Returns an output for inputs, and leaves their sums in {@code sums}. */
    public float evaluate(Inputs inputs, int output, float[] sums) {
        reset(sums);
        add(inputs, sums);
        return output(sums, output);
    }

    /** Turns log-odds into a chance from 0 to 1, by the logistic function to within 0.00001. */
    public static float chance(float logOdds) {
        return 1 / (1 + exp(-logOdds));
    }

    /** Approximates e^x by squaring, which is many times faster than {@link StrictMath} and as portable. */
    static float exp(float x) {
        double small = (x > 30 ? 30 : x < -30 ? -30 : x) / 64.0;
        double power = 1 + small * (1 + small * (0.5 + small * (1.0 / 6 + small * (1.0 / 24))));
        for (int i = 0; i < 6; i++) {
            power *= power;
        }
        return (float) power;
    }

    /** Returns twice the positive part of a sum, with no branch. */
    static float rectify(float sum) {
        return sum + Math.abs(sum);
    }

    static void addScaled(float[] sums, float[] row, float scale) {
        for (int unit = 0; unit < sums.length; unit++) {
            sums[unit] += scale * row[unit];
        }
    }

    // Four rows at a time spread the cost of a loop that the compiler turns into vectors.
    void add(Inputs inputs, int from, int to, float[] sums) {
        int[] indices = inputs.indices;
        float[] values = inputs.values;
        int i = from;
        for (; i + 4 <= to; i += 4) {
            float[] first = rows[indices[i]];
            float[] second = rows[indices[i + 1]];
            float[] third = rows[indices[i + 2]];
            float[] fourth = rows[indices[i + 3]];
            float a = values[i];
            float b = values[i + 1];
            float c = values[i + 2];
            float d = values[i + 3];
            for (int unit = 0; unit < sums.length; unit++) {
                sums[unit] += (a * first[unit] + b * second[unit]) + (c * third[unit] + d * fourth[unit]);
            }
        }
        for (; i < to; i++) {
            addScaled(sums, rows[indices[i]], values[i]);
        }
    }

    float[] outputRow(int output) {
        return rows[shape.inputs() + 1 + output];
    }

    boolean hasMet(int input) {
        return lowest[input] != 0 || highest[input] != 0;
    }

    /** Returns whether an input's value is within its range in training, once that is widened by a factor. */
    boolean hasMet(int input, float value, float factor) {
        return value >= factor * lowest[input] && value <= factor * highest[input];
    }

    void randomise(Rng random) {
        for (int row = 0; row <= shape.inputs(); row++) {
            scatter(rows[row], FIRST_INPUT_WEIGHT, random);
        }
        // All outputs start alike, so that a unit means the same in each.
        scatter(outputRow(0), FIRST_OUTPUT_WEIGHT, random);
        for (int output = 1; output < shape.outputs(); output++) {
            System.arraycopy(outputRow(0), 0, outputRow(output), 0, shape.units());
        }
    }

    Network copy() {
        Network copy = new Network(shape);
        for (int row = 0; row < rows.length; row++) {
            System.arraycopy(rows[row], 0, copy.rows[row], 0, shape.units());
        }
        System.arraycopy(lowest, 0, copy.lowest, 0, lowest.length);
        System.arraycopy(highest, 0, copy.highest, 0, highest.length);
        return copy;
    }

    private static void scatter(float[] row, float spread, Rng random) {
        for (int unit = 1; unit < row.length; unit++) {
            row[unit] = (float) (2 * random.nextDouble() - 1) * spread;
        }
    }
}
