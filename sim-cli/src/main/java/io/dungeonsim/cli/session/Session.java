package io.dungeonsim.cli.session;

import io.dungeonsim.app.catalog.Catalog;
import io.dungeonsim.app.control.JobMonitor;
import io.dungeonsim.app.control.OutputClosedException;
import io.dungeonsim.game.Game;
import io.dungeonsim.input.TerminalText;
import io.dungeonsim.simulation.Backend;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The streams, signals and exit code of one command. Output is UTF-8 with {@code \n} line ends on every system. */
public final class Session {
    private final InputStream in;
    private final FailureRecordingStream results;
    private final PrintWriter out;
    private final PrintWriter err;
    private final PrintWriter unescapedErr;
    private final boolean ownsProcess;
    private final Interrupt interrupt = new Interrupt();
    private final ShutdownHook hook;
    private final JobMonitor monitor = new TerminalMonitor(this);
    private @Nullable Function<Catalog, Backend> cluster;

    private Session(InputStream in, OutputStream out, OutputStream err, boolean ownsProcess) {
        this.in = in;
        results = new FailureRecordingStream(out);
        this.out = printer(utf8(results), false);
        unescapedErr = printer(utf8(err), true);
        this.err = printer(new EscapingWriter(unescapedErr), true);
        this.ownsProcess = ownsProcess;
        hook = new ShutdownHook(interrupt, this.err);
    }

    /** Returns the session of this process's own streams and signals. */
    public static Session ofProcess() {
        Session session = new Session(
                System.in, new FileOutputStream(FileDescriptor.out), new FileOutputStream(FileDescriptor.err), true);
        // What a plug-in prints while it is debugged must not end up in the results.
        System.setOut(System.err);
        Runtime.getRuntime().addShutdownHook(session.hook);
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

    /** Results as bytes, for a command that does not use {@link #out()}. Flushing throws once a write has failed. */
    public OutputStream binaryOut() {
        return new FilterOutputStream(results) {
            @Override
            public void write(byte[] bytes, int offset, int length) {
                results.write(bytes, offset, length);
            }

            @Override
            public void flush() throws IOException {
                results.flush();
                if (results.failure().isPresent()) {
                    throw results.failure().get();
                }
            }
        };
    }

    /** Errors and warnings. Control characters are escaped, so any text is safe to print here. */
    public PrintWriter err() {
        return err;
    }

    /** Standard error for the progress bar, which has to move the cursor. */
    PrintWriter unescapedErr() {
        return unescapedErr;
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

    /** Shows what a game has to say against its rules. */
    public void warnOfRules(Game<?, ?, ?> game) {
        game.warnings().stream().distinct().map(TerminalText::line).forEach(this::warn);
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
        hook.commandFinished(result);
        return result;
    }

    @SuppressWarnings("SystemConsoleNull") // Null means redirected on Java 17 to 21, and again from 25.
    private static boolean hasConsole() {
        return System.console() != null;
    }

    private static Writer utf8(OutputStream stream) {
        return new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8));
    }

    private static PrintWriter printer(Writer writer, boolean flushLines) {
        return new PrintWriter(writer) {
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
