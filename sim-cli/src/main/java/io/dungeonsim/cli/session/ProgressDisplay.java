package io.dungeonsim.cli.session;

import io.dungeonsim.app.report.Figures;
import io.dungeonsim.simulation.Progress;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarConsumer;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** The progress bar and the timing. A run that is over in a moment shows no bar. */
final class ProgressDisplay {
    private static final long QUIET_NANOS = TimeUnit.MILLISECONDS.toNanos(400);
    private static final int COLUMNS = 78;
    private static final int REDRAW_MILLIS = 200;

    private final PrintWriter err;
    private final Line line;
    private final long start = System.nanoTime();
    private long done;
    private @Nullable ProgressBar bar;

    ProgressDisplay(PrintWriter err) {
        this.err = err;
        line = new Line(err);
    }

    void show(Progress progress) {
        done = progress.done();
        if (System.nanoTime() - start < QUIET_NANOS) {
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
                    .setConsumer(line)
                    .build();
        }
        bar.maxHint(Math.max(done, progress.total())).stepTo(done);
    }

    /** Wipes the bar while a message is printed. The next redraw brings it back. */
    void printAbove(Runnable message) {
        synchronized (line) {
            if (bar != null) {
                line.wipe();
            }
            message.run();
        }
    }

    void close() {
        if (bar != null) {
            bar.close();
            double seconds = (System.nanoTime() - start) / 1e9;
            err.println(Figures.count(done, "game") + " after " + Figures.decimal(seconds, 1) + " s\n");
        }
    }

    /** Redraws one line of standard error, and wipes it at the end. */
    private static final class Line implements ProgressBarConsumer {
        private final PrintWriter err;
        private boolean closed;

        Line(PrintWriter err) {
            this.err = err;
        }

        @Override
        public int getMaxRenderedLength() {
            return COLUMNS;
        }

        @Override
        public synchronized void accept(String rendered) {
            if (!closed) {
                err.print("\r" + rendered);
                err.flush();
            }
        }

        @Override
        public synchronized void close() {
            wipe();
            closed = true;
        }

        void wipe() {
            accept(" ".repeat(COLUMNS) + "\r");
        }
    }
}
