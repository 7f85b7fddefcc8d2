package io.dungeonsim.strategy;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.Seats;
import io.dungeonsim.game.State;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Version 2 of {@code mcts}: information-set Monte Carlo tree search in which each seat plays for its own reward.
 *
 * <p>The legal moves are tried in the same sampled worlds, so that luck cancels out, and the worse half is dropped after
 * each round. A playout goes down a {@link SearchTree}, and then on by a {@link PlayoutPolicy} or another strategy.
 */
final class Mcts<M, V> implements IndexStrategy<M, V>, AutoCloseable {
    private static final String LEARNT = "learnt";
    // Competing seats have no measure of progress, so only a playout that ends tells anything.
    private static final int LONGER_WHERE_SEATS_COMPETE = 10;

    private final int iterations;
    private final int depth;
    private final boolean compete;
    private final double[] rewards;
    private final SearchTree tree;
    private final PlayoutPolicy policy;
    private final @Nullable Bot<M, V> rollout;
    private final MoveList legal = new MoveList();
    private final Rng luck = new Rng(0);

    private static final class Candidate {
        final int index;
        double reward;

        Candidate(int index) {
            this.index = index;
        }
    }

    private Mcts(Game<M, V, ?> game, StrategySpec<M, V> spec, Strategies<M, V> strategies) {
        iterations = spec.integer("iterations");
        compete = game.seatsCompete();
        depth = spec.integer("depth") * (compete ? LONGER_WHERE_SEATS_COMPETE : 1);
        rewards = new double[compete ? game.seatCount() : 1];
        tree = new SearchTree(compete, spec.decimal("exploration"));
        policy = new PlayoutPolicy(rewards.length, iterations);
        rollout = spec.text("rollout").equals(LEARNT) ? null : strategies.newRolloutBot(game, spec);
    }

    static <M, V> StrategyType<M, V> type(Strategies<M, V> strategies, int defaultGames) {
        return StrategyType.<M, V>builder("mcts", (game, spec) -> new Mcts<>(game, spec, strategies))
                .version(2)
                .description("searches sampled worlds for its own seat, with Monte Carlo tree search")
                .defaultGames(defaultGames)
                .option(StrategyOption.integer("iterations", 200, 1, 1_000_000, "sampled playouts for each decision"))
                .option(StrategyOption.decimal("exploration", 0.7, 0, 100, "how much it favours little-tried moves"))
                .option(StrategyOption.word("rollout", LEARNT, "the strategy that plays on beyond the tree"))
                .option(StrategyOption.integer(
                        "depth",
                        40,
                        0,
                        1_000_000,
                        "the most moves played beyond the tree; ten times as many where seats compete"))
                .build();
    }

    @Override
    public int chooseIndex(Decision<M, V> decision, Rng random) {
        List<Candidate> candidates = new ArrayList<>();
        legal.clear();
        for (int index = 0; index < decision.moveCount(); index++) {
            legal.add(decision.code(index));
            // They are shuffled, so that a tie does not always go to the same move.
            candidates.add(new Candidate(index));
            Collections.swap(candidates, index, random.below(index + 1));
        }
        tree.clear();
        policy.newDecision(legal);
        int left = iterations;
        while (candidates.size() > 1) {
            int rounds = Integer.SIZE - Integer.numberOfLeadingZeros(candidates.size() - 1);
            int worlds = Math.max(1, left / (rounds * candidates.size()));
            for (int i = 0; i < worlds; i++) {
                tryInOneWorld(decision, candidates, random.nextLong());
            }
            left -= worlds * candidates.size();
            candidates.sort(Comparator.comparingDouble(candidate -> -candidate.reward));
            candidates = candidates.subList(0, left > 0 ? (candidates.size() + 1) / 2 : 1);
        }
        return candidates.get(0).index;
    }

    @Override
    public void forget() {
        policy.forget();
    }

    @Override
    public void close() {
        if (rollout != null) {
            rollout.close();
        }
    }

    private void tryInOneWorld(Decision<M, V> decision, List<Candidate> candidates, long key) {
        int side = compete ? decision.seat() : 0;
        for (Candidate candidate : candidates) {
            luck.seek(key, 0);
            State<M, V, ?> world = decision.sample(luck);
            policy.start(Chance.key(key, 1));
            // An engine may prepare a decision while it lists the moves.
            legal.fill(world);
            tree.start(candidate.index);
            world.apply(decision.code(candidate.index), null);
            playOn(world);
            score(world);
            candidate.reward += rewards[side];
            tree.learn(rewards);
            policy.remember(rewards);
        }
        policy.learn();
    }

    private void playOn(State<M, V, ?> world) {
        Bot<M, V> bot = rollout;
        while (!world.isOver() && tree.isInside()) {
            legal.fill(world);
            policy.see(legal);
            world.apply(tree.choose(world, legal, policy), null);
        }
        if (bot == null) {
            for (int played = 0; played < depth && !world.isOver(); played++) {
                legal.fill(world);
                policy.see(legal);
                world.apply(legal.get(policy.choose(legal, compete ? world.seat() : 0)), null);
            }
            return;
        }
        bot.newGame(luck.nextLong());
        for (int played = 0; played < depth && !world.isOver(); played++) {
            world.apply(bot.choose(world, played), bot.listener());
        }
        if (world.isOver()) {
            bot.endGame(world);
        }
    }

    private void score(State<M, V, ?> world) {
        for (int side = 0; side < rewards.length; side++) {
            rewards[side] = compete ? Seats.payoff(world, side) : (world.isWon() ? 1 : 0) + world.progress();
        }
    }
}
