package io.dungeonsim.app.environment;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.Metric;
import io.dungeonsim.game.Seats;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.List;

/**
 * What a learner is asked to do.
 *
 * @param seat the learner's seat where seats compete; otherwise it plays them all
 * @param opponents who plays the other seats where they compete
 * @param reward {@value #PAYOFF} or a metric; a step's reward is the change in it
 */
public record Task<M, V>(
        Game<M, V, ?> game, Spaces<M, V> spaces, int seat, StrategySpec<M, V> opponents, String reward) {
    public static final String PAYOFF = "payoff";

    public Task {
        Seats.require(game, seat);
        List<String> rewards = new ArrayList<>(List.of(PAYOFF));
        // A metric may count what a competing seat cannot see.
        if (!game.seatsCompete()) {
            rewards.addAll(metricNames(game));
        }
        if (!rewards.contains(reward)) {
            throw new BadInputException(Spelling.unknown("reward", reward, rewards));
        }
    }

    /** Returns the reward's index among the game's metrics, or -1 for the payoff. */
    int rewardMetric() {
        return reward.equals(PAYOFF) ? -1 : metricNames(game).indexOf(reward);
    }

    private static List<String> metricNames(Game<?, ?, ?> game) {
        return game.metrics().stream().map(Metric::name).toList();
    }
}
