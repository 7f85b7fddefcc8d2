package io.dungeonsim.strategy;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.game.MoveList;
import java.util.Arrays;

/**
 * Picks the moves of playouts at random, by weights that it learns from their rewards during one game.
 *
 * <p>A run is a series of decisions with the same legal moves, such as whether to roll again. A move has a weight for
 * each place in a run, so the policy can learn when to stop. Its random numbers are keyed by the run and the place, so
 * two playouts of one world choose alike again once a run of different lengths is behind them.
 */
final class PlayoutPolicy {
    private static final int SLOT_BITS = 12;
    private static final int LAST_PLACE = 7;
    private static final float MOST_RATE = 0.05f;
    // With more playouts each step is smaller, so that one decision moves the weights about as far.
    private static final float RATE_PER_DECISION = 10;
    private static final float MOST_WEIGHT = 20;
    private static final double MEMORY = 0.95;

    private final float[] weights = new float[1 << SLOT_BITS];
    private final float rate;
    private final float[] surprises;
    private final double[] means;
    private final double[] variances;
    private int playouts;
    private long trueMoves;
    private int truePlace;
    private long key;
    private long lastMoves;
    private int run;
    private int place;
    private float[] offered = new float[64];

    // For each move on offer in the playouts since the last lesson: its slot, its side, and its gradient.
    private int[] slots = new int[1024];
    private int[] sides = new int[1024];
    private float[] gradients = new float[1024];
    private int size;
    private int rewarded;

    PlayoutPolicy(int sides, int playoutsPerDecision) {
        rate = Math.min(MOST_RATE, RATE_PER_DECISION / playoutsPerDecision);
        surprises = new float[sides];
        means = new double[sides];
        variances = new double[sides];
        forget();
    }

    void forget() {
        Arrays.fill(weights, 1);
        trueMoves = 0;
        size = 0;
        rewarded = 0;
    }

    /** Starts the search of a true decision, which may go on with the run of the one before. */
    void newDecision(MoveList legal) {
        playouts = 0;
        Arrays.fill(means, 0);
        start(0);
        see(legal);
        trueMoves = lastMoves;
        truePlace = place;
    }

    /** Starts a playout, whose random numbers come from a key. */
    void start(long playoutKey) {
        key = playoutKey;
        lastMoves = trueMoves;
        place = truePlace;
        run = 0;
    }

    /** Notes the legal moves of the playout's next decision, whoever makes it. */
    void see(MoveList legal) {
        long moves = 1;
        for (int i = 0; i < legal.size(); i++) {
            moves = moves * 1_000_003 + legal.get(i);
        }
        run += moves == lastMoves ? 0 : 1;
        place = moves == lastMoves ? place + 1 : 0;
        lastMoves = moves;
    }

    /** Returns the index of one of the moves that it last saw. */
    int choose(MoveList legal, int side) {
        int count = legal.size();
        if (count == 1) {
            return 0;
        }
        makeRoom(count);
        float total = 0;
        for (int i = 0; i < count; i++) {
            int slot = slot(legal.get(i), side);
            slots[size + i] = slot;
            offered[i] = weights[slot];
            total += offered[i];
        }
        float point = total * (Chance.bits(key, ((long) run << 20) + place) >>> 40) * 0x1.0p-24f;
        int chosen = 0;
        for (float passed = offered[0]; chosen < count - 1 && passed <= point; passed += offered[chosen]) {
            chosen++;
        }
        for (int i = 0; i < count; i++) {
            sides[size] = side;
            gradients[size++] = (i == chosen ? 1 : 0) - offered[i] / total;
        }
        return chosen;
    }

    /** Takes each side's reward for the playout that has ended. */
    void remember(double[] rewards) {
        double share = Math.max(1 - MEMORY, 1.0 / ++playouts);
        for (int side = 0; side < rewards.length; side++) {
            double error = rewards[side] - means[side];
            means[side] += share * error;
            variances[side] = playouts == 1 ? 0 : variances[side] + share * (error * error - variances[side]);
            surprises[side] = variances[side] > 0 ? (float) (error / Math.sqrt(variances[side])) : 0;
        }
        for (; rewarded < size; rewarded++) {
            gradients[rewarded] *= surprises[sides[rewarded]];
        }
    }

    /** Follows the policy gradient of the remembered playouts. Until then, all playouts of a world share one policy. */
    void learn() {
        for (int i = 0; i < size; i++) {
            float step = rate * gradients[i];
            float weight = step >= 0 ? weights[slots[i]] * (1 + step) : weights[slots[i]] / (1 - step);
            weights[slots[i]] = Math.max(1 / MOST_WEIGHT, Math.min(MOST_WEIGHT, weight));
        }
        size = 0;
        rewarded = 0;
    }

    private int slot(int move, int side) {
        int situation = side * (LAST_PLACE + 1) + Math.min(place, LAST_PLACE);
        return ((move * 0x9e3779b1 + situation * 0x85ebca6b) * 0xc2b2ae35) >>> (Integer.SIZE - SLOT_BITS);
    }

    private void makeRoom(int count) {
        if (offered.length < count) {
            offered = new float[2 * count];
        }
        if (slots.length < size + count) {
            slots = Arrays.copyOf(slots, 2 * (size + count));
            sides = Arrays.copyOf(sides, slots.length);
            gradients = Arrays.copyOf(gradients, slots.length);
        }
    }
}
