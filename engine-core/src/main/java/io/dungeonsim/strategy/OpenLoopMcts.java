package io.dungeonsim.strategy;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import io.dungeonsim.input.BadInputException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Version 1 of {@code mcts}: single-observer information-set Monte Carlo tree search. Each iteration plays one fresh
 * sample down a tree of moves, so it works only where all seats share one goal.
 */
final class OpenLoopMcts<M, V> implements IndexStrategy<M, V>, AutoCloseable {
    private final int iterations;
    private final double exploration;
    private final int depth;
    private final Bot<M, V> rollout;
    private final MoveList legal = new MoveList();
    private final List<Branch> path = new ArrayList<>();
    // Rewards are scaled to the range seen so far, because in a hard game they all lie close together.
    private double lowest;
    private double highest;

    private static final class Branch {
        final int move;

        @Nullable
        Branch sibling;

        @Nullable
        Branch firstChild;

        int visits;
        int offers;
        double reward;

        Branch(int move) {
            this.move = move;
        }

        @Nullable
        Branch child(int code) {
            Branch child = firstChild;
            while (child != null && child.move != code) {
                child = child.sibling;
            }
            return child;
        }

        Branch grow(int code) {
            Branch child = new Branch(code);
            child.sibling = firstChild;
            child.offers = 1;
            firstChild = child;
            return child;
        }
    }

    private OpenLoopMcts(Game<M, V, ?> game, StrategySpec<M, V> spec, Strategies<M, V> strategies) {
        iterations = spec.integer("iterations");
        exploration = spec.decimal("exploration");
        depth = spec.integer("depth");
        if (game.seatsCompete()) {
            throw new BadInputException("mcts@1 would play for its opponents, since seats compete here; use mcts@2");
        }
        rollout = strategies.newRolloutBot(game, spec);
    }

    static <M, V> StrategyType<M, V> type(Strategies<M, V> strategies, int defaultGames) {
        return StrategyType.<M, V>builder("mcts", (game, spec) -> new OpenLoopMcts<>(game, spec, strategies))
                .description("searches sampled worlds with information-set Monte Carlo tree search")
                .defaultGames(defaultGames)
                .option(StrategyOption.integer("iterations", 200, 1, 1_000_000, "sampled playouts for each decision"))
                .option(StrategyOption.decimal("exploration", 0.7, 0, 100, "how much it favours little-tried moves"))
                .option(StrategyOption.word("rollout", "random", "the strategy that plays on beyond the tree"))
                .option(StrategyOption.integer("depth", 40, 0, 1_000_000, "the most moves played beyond the tree"))
                .build();
    }

    @Override
    public int chooseIndex(Decision<M, V> decision, Rng random) {
        if (decision.moveCount() == 1) {
            return 0;
        }
        Branch root = new Branch(0);
        lowest = Double.POSITIVE_INFINITY;
        highest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < iterations; i++) {
            State<M, V, ?> world = decision.sample(random);
            descend(root, world, random);
            double reward = rollOut(world, random);
            lowest = Math.min(lowest, reward);
            highest = Math.max(highest, reward);
            for (Branch branch : path) {
                branch.visits++;
                branch.reward += reward;
            }
        }
        return decision.indexOfCode(mostVisited(root).move);
    }

    @Override
    public void close() {
        rollout.close();
    }

    private void descend(Branch root, State<M, V, ?> world, Rng random) {
        path.clear();
        Branch branch = root;
        do {
            legal.fill(world);
            branch = select(branch, random);
            path.add(branch);
            world.apply(branch.move, null);
        } while (branch.visits > 0 && !world.isOver());
    }

    // UCB1, counting how often a move was on offer in place of its parent's visits.
    private Branch select(Branch parent, Rng random) {
        Branch best = parent;
        double bestScore = Double.NEGATIVE_INFINITY;
        double range = Math.max(highest - lowest, 1e-9);
        int untried = 0;
        int fresh = 0;
        for (int i = 0; i < legal.size(); i++) {
            Branch child = parent.child(legal.get(i));
            if (child == null) {
                untried++;
                fresh = random.below(untried) == 0 ? legal.get(i) : fresh;
                continue;
            }
            child.offers++;
            double score = (child.reward / child.visits - lowest) / range
                    + exploration * Math.sqrt(StrictMath.log(child.offers) / child.visits);
            if (score > bestScore) {
                bestScore = score;
                best = child;
            }
        }
        return untried > 0 ? parent.grow(fresh) : best;
    }

    private double rollOut(State<M, V, ?> world, Rng random) {
        rollout.newGame(random.nextLong());
        for (int played = 0; played < depth && !world.isOver(); played++) {
            world.apply(rollout.choose(world, played), rollout.listener());
        }
        if (world.isOver()) {
            rollout.endGame(world);
        }
        return (world.isWon() ? 1 : 0) + world.progress();
    }

    private static Branch mostVisited(Branch root) {
        Branch best = root;
        for (Branch child = root.firstChild; child != null; child = child.sibling) {
            if (child.visits > best.visits || (child.visits == best.visits && child.reward > best.reward)) {
                best = child;
            }
        }
        return best;
    }
}
