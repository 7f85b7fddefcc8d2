package io.dungeonsim.cli.session;

import io.dungeonsim.app.catalog.Catalog;
import io.dungeonsim.app.control.JobMonitor;
import io.dungeonsim.app.control.OutputClosedException;
import io.dungeonsim.simulation.Backend;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One invocation's link to the world. Output is UTF-8 with {@code \n} line ends on every system. */
public final class Session {
    private final InputStream in;
    private final WatchedStream results;
    private final PrintWriter out;
    private final PrintWriter err;
    private final boolean ownsProcess;
    private final Interrupt interrupt;
    private final JobMonitor monitor = new TerminalMonitor(this);
    private @Nullable Function<Catalog, Backend> cluster;

    private Session(InputStream in, OutputStream out, OutputStream err, boolean ownsProcess) {
        this.in = in;
        results = new WatchedStream(out);
        this.out = writer(results, false);
        this.err = writer(err, true);
        this.ownsProcess = ownsProcess;
        interrupt = new Interrupt(ownsProcess);
    }

    /** Returns the session of this process's own streams and signals. */
    public static Session ofProcess() {
        Session session = new Session(
                System.in, new FileOutputStream(FileDescriptor.out), new FileOutputStream(FileDescriptor.err), true);
        // What a plug-in prints while it is debugged must not end up in the results.
        System.setOut(System.err);
        return session;
    }

    /** Returns a session with no terminal, for tests. */
    public static Session of(InputStream in, OutputStream out, OutputStream err) {
        return new Session(in, out, err, false);
    }

    public InputStream in() {
        return in;
    }

    /** Results. It is buffered: flush it before waiting for input. */
    public PrintWriter out() {
        return out;
    }

    /** Progress, timing and warnings. */
    public PrintWriter err() {
        return err;
    }

    public Interrupt interrupt() {
        return interrupt;
    }

    /** Returns what shows a job's progress and messages, and cancels it on Ctrl-C. */
    public JobMonitor monitor() {
        return monitor;
    }

    /** Returns whether the streams are those of the process, which may be a terminal. */
    public boolean ownsProcess() {
        return ownsProcess;
    }

    /** Returns whether a person is watching standard error. The launcher knows better than Java does. */
    public boolean showsProgress() {
        String told = System.getProperty("dungeonsim.terminal");
        return ownsProcess && (told == null ? hasConsole() : Boolean.parseBoolean(told));
    }

    /** Returns how the user called this program, for commands that are printed to be pasted. */
    public String program() {
        return System.getProperty("dungeonsim.program", "dungeonsim");
    }

    /** Sends batches elsewhere than to this machine's threads. */
    public void useCluster(Function<Catalog, Backend> backend) {
        cluster = backend;
    }

    public Optional<Function<Catalog, Backend>> cluster() {
        return Optional.ofNullable(cluster);
    }

    public void warn(String message) {
        error("warning: " + message);
    }

    public void error(String message) {
        out.flush();
        err.println("dungeonsim: " + message);
    }

    /** Flushes the output, and returns the exit code as an interrupt or a failed write changes it. */
    public int finish(int code) {
        out.flush();
        int result = interrupt.isRequested() ? ExitCode.INTERRUPTED : code;
        Optional<IOException> failure = results.failure();
        if (failure.isPresent() && !OutputClosedException.explains(failure.get(), Path.of("/dev/stdout"))) {
            error("cannot write the results: " + failure.get().getMessage());
            result = ExitCode.BAD_INPUT;
        }
        err.flush();
        interrupt.commandFinished();
        return result;
    }

    @SuppressWarnings("SystemConsoleNull") // Null means redirected on Java 17 to 21, and again from 25.
    private static boolean hasConsole() {
        return System.console() != null;
    }

    private static PrintWriter writer(OutputStream stream, boolean flushLines) {
        return new PrintWriter(new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8))) {
            @Override
            public void println() {
                write('\n');
                if (flushLines) {
                    flush();
                }
            }
        };
    }
}
