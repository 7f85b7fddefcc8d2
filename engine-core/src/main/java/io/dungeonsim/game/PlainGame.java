package io.dungeonsim.game;

import io.dungeonsim.rules.Rules;
import java.util.List;
import java.util.function.Supplier;

/** A game that takes every default. */
record PlainGame<M, V, E>(GameType<M, V, E> type, Rules rules, List<Metric> metrics, Supplier<State<M, V, E>> states)
        implements Game<M, V, E> {
    @Override
    public State<M, V, E> newState() {
        return states.get();
    }

    @Override
    public String board(V view) {
        return String.valueOf(view);
    }
}
