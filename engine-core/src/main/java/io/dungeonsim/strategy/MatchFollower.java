package io.dungeonsim.strategy;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.Redraw;
import io.dungeonsim.game.State;
import java.util.List;
import java.util.function.Consumer;

/** Plays a match's moves again on a state of its own, to produce the events that a bot has not heard yet. */
final class MatchFollower<M> {
    private final State<M, ?, ?> state;
    private final Consumer<Object> events;
    private final MoveList legal = new MoveList();
    private List<Redraw> redraws = List.of();
    private int played;

    MatchFollower(Game<M, ?, ?> game, Consumer<Object> events) {
        state = game.newState();
        this.events = events;
    }

    void start(Match<M, ?, ?> match) {
        redraws = match.redraws();
        played = 0;
        state.reset(match.seed(), events);
        Redraw.applyDue(redraws, state, played);
    }

    void play(List<M> moves) {
        for (M move : moves) {
            legal.fill(state);
            int index = 0;
            while (!state.move(legal.get(index)).equals(move)) {
                index++;
            }
            state.apply(legal.get(index), events);
            Redraw.applyDue(redraws, state, ++played);
        }
    }
}
