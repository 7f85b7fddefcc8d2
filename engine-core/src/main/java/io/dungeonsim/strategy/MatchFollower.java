package io.dungeonsim.strategy;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import java.util.List;
import java.util.function.Consumer;

/** Plays a match's moves again on a state of its own, to produce the events that a bot has not heard yet. */
final class MatchFollower<M> {
    private final State<M, ?, ?> state;
    private final Consumer<Object> events;
    private final MoveList legal = new MoveList();

    MatchFollower(Game<M, ?, ?> game, Consumer<Object> events) {
        state = game.newState();
        this.events = events;
    }

    void start(long seed) {
        state.reset(seed, events);
    }

    void play(List<M> moves) {
        for (M move : moves) {
            legal.fill(state);
            int index = 0;
            while (!state.move(legal.get(index)).equals(move)) {
                index++;
            }
            state.apply(legal.get(index), events);
        }
    }
}
