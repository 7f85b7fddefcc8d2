package io.dungeonsim.cli.batch;

import io.dungeonsim.app.report.Figures;
import io.dungeonsim.cli.session.Session;
import io.dungeonsim.simulation.Progress;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarConsumer;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** The progress bar and the timing, on a terminal only. A run that is over in a moment shows no bar. */
final class ProgressDisplay {
    private static final long QUIET_NANOS = TimeUnit.MILLISECONDS.toNanos(400);
    private static final int COLUMNS = 78;
    private static final int REDRAW_MILLIS = 200;

    private final Session session;
    private final boolean wanted;
    private final long start = System.nanoTime();
    private long done;
    private @Nullable ProgressBar bar;

    ProgressDisplay(Session session) {
        this.session = session;
        wanted = session.showsProgress();
    }

    void show(Progress progress) {
        done = progress.done();
        if (!wanted || System.nanoTime() - start < QUIET_NANOS) {
            return;
        }
        if (bar == null) {
            bar = new ProgressBarBuilder()
                    .setTaskName("Playing")
                    .setInitialMax(progress.total())
                    .startsFrom(done, Duration.ZERO)
                    .setStyle(ProgressBarStyle.UNICODE_BLOCK)
                    .setUpdateIntervalMillis(REDRAW_MILLIS)
                    .continuousUpdate()
                    .setConsumer(new Line(session))
                    .build();
        }
        bar.maxHint(Math.max(done, progress.total())).stepTo(done);
    }

    void close() {
        if (bar != null) {
            bar.close();
            double seconds = (System.nanoTime() - start) / 1e9;
            session.err().println(Figures.count(done, "game") + " after " + Figures.decimal(seconds, 1) + " s\n");
        }
    }

    /** Redraws one line of standard error, and wipes it at the end. */
    private static final class Line implements ProgressBarConsumer {
        private final Session session;
        private boolean closed;

        Line(Session session) {
            this.session = session;
        }

        @Override
        public int getMaxRenderedLength() {
            return COLUMNS;
        }

        @Override
        public synchronized void accept(String rendered) {
            if (!closed) {
                session.err().print("\r" + rendered);
                session.err().flush();
            }
        }

        @Override
        public synchronized void close() {
            accept(" ".repeat(COLUMNS) + "\r");
            closed = true;
        }
    }
}
