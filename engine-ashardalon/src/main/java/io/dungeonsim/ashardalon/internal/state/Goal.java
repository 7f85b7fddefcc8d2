package io.dungeonsim.ashardalon.internal.state;

/** One thing that must be done to win a dungeon. An adventure or a chamber card lists them in the order to tackle them. */
public interface Goal {
    String text();

    int done(Position position, Frame frame);

    default int needed(Position position) {
        return 1;
    }

    default boolean met(Position position, Frame frame) {
        return done(position, frame) >= needed(position);
    }

    /** Returns how much is done, from 0 to 1. */
    default double share(Position position, Frame frame) {
        return met(position, frame) ? 1 : (double) done(position, frame) / needed(position);
    }

    /** Returns what to go for while it is not met. */
    Objective objective(Position position);

    /** Returns whether it can no longer be met, given that no more tiles can be laid. */
    default boolean isBlocked(Position position) {
        return objective(position).explore();
    }
}
