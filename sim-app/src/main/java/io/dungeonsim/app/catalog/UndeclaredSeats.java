package io.dungeonsim.app.catalog;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.State;
import java.util.Optional;

/** Spots a game that has seats but does not say how they relate. If they compete, every figure about it is wrong. */
public final class UndeclaredSeats {
    private UndeclaredSeats() {}

    /** Returns a warning if the game's states say whose turn it is, but not how many seats there are. */
    public static Optional<String> warning(Game<?, ?, ?> game) {
        try {
            Class<?> state = game.newState().getClass();
            boolean undeclared = overrides(state, "seat") && !overrides(state, "seatCount") && game.seatCount() == 1;
            return undeclared
                    ? Optional.of("the seats of " + game.type().id() + " count as one party with one outcome. If they"
                            + " compete, implement CompetitiveState; if not, State.seatCount() ends this warning")
                    : Optional.empty();
        } catch (NoSuchMethodException | RuntimeException | LinkageError | AssertionError | StackOverflowError broken) {
            // Playing the game reports this, with a seed.
            return Optional.empty();
        }
    }

    private static boolean overrides(Class<?> state, String method) throws NoSuchMethodException {
        return state.getMethod(method).getDeclaringClass() != State.class;
    }
}
