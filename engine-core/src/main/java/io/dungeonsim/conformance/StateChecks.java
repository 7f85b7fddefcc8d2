package io.dungeonsim.conformance;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Checks that a state replays the same, copies fully, and is not affected by listeners. It reuses its states from game
 * to game on purpose, to catch an incomplete reset.
 */
final class StateChecks<M, V, E> {
    private static final int RANDOM_MOVES = 4;

    private final Game<M, V, E> game;
    private final State<M, V, E> reused;
    private final List<State<M, V, E>> pair = new ArrayList<>();
    private final MoveList legal = new MoveList();

    StateChecks(Game<M, V, E> game) {
        this.game = game;
        reused = game.newState();
        pair.add(game.newState());
        pair.add(game.newState());
    }

    void check(ReferenceGame<M, V, E> reference, Rng random) {
        repeats(reference, game.newState(), "played again on a fresh state");
        repeats(reference, reused, "on a state that has played before");
        ignoresListeners(reference);
        copies(reference, random);
        reused.copyFrom(pair.get(1));
    }

    private void repeats(ReferenceGame<M, V, E> reference, State<M, V, E> state, String situation) {
        reference.atEachPosition(Guarantee.SAME_GAME, played -> {
            reference.advance(state, played, null);
            reference.expectSame(Guarantee.SAME_GAME, played, situation, state);
        });
    }

    private void ignoresListeners(ReferenceGame<M, V, E> reference) {
        State<M, V, E> state = game.newState();
        reference.atEachPosition(Guarantee.LISTENING, played -> {
            reference.advance(state, played, new ArrayList<>());
            reference.expectSame(Guarantee.LISTENING, played, "with a listener", state);
        });
    }

    // At each move the game continues in a copy, while the original plays random moves that must not affect it.
    private void copies(ReferenceGame<M, V, E> reference, Rng random) {
        reference.atEachPosition(Guarantee.COPIES, played -> {
            State<M, V, E> original = pair.get(0);
            State<M, V, E> copy = pair.get(1);
            reference.advance(original, played, null);
            copy.copyFrom(original);
            reference.expectSame(Guarantee.COPIES, played, "in a copy", copy);
            playRandomMoves(original, random);
            reference.expectSame(Guarantee.COPIES, played, "in a copy whose original played on", copy);
            Collections.swap(pair, 0, 1);
        });
    }

    private void playRandomMoves(State<M, V, E> state, Rng random) {
        if (!state.isOver()) {
            state.resample(random.nextLong());
        }
        for (int i = 0; i < RANDOM_MOVES && !state.isOver(); i++) {
            legal.fill(state);
            state.apply(legal.get(random.below(legal.size())), null);
        }
    }
}
