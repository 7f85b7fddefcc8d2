package io.dungeonsim.scoundrel.internal.strategy;

import io.dungeonsim.scoundrel.internal.scripted.ScriptedState;

/** Values the positions at which a {@link RoomLookahead} stops. Values are on the scale of log-odds. */
interface Judge {
    /** The value of a win. A loss has its negative, and all else lies between. */
    double WON = 24;

    /** Prepares to value what can follow a position. */
    void begin(ScriptedState root);

    /** Returns the value of a position that is paused before a deal. */
    double value(ScriptedState state);

    /** Returns the value of an even chance of each of some values. */
    double mean(double[] values, int count);

    /** Returns whether its values tell when to flee. If not, the lookahead flees only when it is told to. */
    boolean weighsFleeing();
}
