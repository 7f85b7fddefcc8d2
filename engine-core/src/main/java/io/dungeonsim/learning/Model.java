package io.dungeonsim.learning;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.chance.Rng;
import java.util.List;

/** What a bot has learnt: a value network and, if its design asks for one, a policy network. */
public final class Model {
    final List<Network> networks;

    Model(List<Network> networks) {
        this.networks = List.copyOf(networks);
    }

    /** Returns the random weights from which a plan's training starts. */
    public static Model untrained(TrainingPlan plan, long seed) {
        Model model = new Model(plan.shapes().stream().map(Network::new).collect(toUnmodifiableList()));
        Rng random = new Rng(seed);
        model.networks.forEach(network -> network.randomise(random));
        return model;
    }

    /** Returns the network that gives the log-odds of a position's expected reward, for the seat that decides. */
    public Network value() {
        return networks.get(0);
    }

    /**
     * Returns the network that scores candidate moves.
     *
     * @throws IllegalStateException if the plan has none
     */
    public Network policy() {
        if (networks.size() < 2) {
            throw new IllegalStateException("this bot's plan has no policy network");
        }
        return networks.get(1);
    }

    List<Shape> shapes() {
        return networks.stream().map(Network::shape).collect(toUnmodifiableList());
    }

    Model copy() {
        return new Model(networks.stream().map(Network::copy).collect(toUnmodifiableList()));
    }
}
