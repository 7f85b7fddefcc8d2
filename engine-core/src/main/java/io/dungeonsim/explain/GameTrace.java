package io.dungeonsim.explain;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import java.util.function.Consumer;

/** All that a study keeps of one game of the strategy that it studies. */
final class GameTrace<M, V, E> implements WatchedGames.Watcher<M, V, E> {
    final MoveLog<M, V, E> moves;
    final UsageWatcher<M, V, E> usage;
    final StallWatcher stalls = new StallWatcher();
    int firstDepth;
    int lastDepth;
    boolean lost;
    private final AskedSeat seat;
    private final boolean countsEverySeat;
    private final Game<M, V, E> game;
    private int decisions;

    /** Takes whether the usage of moves is counted for every seat, or only for the one that is asked about. */
    GameTrace(Game<M, V, E> game, long seed, AskedSeat seat, boolean countsEverySeat) {
        this.seat = seat;
        this.countsEverySeat = countsEverySeat;
        moves = new MoveLog<>(seed, seat);
        usage = new UsageWatcher<>(game);
        this.game = game;
    }

    @Override
    public Consumer<E> listener() {
        return usage::hear;
    }

    @Override
    public void choosing(State<M, V, E> state, MoveList legal, int chosen) {
        if (decisions == 0) {
            firstDepth = GameEnd.stage(game, state, 0);
        }
        moves.choosing(state, legal, chosen);
        usage.nextMove();
        if (countsEverySeat || seat.decides(state)) {
            usage.choosing(state, legal, chosen);
        }
        if (!moves.won) {
            stalls.choosing(state, legal.get(chosen));
        }
        decisions++;
    }

    @Override
    public void ended(State<M, V, E> state) {
        moves.ended(state);
        lastDepth = GameEnd.stage(game, state, decisions);
        firstDepth = decisions == 0 ? lastDepth : firstDepth;
        lost = state.isOver() && !moves.won;
    }
}
