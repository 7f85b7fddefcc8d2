package io.dungeonsim.learning;

import io.dungeonsim.game.State;

/** Copies states whose event type the learner does not know. */
final class States {
    private States() {}

    // Both states come from one game, so their event types agree.
    @SuppressWarnings("unchecked")
    static <M, V, E> void copy(State<M, V, ?> from, State<M, V, E> to) {
        to.copyFrom((State<M, V, E>) from);
    }
}
