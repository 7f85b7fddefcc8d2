package io.dungeonsim.cli.session;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;

/**
 * Decides how the process ends when something other than the command ends it. A signal gives the command time to print
 * what it has. So does a call of {@code System.exit} by a bot, a game or a plug-in, and the exit code is then 1.
 */
final class ShutdownHook extends Thread {
    // A command that never returns must not make the process unkillable.
    private static final Duration WAIT_FOR_COMMAND = Duration.ofSeconds(30);

    // Halting cuts short the other hooks, such as the one that restores the terminal.
    private static final Duration WAIT_FOR_OTHER_HOOKS = Duration.ofMillis(200);

    private final Thread commandThread = Thread.currentThread();
    private final CountDownLatch finished = new CountDownLatch(1);
    private final Interrupt interrupt;
    private final PrintWriter err;
    private volatile int exitCode;

    /** The thread that began the shutdown, which is unknown if it is a virtual one. */
    private record Initiator(@Nullable Thread thread, List<StackTraceElement> stack) {
        static Initiator find() {
            for (Map.Entry<Thread, StackTraceElement[]> entry :
                    Thread.getAllStackTraces().entrySet()) {
                Initiator candidate = new Initiator(entry.getKey(), Arrays.asList(entry.getValue()));
                if (candidate.isIn("java.lang.ApplicationShutdownHooks")) {
                    return candidate;
                }
            }
            return new Initiator(null, List.of());
        }

        boolean isSignal() {
            return isIn("java.lang.Terminator");
        }

        String caller() {
            return stack.stream()
                    .filter(frame -> !"java.base".equals(frame.getModuleName()))
                    .filter(frame -> !frame.getClassName().contains("$$Lambda"))
                    .findFirst()
                    .map(frame -> frame.getClassName() + "." + frame.getMethodName()
                            + (frame.getLineNumber() > 0
                                    ? " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")"
                                    : ""))
                    .orElse("a bot, a game or a plug-in");
        }

        private boolean isIn(String className) {
            return stack.stream().anyMatch(frame -> frame.getClassName().startsWith(className));
        }
    }

    /** Makes the hook for the command that the calling thread is about to run. */
    ShutdownHook(Interrupt interrupt, PrintWriter err) {
        super("dungeonsim-shutdown");
        this.interrupt = interrupt;
        this.err = err;
    }

    void commandFinished(int code) {
        exitCode = code;
        finished.countDown();
    }

    @Override
    public void run() {
        boolean hadFinished = finished.getCount() == 0;
        if (hadFinished && exitCode == ExitCode.DONE) {
            return;
        }
        Initiator initiator = Initiator.find();
        boolean byCommandThread = commandThread.equals(initiator.thread());
        if (initiator.isSignal()) {
            awaitCommand();
        } else if (!hadFinished) {
            err.println("dungeonsim: " + initiator.caller() + " ended the process, so the command did not finish");
            if (!byCommandThread) {
                awaitCommand();
            }
            halt(ExitCode.FAILED);
        } else if (!byCommandThread) {
            halt(exitCode);
        }
    }

    private void awaitCommand() {
        if (interrupt.isDeferred()) {
            interrupt.request();
            if (!Uninterruptibles.awaitUninterruptibly(finished, WAIT_FOR_COMMAND)) {
                err.println("dungeonsim: gave up waiting for the command to end");
            }
        }
    }

    private static void halt(int code) {
        Uninterruptibles.sleepUninterruptibly(WAIT_FOR_OTHER_HOOKS);
        Runtime.getRuntime().halt(code);
    }
}
