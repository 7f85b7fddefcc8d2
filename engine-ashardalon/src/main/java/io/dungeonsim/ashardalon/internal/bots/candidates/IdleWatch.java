package io.dungeonsim.ashardalon.internal.bots.candidates;

import io.dungeonsim.ashardalon.internal.state.GameMetric;
import io.dungeonsim.ashardalon.internal.state.Position;

/** Notices when a party makes no progress. If waiting is safe, a short look-ahead puts off every risk forever. */
public final class IdleWatch {
    // The tiles laid plus the damage dealt, and the turn in which that last grew.
    private int progress = -1;
    private int turnOfLastProgress;

    /** Returns how many whole rounds have passed with no tile laid and no damage dealt. */
    public int idleRounds(Position position) {
        int done = position.counted(GameMetric.TILES) + position.counted(GameMetric.DAMAGE_DEALT);
        if (done != progress) {
            progress = done;
            turnOfLastProgress = position.counted(GameMetric.TURNS);
        }
        return (position.counted(GameMetric.TURNS) - turnOfLastProgress) / position.seats();
    }

    public void forget() {
        progress = -1;
    }
}
