package io.dungeonsim.learning;

import io.dungeonsim.chance.Rng;

/** What a bot has learnt: the weights of its value network. */
public final class Model {
    private final Network value;

    Model(Network value) {
        this.value = value;
    }

    /** Returns the random weights from which a plan's training starts. */
    public static Model untrained(TrainingPlan plan, long seed) {
        Network network = new Network(plan.shape);
        network.randomise(new Rng(seed));
        return new Model(network);
    }

    /** Returns the network that gives the log-odds of a position's expected reward, for the seat that decides. */
    public Network value() {
        return value;
    }

    Model copy() {
        return new Model(value.copy());
    }
}
