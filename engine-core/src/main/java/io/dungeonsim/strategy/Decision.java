package io.dungeonsim.strategy;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.IllegalMoveException;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.Preview;
import io.dungeonsim.game.State;
import io.dungeonsim.internal.States;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a strategy is told: the legal moves, the view, and samples of worlds that fit what the player has seen.
 * Nothing here leads to the true state.
 *
 * @param <M> the typed move
 * @param <V> the view
 */
public final class Decision<M, V> {
    private final Game<M, V, ?> game;
    private final MoveList legal = new MoveList();
    private State<M, V, ?> state;
    private @Nullable State<M, V, ?> scratch;

    Decision(Game<M, V, ?> game, State<M, V, ?> blank) {
        this.game = game;
        state = blank;
    }

    @SuppressWarnings("ReferenceEquality")
    void open(State<M, V, ?> position) {
        // A batch reuses one state, and storing a reference costs a write barrier.
        if (state != position) {
            state = position;
        }
        legal.clear();
        position.legalMoves(legal);
    }

    /** Returns the game, for its rules and for blank states. */
    public Game<M, V, ?> game() {
        return game;
    }

    /** Returns the legal moves; there is at least one. */
    public List<M> moves() {
        List<M> moves = new ArrayList<>(legal.size());
        for (int i = 0; i < legal.size(); i++) {
            moves.add(state.move(legal.get(i)));
        }
        return Collections.unmodifiableList(moves);
    }

    /** Returns the number of legal moves. */
    public int moveCount() {
        return legal.size();
    }

    /** Returns the code of the move at an index, to apply to a sample. */
    public int code(int index) {
        return legal.get(index);
    }

    /** Returns the index of the legal move with a code, or -1. */
    public int indexOfCode(int code) {
        return legal.indexOf(code);
    }

    /**
     * Returns the index of a move.
     *
     * @throws IllegalMoveException if it is not legal
     */
    public int indexOf(M move) {
        for (int i = 0; i < legal.size(); i++) {
            if (state.move(legal.get(i)).equals(move)) {
                return i;
            }
        }
        throw new IllegalMoveException("the strategy chose '" + move + "', which is not among " + moves());
    }

    /** Returns what the seat to move knows. */
    public V view() {
        return state.view();
    }

    /** Returns whose decision it is, from 0. */
    public int seat() {
        return state.seat();
    }

    /** Returns the known effects of a legal move. */
    public Preview preview(M move) {
        return game.preview(view(), move);
    }

    /**
     * Returns a world that fits all that the player has seen, with hidden cards and future chance redrawn. The strategy
     * may play on it. The next call reuses the same object, so keep a world by copying it into a new state.
     */
    public State<M, V, ?> sample(Rng random) {
        State<M, V, ?> world = truth();
        world.resample(random.nextLong());
        return world;
    }

    State<M, V, ?> truth() {
        State<M, V, ?> world = scratch;
        if (world == null) {
            world = game.newState();
            scratch = world;
        }
        States.copy(state, world);
        return world;
    }
}
