package io.dungeonsim.strategy;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Seats;
import io.dungeonsim.game.State;
import io.dungeonsim.internal.States;

/**
 * Finds the move that the option {@code near-best} plays: the best of those that a strategy did not choose.
 *
 * <p>It tries each in the same sampled worlds, lets the game's first {@code greedy} strategy (or else {@code random})
 * play on for a few moves, and compares the progress made. So it works in any game, and sees nothing hidden. It belongs
 * to one thread.
 *
 * @param <M> the typed move
 * @param <V> the view
 */
public final class NextBestMove<M, V> implements AutoCloseable {
    private static final int PLAYOUTS = 24;
    private static final int MOST_WORLDS = 6;
    private static final int DEPTH = 12;
    // Competing seats have no payoff until the end.
    private static final int COMPETING_DEPTH = 200;

    private final Bot<M, V> rollout;
    private final Decision<M, V> asked;
    private final State<M, V, ?> played;

    /** Prepares to judge the moves of a game. Close it after the last. */
    public NextBestMove(Game<M, V, ?> game) {
        Strategies<M, V> strategies = Strategies.of(game.type());
        boolean hasGreedy =
                strategies.all().stream().anyMatch(type -> type.name().equals("greedy"));
        rollout = strategies.parseHelper(hasGreedy ? "greedy" : "random").newBot(game);
        asked = new Decision<>(game, game.newState());
        played = game.newState();
    }

    /** Returns the code of the best legal move other than one, or that one if it is forced. */
    public int otherThan(int code, State<M, V, ?> position, Rng random) {
        asked.open(position);
        return asked.code(otherThan(asked.indexOfCode(code), asked, random));
    }

    int otherThan(int own, Decision<M, V> decision, Rng random) {
        int count = decision.moveCount();
        if (count <= 2) {
            return count - 1 - own;
        }
        double[] totals = new double[count];
        int worlds = Math.max(1, Math.min(MOST_WORLDS, PLAYOUTS / (count - 1)));
        for (int i = 0; i < worlds; i++) {
            State<M, V, ?> world = decision.sample(random);
            long seed = random.nextLong();
            for (int move = 0; move < count; move++) {
                totals[move] += move == own ? 0 : value(world, decision.code(move), seed);
            }
        }
        totals[own] = Double.NEGATIVE_INFINITY;
        return greatest(totals, random);
    }

    @Override
    public void close() {
        rollout.close();
    }

    private double value(State<M, V, ?> world, int move, long seed) {
        boolean compete = Seats.compete(world);
        States.copy(world, played);
        rollout.newGame(seed);
        played.apply(move, rollout.listener());
        for (int made = 0; made < (compete ? COMPETING_DEPTH : DEPTH) && !played.isOver(); made++) {
            played.apply(rollout.choose(played, made), rollout.listener());
        }
        if (compete) {
            return Seats.payoff(played, world.seat());
        }
        // A loss within so few moves is worse than any lack of progress.
        return played.progress() + (played.isWon() ? 1 : 0) - (played.isOver() && !played.isWon() ? 1 : 0);
    }

    private static int greatest(double[] totals, Rng random) {
        int best = 0;
        int ties = 1;
        for (int move = 1; move < totals.length; move++) {
            if (totals[move] > totals[best]) {
                best = move;
                ties = 1;
            } else if (totals[move] == totals[best] && random.below(++ties) == 0) {
                best = move;
            }
        }
        return best;
    }
}
