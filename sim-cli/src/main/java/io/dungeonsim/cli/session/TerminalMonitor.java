package io.dungeonsim.cli.session;

import io.dungeonsim.app.control.JobMonitor;
import io.dungeonsim.simulation.Progress;
import org.jspecify.annotations.Nullable;

/** Shows a job's progress and messages on standard error, and cancels the job on Ctrl-C. */
final class TerminalMonitor implements JobMonitor {
    private final Session session;
    private @Nullable ProgressDisplay display;

    TerminalMonitor(Session session) {
        this.session = session;
    }

    @Override
    public void gamesStarted() {
        session.interrupt().defer();
        if (display == null && session.showsProgress()) {
            display = new ProgressDisplay(session.unescapedErr());
        }
    }

    @Override
    public void progress(Progress progress) {
        if (display != null) {
            display.show(progress);
        }
    }

    @Override
    public void gamesEnded() {
        if (display != null) {
            display.close();
            display = null;
        }
    }

    @Override
    public void inform(String message) {
        if (display == null) {
            session.error(message);
        } else {
            display.printAbove(() -> session.error(message));
        }
    }

    @Override
    public void warn(String message) {
        inform("warning: " + message);
    }

    @Override
    public boolean isCancelled() {
        return session.interrupt().isRequested();
    }
}
