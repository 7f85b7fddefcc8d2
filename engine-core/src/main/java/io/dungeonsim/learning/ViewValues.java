package io.dungeonsim.learning;

import io.dungeonsim.game.State;
import io.dungeonsim.learning.internal.ViewEncoder;
import java.util.HashMap;
import java.util.Map;

/** Values any game's positions from their views, and counts the work that it takes. */
final class ViewValues<V> {
    // A near miss earns a little, which guides a bot that has never won.
    private static final double LOSS_REWARD = 0.05;
    // Each earlier visit to a position takes this share of its value, so that a bot does not walk in circles.
    private static final double REPEAT_PENALTY = 0.02;
    private static final int EVALUATION_WORK = 4;

    private final Network network;
    private final ViewEncoder encoder = new ViewEncoder();
    private final Inputs inputs = new Inputs();
    private final float[] sums;
    private final Map<Long, Integer> visits = new HashMap<>();
    private long work;

    ViewValues(Network network) {
        this.network = network;
        sums = network.newSums();
    }

    /** Returns what a game that has ended is worth. */
    static double reward(State<?, ?, ?> end) {
        double progress = end.progress();
        return end.isWon() ? 1 : progress > 0 ? LOSS_REWARD * Math.min(1, progress) : 0;
    }

    double value(V view) {
        Integer visited = visits.get(encoder.encode(view, inputs));
        work += EVALUATION_WORK + encoder.fieldsRead();
        double value = Network.chance(network.evaluate(inputs, 0, sums));
        return visited == null ? value : value / (1 + REPEAT_PENALTY * visited);
    }

    /** Notes that the game has come to a position, and returns its inputs, which the next call overwrites. */
    Inputs visit(V view) {
        visits.merge(encoder.encode(view, inputs), 1, Integer::sum);
        work += 3L * (EVALUATION_WORK + encoder.fieldsRead());
        return inputs;
    }

    /** Returns how many fields the last view had. */
    int fieldsRead() {
        return encoder.fieldsRead();
    }

    /** Counts a move that was tried. Copying a state and building its view cost more, the larger the view is. */
    void countSample() {
        work += 1 + encoder.fieldsRead() / 4;
    }

    /** Returns the work since the last call. A unit is about the time that it takes to read one field. */
    long takeWork() {
        long done = work;
        work = 0;
        return done;
    }

    void forget() {
        visits.clear();
        work = 0;
    }
}
