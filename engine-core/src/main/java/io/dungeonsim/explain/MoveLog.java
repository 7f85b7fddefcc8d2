package io.dungeonsim.explain;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import java.util.Arrays;
import java.util.BitSet;

/** The moves of one game until it was won or ended, from which it can be played again. */
final class MoveLog<M, V, E> implements WatchedGames.Watcher<M, V, E> {
    final long seed;
    /** The asked seat's decisions, counted from 0, that had more than one legal move. */
    final BitSet unforced = new BitSet();

    int length;
    /** How many of the moves were those of the seat that is asked about. */
    int ownMoves;

    boolean won;
    private final AskedSeat seat;
    private int[] indexes = new int[64];

    MoveLog(long seed, AskedSeat seat) {
        this.seat = seat;
        this.seed = seed;
    }

    @Override
    public void choosing(State<M, V, E> state, MoveList legal, int chosen) {
        won |= seat.hasWon(state);
        if (won) {
            return;
        }
        if (length == indexes.length) {
            indexes = Arrays.copyOf(indexes, 2 * length);
        }
        if (seat.decides(state)) {
            ownMoves++;
            unforced.set(length, legal.size() > 1);
        }
        indexes[length++] = chosen;
    }

    @Override
    public void ended(State<M, V, E> state) {
        won = seat.hasWon(state);
    }

    PlayedGame<M, V> replay(Game<M, V, ?> game) {
        return PlayedGame.of(game, seed, position -> indexes[position]);
    }
}
