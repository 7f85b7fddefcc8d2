package io.dungeonsim.app.control;

import io.dungeonsim.simulation.GameRow;
import io.dungeonsim.simulation.Monitor;
import io.dungeonsim.simulation.Tally;
import java.time.Duration;

/** Passes every call on to another monitor. A subclass overrides the calls that it handles itself. */
public abstract class ForwardingMonitor implements Monitor {
    private final Monitor next;

    protected ForwardingMonitor(Monitor next) {
        this.next = next;
    }

    @Override
    public void progress(Tally soFar) {
        next.progress(soFar);
    }

    @Override
    public void row(GameRow row) {
        next.row(row);
    }

    @Override
    public void slowGame(int arm, long seed, Duration time) {
        next.slowGame(arm, seed, time);
    }

    @Override
    public boolean isCancelled() {
        return next.isCancelled();
    }
}
