package io.dungeonsim.strategy;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.IllegalMoveException;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.State;
import java.util.List;
import java.util.stream.Stream;

/**
 * Asks a strategy for moves. It hides the true state from the strategy, and gives it a separate stream of chance. It
 * belongs to one thread. Get one from {@link StrategySpec#newBot}.
 *
 * @param <M> the typed move
 * @param <V> the view
 */
public final class Bot<M, V> {
    private static final long STREAM = Chance.stream("strategy");
    // Each decision has its own stretch of the stream, so one that draws more does not shift the next.
    private static final int DRAWS_PER_DECISION_LOG2 = 36;

    private final Strategy<M, V> strategy;
    private final Decision<M, V> decision;
    private final Rng random = new Rng(0);
    private long key;
    private long seed;
    private List<M> expectedHistory = List.of();

    Bot(Game<M, V, ?> game, Strategy<M, V> strategy) {
        this.strategy = strategy;
        decision = new Decision<>(game);
    }

    /**
     * Returns the move that the strategy would play now. Played from the start, its moves are those of a simulation.
     *
     * @throws IllegalStateException if the match is over
     */
    public M choose(Match<M, V, ?> match) {
        if (match.isOver()) {
            throw new IllegalStateException("the game is over");
        }
        List<M> history = match.history();
        if (history.isEmpty() || match.seed() != seed || !history.equals(expectedHistory)) {
            newGame(match.seed());
        }
        State<M, V, ?> state = match.copyState();
        M move = state.move(choose(state, match.decisions()));
        expectedHistory = Stream.concat(history.stream(), Stream.of(move)).toList();
        return move;
    }

    /** Plays a match to its end. */
    public void finish(Match<M, V, ?> match) {
        while (!match.isOver()) {
            match.play(choose(match));
        }
    }

    /** Prepares for {@link #choose(State, int)} in the game of a seed. */
    public void newGame(long seed) {
        this.seed = seed;
        key = Chance.key(seed, STREAM);
        strategy.forget();
    }

    /**
     * Returns the code of the move to play in a state that is not over. This is the path that simulations take.
     *
     * @param decisions the number of moves played so far
     * @throws IllegalMoveException if the strategy chooses a move that is not legal
     */
    public int choose(State<M, V, ?> state, int decisions) {
        decision.open(state);
        if (decision.moveCount() == 0) {
            throw new IllegalStateException("the game is not over, but has no legal move");
        }
        random.seek(key, (long) decisions << DRAWS_PER_DECISION_LOG2);
        int index = strategy.chooseIndex(decision, random);
        if (index < 0 || index >= decision.moveCount()) {
            throw new IllegalMoveException("the strategy chose index " + index + " of " + decision.moveCount());
        }
        return decision.code(index);
    }
}
