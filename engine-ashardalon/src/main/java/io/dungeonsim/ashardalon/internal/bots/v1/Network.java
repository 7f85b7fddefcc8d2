package io.dungeonsim.ashardalon.internal.bots.v1;

import io.dungeonsim.ashardalon.internal.bots.candidates.SparseRows;

/**
 * One hidden layer over sparse inputs. Its first unit is linear, and the others are rectified. It uses only float
 * sums and products in a fixed order, so every JVM gets the same bits.
 */
final class Network {
    static final int UNITS = 32;

    /** A row of weights for each input, then the row that weighs the units. */
    final float[][] weights = new float[PositionEncoder.INPUTS + 1][UNITS];

    /** Adds a row of inputs to the sums of the units. */
    void feed(SparseRows rows, int row, float[] sums) {
        int start = rows.start(row);
        int end = rows.end(row);
        // Eight sums at a time stay in registers. Rows this short gain nothing from the JIT's vector loops.
        for (int unit = 0; unit < UNITS; unit += 8) {
            float sum0 = sums[unit];
            float sum1 = sums[unit + 1];
            float sum2 = sums[unit + 2];
            float sum3 = sums[unit + 3];
            float sum4 = sums[unit + 4];
            float sum5 = sums[unit + 5];
            float sum6 = sums[unit + 6];
            float sum7 = sums[unit + 7];
            for (int entry = start; entry < end; entry++) {
                float[] line = weights[rows.input(entry)];
                float value = rows.value(entry);
                sum0 += value * line[unit];
                sum1 += value * line[unit + 1];
                sum2 += value * line[unit + 2];
                sum3 += value * line[unit + 3];
                sum4 += value * line[unit + 4];
                sum5 += value * line[unit + 5];
                sum6 += value * line[unit + 6];
                sum7 += value * line[unit + 7];
            }
            sums[unit] = sum0;
            sums[unit + 1] = sum1;
            sums[unit + 2] = sum2;
            sums[unit + 3] = sum3;
            sums[unit + 4] = sum4;
            sums[unit + 5] = sum5;
            sums[unit + 6] = sum6;
            sums[unit + 7] = sum7;
        }
    }

    float output(float[] sums) {
        float[] line = weights[PositionEncoder.INPUTS];
        float output = sums[0];
        for (int unit = 1; unit < UNITS; unit++) {
            // Twice the rectified sum, with no branch to mispredict.
            output += line[unit] * (sums[unit] + Math.abs(sums[unit]));
        }
        return output;
    }
}
