package io.dungeonsim.app.exec;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Starts shell commands, and stops each with all that it has started, at the latest when this process ends. */
final class ChildProcesses {
    private static final boolean WINDOWS = File.separatorChar == '\\';
    // In a process group of its own, a bot gets no Ctrl-C from the terminal, and its orphans can be killed with it.
    private static final Optional<String> SETSID = Stream.of("/usr/bin/setsid", "/bin/setsid")
            .filter(path -> Files.isExecutable(Path.of(path)))
            .findFirst();
    private static final Duration UNTIL_ABANDONED = Duration.ofSeconds(10);
    private static final int KILL_SECONDS = 2;
    private static final Set<Process> RUNNING = new HashSet<>();
    private static boolean exiting;

    static {
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(ChildProcesses::stopAll, "dungeonsim-bots"));
        } catch (IllegalStateException alreadyExiting) {
            exiting = true;
        }
    }

    private ChildProcesses() {}

    static Process start(String command) throws IOException {
        List<String> words = new ArrayList<>();
        SETSID.ifPresent(words::add);
        words.addAll(WINDOWS ? List.of("cmd", "/c", command) : List.of("/bin/sh", "-c", "trap '' INT; " + command));
        synchronized (RUNNING) {
            if (!exiting) {
                Process process = new ProcessBuilder(words).start();
                RUNNING.add(process);
                return process;
            }
        }
        waitIfExiting();
        throw new IOException("dungeonsim is ending");
    }

    /** Kills a process and its descendants. Any thread may call it, and later calls do nothing. */
    static void stop(Process process) {
        synchronized (RUNNING) {
            if (!RUNNING.contains(process)) {
                return;
            }
            List<ProcessHandle> descendants =
                    process.isAlive() ? process.descendants().toList() : List.of();
            // Process.destroy would also close the streams, and lose the end of standard error.
            process.toHandle().destroyForcibly();
            descendants.forEach(ProcessHandle::destroyForcibly);
            if (SETSID.isPresent()) {
                killGroup(process.pid());
            }
            RUNNING.remove(process);
        }
    }

    /**
     * Holds up a game whose bot was killed by Ctrl-C. The batch then abandons the game as unplayed, where an exception
     * would count as a crash and be stored in a checkpoint.
     */
    static void waitIfExiting() {
        synchronized (RUNNING) {
            if (!exiting) {
                return;
            }
        }
        Uninterruptibles.sleepUninterruptibly(UNTIL_ABANDONED);
    }

    /** Returns whether a process ends within a time. */
    static boolean endsWithin(Process process, Duration time) {
        try {
            return process.waitFor(time.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            return !process.isAlive();
        }
    }

    private static void stopAll() {
        synchronized (RUNNING) {
            exiting = true;
            List.copyOf(RUNNING).forEach(ChildProcesses::stop);
        }
    }

    private static void killGroup(long leader) {
        try {
            Process kill = new ProcessBuilder("/bin/sh", "-c", "kill -s KILL -- -" + leader)
                    .redirectOutput(Redirect.DISCARD)
                    .redirectError(Redirect.DISCARD)
                    .start();
            endsWithin(kill, Duration.ofSeconds(KILL_SECONDS));
        } catch (IOException noShell) {
            // The descendants have been killed one by one, so only orphans can be left.
        }
    }
}
