package io.dungeonsim.app.exec;

import io.dungeonsim.app.protocol.LineReader;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;

/**
 * The pipes to one running bot. The game's own thread writes and reads, which is the fastest way. Another thread ends a
 * wait that lasts too long by killing the bot.
 */
final class BotProcess {
    static final int LONGEST_LINE = 1 << 20;
    private static final Duration POLL = Duration.ofMillis(100);
    private static final Duration TIME_TO_EXIT = Duration.ofSeconds(2);
    // The first answer includes the start of the bot's runtime, and perhaps the loading of a model.
    private static final int FIRST_ANSWER_FACTOR = 3;

    private final OutsideBot bot;
    private final Process process;
    private final OutputStream input;
    private final LineReader output;
    private final ErrorTail errors;
    private final Duration wait;
    private final long startedAt = System.nanoTime();
    private volatile boolean hasAnswered;
    private volatile long waitingSince;
    private volatile boolean waiting;
    private volatile boolean tooSlow;
    private volatile boolean failed;
    private volatile boolean closed;

    BotProcess(OutsideBot bot, Duration wait) throws IOException {
        this.bot = bot;
        this.wait = wait;
        process = ChildProcesses.start(bot.command());
        input = process.getOutputStream();
        output = new LineReader(process.getInputStream(), LONGEST_LINE);
        errors = new ErrorTail(process.getErrorStream());
        Thread watcher = new Thread(this::watch, "dungeonsim-bot-watcher");
        watcher.setDaemon(true);
        watcher.start();
    }

    /** Sends lines that need no answer. */
    void tell(CharSequence lines) {
        startWaiting();
        try {
            write(lines);
        } catch (IOException broken) {
            throw ended();
        } finally {
            waiting = false;
        }
    }

    /** Sends lines, and returns the line that answers the last of them. */
    byte[] ask(CharSequence lines) {
        startWaiting();
        try {
            write(lines);
            byte[] answer = output.read();
            if (answer == null) {
                throw ended();
            }
            noteAnswer();
            return answer;
        } catch (LineReader.TooLongException flood) {
            noteAnswer();
            throw fail("flooded its output: " + flood.getMessage());
        } catch (IOException broken) {
            throw ended();
        } finally {
            waiting = false;
        }
    }

    /** Sends a new process its first message. If the process has ended, the first question finds that out. */
    void greet(String hello) {
        startWaiting();
        try {
            write(hello);
        } catch (IOException alreadyEnded) {
            // The exit code will say more than the broken pipe does.
        } finally {
            waiting = false;
        }
    }

    /**
     * Greets a new process, and checks that it then keeps running.
     *
     * @throws BadInputException if it ends within a time
     */
    void requireRunning(String hello, Duration time) {
        greet(hello);
        if (ChildProcesses.endsWithin(process, time)) {
            kill();
            ChildProcesses.waitIfExiting();
            throw bot.refuse("it ended with exit code " + process.exitValue() + " before it was asked for a move"
                    + errors.describe());
        }
    }

    /** Stops the bot, and returns the exception that says what it did, such as {@code answered nonsense}. */
    OutsideBotException fail(String problem) {
        waiting = false;
        failed = true;
        kill();
        ChildProcesses.waitIfExiting();
        String message = bot.name() + " " + problem + errors.describe();
        bot.noteFailure(message);
        return new OutsideBotException(message);
    }

    /** Ends the bot's input, gives it a moment to exit unless it is stuck in a question, and then kills it. */
    void close() {
        closed = true;
        if (waiting) {
            kill();
            bot.noteFailure(bot.name() + " was stopped before it answered" + errors.describe());
            return;
        }
        closeInput();
        ChildProcesses.endsWithin(process, TIME_TO_EXIT);
        kill();
    }

    boolean needsRestart() {
        return failed && !closed;
    }

    void kill() {
        ChildProcesses.stop(process);
    }

    private void write(CharSequence lines) throws IOException {
        // A stray line would be taken for the answer to this question, and every later answer would be one behind.
        if (hasAnswered && output.hasUnread()) {
            byte[] stray = output.read();
            throw fail("wrote " + quote(stray == null ? new byte[0] : stray)
                    + " without being asked; anything but answers belongs on standard error");
        }
        input.write(lines.toString().getBytes(StandardCharsets.UTF_8));
        input.flush();
    }

    static String quote(byte[] line) {
        return Spelling.quote(new String(line, StandardCharsets.UTF_8));
    }

    private void noteAnswer() {
        if (!hasAnswered) {
            hasAnswered = true;
            bot.noteAnswer();
        }
    }

    private void startWaiting() {
        waitingSince = System.nanoTime();
        waiting = true;
    }

    private Duration limit() {
        return hasAnswered ? wait : wait.multipliedBy(FIRST_ANSWER_FACTOR);
    }

    private OutsideBotException ended() {
        waiting = false;
        if (closed) {
            return fail("was stopped before it answered");
        }
        if (tooSlow) {
            OutsideBotException failure = fail("gave no answer in " + limit().toSeconds()
                    + " s; flush each answer, or allow longer with :wait=SECONDS after the command");
            bot.noteTimeout(String.valueOf(failure.getMessage()));
            return failure;
        }
        boolean exited = ChildProcesses.endsWithin(process, TIME_TO_EXIT);
        OutsideBotException failure = fail(exited ? "ended with exit code " + process.exitValue() : "closed its pipes");
        bot.checkThatItStarts(Duration.ofNanos(System.nanoTime() - startedAt));
        return failure;
    }

    private void watch() {
        while (!ChildProcesses.endsWithin(process, POLL)) {
            if (waiting && System.nanoTime() - waitingSince > limit().toNanos()) {
                tooSlow = true;
                break;
            }
        }
        // A dead bot's children may still hold its pipes open.
        kill();
        bot.forget(this);
    }

    private void closeInput() {
        try {
            input.close();
        } catch (IOException alreadyEnded) {
            // Its last game is over, so nothing is lost.
        }
    }
}
