package io.dungeonsim.shrink;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.State;
import java.util.List;
import java.util.OptionalInt;

/** What a shorter game must still show. An instance is for one compiled game and one thread. */
interface Fault<M, V, E> {
    /** Returns the same fault, to look for under other rules. */
    Fault<M, V, E> under(Game<M, V, E> game);

    /** Describes the fault in a few words. */
    String describe();

    /** Returns about how many plain moves one move and its test cost, so that a slow test gets fewer tries. */
    default int costOfMove() {
        return 1;
    }

    /** Returns whether moves must be played with a listener. */
    default boolean needsEvents() {
        return true;
    }

    /** Returns the tallies that {@link #hear} keeps through a game. */
    default int[] newCounts() {
        return new int[0];
    }

    /** Takes an event of the game in play. */
    default void hear(E event, int[] counts) {}

    /** Returns whether a position shows the fault. What this throws goes to {@link #isShownBy}. */
    default boolean showsAt(State<M, V, E> position, long seed, int decisions, int[] counts) {
        return false;
    }

    /** Returns whether a crash shows the fault. */
    default boolean isShownBy(Throwable crash, int[] counts) {
        return false;
    }

    /** Returns whether only {@link #firstShownIn} can see the fault. */
    default boolean needsWholeGames() {
        return false;
    }

    /** Returns after how many moves of a whole game the fault shows, if it does. */
    default OptionalInt firstShownIn(long seed, List<String> moves) {
        return OptionalInt.empty();
    }
}
