package io.dungeonsim.conformance;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Checks that states repeat, copy and ignore listeners. Its states are reused from game to game on purpose. */
final class StateChecks<M, V, E> {
    private static final int STRAY_MOVES = 4;

    private final Game<M, V, E> game;
    private final State<M, V, E> reused;
    private final List<State<M, V, E>> relay = new ArrayList<>();
    private final MoveList legal = new MoveList();

    StateChecks(Game<M, V, E> game) {
        this.game = game;
        reused = game.newState();
        relay.add(game.newState());
        relay.add(game.newState());
    }

    void check(Trace<M, V, E> trace, Rng random) {
        repeats(trace, game.newState(), "played again on a fresh state");
        repeats(trace, reused, "on a state that has played before");
        ignoresListeners(trace);
        copies(trace, random);
        reused.copyFrom(relay.get(1));
    }

    private void repeats(Trace<M, V, E> trace, State<M, V, E> state, String situation) {
        trace.atEachPosition(Guarantee.SAME_GAME, played -> {
            trace.advance(state, played, null);
            trace.expectSame(Guarantee.SAME_GAME, played, situation, state);
        });
    }

    private void ignoresListeners(Trace<M, V, E> trace) {
        State<M, V, E> state = game.newState();
        trace.atEachPosition(Guarantee.LISTENING, played -> {
            trace.advance(state, played, new ArrayList<>());
            trace.expectSame(Guarantee.LISTENING, played, "with a listener", state);
        });
    }

    // The game goes on from a new copy at every move, while the state left behind plays something else.
    private void copies(Trace<M, V, E> trace, Rng random) {
        trace.atEachPosition(Guarantee.COPIES, played -> {
            State<M, V, E> original = relay.get(0);
            State<M, V, E> copy = relay.get(1);
            trace.advance(original, played, null);
            copy.copyFrom(original);
            trace.expectSame(Guarantee.COPIES, played, "in a copy", copy);
            stray(original, random);
            trace.expectSame(Guarantee.COPIES, played, "in a copy whose original played on", copy);
            Collections.swap(relay, 0, 1);
        });
    }

    private void stray(State<M, V, E> state, Rng random) {
        if (!state.isOver()) {
            state.resample(random.nextLong());
        }
        for (int i = 0; i < STRAY_MOVES && !state.isOver(); i++) {
            legal.fill(state);
            state.apply(legal.get(random.below(legal.size())), null);
        }
    }
}
