package io.dungeonsim.statistics.internal;

import io.dungeonsim.statistics.Estimate;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;

/**
 * Fits Bradley-Terry strengths to pairwise scores: the log-odds that one player beats another is the difference of their
 * strengths, which sum to 0.
 *
 * <p>Each pair is given one more game, half won and half lost, which keeps a clean sweep finite. Games on one seed are
 * correlated, so the intervals come from a sandwich estimate over independent blocks of seeds, and not from the model.
 */
public final class BradleyTerry {
    private static final int MOST_STEPS = 200;
    private static final double CONVERGED = 1e-10;

    private final int players;
    private final List<Block> blocks;
    private final Block total;
    private final double[] strengths;

    /**
     * The games of some seeds.
     *
     * @param points what the player of a row scored against the player of a column; each game shares 1 point
     */
    @SuppressWarnings("ArrayRecordComponent")
    public record Block(double[][] points) {
        /** Returns how many games two players had. */
        public double games(int one, int other) {
            return points[one][other] + points[other][one];
        }

        /** Returns the games between two players alone, as players 0 and 1. */
        public Block between(int one, int other) {
            return new Block(new double[][] {{0, points[one][other]}, {points[other][one], 0}});
        }
    }

    public BradleyTerry(int players, List<Block> blocks) {
        this.players = players;
        this.blocks = List.copyOf(blocks);
        double[][] points = new double[players][players];
        for (int i = 0; i < players; i++) {
            for (int j = 0; j < players; j++) {
                points[i][j] = i == j ? 0 : 0.5;
                for (Block block : blocks) {
                    points[i][j] += block.points[i][j];
                }
            }
        }
        total = new Block(points);
        strengths = new double[players];
        fit();
    }

    /** Returns the chance to win that a difference of strengths means. */
    public static double chance(double difference) {
        return 1 / (1 + StrictMath.exp(-difference));
    }

    /** Returns each player's strength. With fewer than two blocks the intervals are infinite. */
    public List<Estimate> strengths() {
        RealMatrix inverse = inverseInformation();
        double[] variances = new double[players];
        int count = blocks.size();
        for (Block block : blocks) {
            addSquares(variances, inverse.operate(residuals(block)), count / Math.max(1.0, count - 1));
        }
        // Each pair also counts one seed that could have gone otherwise. Without it, a clean sweep or a run of draws
        // would seem to be known exactly.
        for (int i = 0; i < players; i++) {
            for (int j = 0; j < i; j++) {
                double[] pair = new double[players];
                pair[i] = 1;
                pair[j] = -1;
                double expected = chance(strengths[i] - strengths[j]);
                addSquares(variances, inverse.operate(pair), 0.5 + 2 * expected * (1 - expected));
            }
        }
        double t = count < 2 ? Double.POSITIVE_INFINITY : Student.scoreOf(0.05, count);
        List<Estimate> estimates = new ArrayList<>();
        for (int i = 0; i < players; i++) {
            double reach = t * Math.sqrt(variances[i]);
            estimates.add(new Estimate(strengths[i], strengths[i] - reach, strengths[i] + reach));
        }
        return estimates;
    }

    // Newton's method. Steps are limited, since a full one can overshoot where the odds are long.
    private void fit() {
        double longest = 1;
        for (int step = 0; step < MOST_STEPS && longest > CONVERGED; step++) {
            double[] change = inverseInformation().operate(residuals(total));
            longest = 0;
            for (double one : change) {
                longest = Math.max(longest, Math.abs(one));
            }
            for (int i = 0; i < players; i++) {
                strengths[i] += change[i] / Math.max(1, longest);
            }
        }
    }

    /** Returns what each player scored, less what the strengths predict. */
    private double[] residuals(Block block) {
        double[] residuals = new double[players];
        for (int i = 0; i < players; i++) {
            for (int j = 0; j < players; j++) {
                residuals[i] += block.points[i][j] - block.games(i, j) * chance(strengths[i] - strengths[j]);
            }
        }
        return residuals;
    }

    // Adding 1 to every entry makes the matrix invertible, and changes nothing for vectors that sum to 0.
    private RealMatrix inverseInformation() {
        RealMatrix information = MatrixUtils.createRealMatrix(players, players).scalarAdd(1);
        for (int i = 0; i < players; i++) {
            for (int j = 0; j < players; j++) {
                double expected = chance(strengths[i] - strengths[j]);
                double weight = total.games(i, j) * expected * (1 - expected);
                information.addToEntry(i, i, weight);
                information.addToEntry(i, j, -weight);
            }
        }
        return new LUDecomposition(information).getSolver().getInverse();
    }

    private static void addSquares(double[] sums, double[] values, double weight) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += weight * values[i] * values[i];
        }
    }
}
