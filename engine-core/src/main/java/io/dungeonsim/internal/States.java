package io.dungeonsim.internal;

import io.dungeonsim.game.State;

/** Copies states whose event type the caller does not know. */
public final class States {
    private States() {}

    /** Makes one state a copy of another of the same game. */
    @SuppressWarnings("unchecked") // Both come from one game, so their event types agree.
    public static <M, V, E> void copy(State<M, V, ?> from, State<M, V, E> to) {
        to.copyFrom((State<M, V, E>) from);
    }
}
