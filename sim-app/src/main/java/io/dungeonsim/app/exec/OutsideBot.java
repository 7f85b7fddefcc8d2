package io.dungeonsim.app.exec;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.input.TerminalText;
import io.dungeonsim.strategy.Strategies;
import io.dungeonsim.strategy.StrategyOption;
import io.dungeonsim.strategy.StrategySpec;
import io.dungeonsim.strategy.StrategyType;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One {@code exec:} command. It starts the processes for all threads, and remembers whether and how they fail. */
public final class OutsideBot implements AutoCloseable {
    /** What the name of such a strategy starts with. */
    public static final String PREFIX = "exec:";

    private static final String WAIT = "wait";
    private static final int USUAL_WAIT_SECONDS = 10;
    private static final int MOST_TIMEOUTS = 3;
    private static final Duration START_CHECK = Duration.ofMillis(200);
    private static final Duration LONGEST_START_CHECK = Duration.ofSeconds(30);

    private final String command;
    private final Set<BotProcess> processes = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean started = new AtomicBoolean();
    private final AtomicBoolean checked = new AtomicBoolean();
    private final AtomicInteger timeouts = new AtomicInteger();
    private final AtomicReference<@Nullable String> firstFailure = new AtomicReference<>();
    private volatile boolean hasAnswered;
    private volatile boolean closed;
    private volatile String hello = "";
    private volatile @Nullable String refusal;

    /** Takes a shell command. Nothing is started until a game needs it. */
    public OutsideBot(String command) {
        if (command.isBlank() || command.contains("\n")) {
            throw new BadInputException("exec: needs a command on one line, as in 'exec:python3 bot.py'");
        }
        this.command = command;
    }

    /** Returns the strategy that asks this command. Its playouts may use any of the given strategies. */
    public <M, V> StrategySpec<M, V> strategy(Strategies<M, V> forPlayouts) {
        return StrategySpec.of(StrategyType.<M, V>builder(
                        PREFIX + command,
                        (game, spec) ->
                                new OutsideStrategy<>(this, game, forPlayouts, Duration.ofSeconds(spec.integer(WAIT))))
                .description("a bot in another process")
                .option(StrategyOption.integer(WAIT, USUAL_WAIT_SECONDS, 1, 1_000_000, "the seconds for one answer"))
                .defaultGames(1000)
                .attach(this)
                .build());
    }

    /** Returns the first failure of a line-up's outside bots. It explains a crash that does not happen again. */
    public static Optional<String> firstFailure(StrategySpec<?, ?> lineup) {
        return Stream.concat(Stream.of(lineup.unseated()), lineup.seated().values().stream())
                .flatMap(spec -> spec.type().attachment(OutsideBot.class).stream())
                .flatMap(bot -> Stream.ofNullable(bot.firstFailure.get()))
                .findFirst();
    }

    /** Stops every process that is still running. */
    @Override
    public void close() {
        closed = true;
        List.copyOf(processes).forEach(BotProcess::close);
    }

    String command() {
        return command;
    }

    String name() {
        return "the bot '" + TerminalText.line(command) + "'";
    }

    /**
     * Starts a process and greets it. The protocol has no handshake, so the first process is watched for a moment.
     *
     * @throws BadInputException if the command is known not to start
     */
    BotProcess start(String greeting, Duration wait) {
        String known = refusal;
        if (known != null) {
            throw new BadInputException(known);
        }
        hello = greeting;
        BotProcess process = launch(wait);
        if (started.getAndSet(true)) {
            process.greet(greeting);
        } else {
            process.requireRunning(greeting, START_CHECK);
        }
        return process;
    }

    /**
     * Runs the bot once with no decision, to find out whether it cannot start or died of its first decision.
     *
     * @param lifetime how long the process that died ran
     */
    synchronized void checkThatItStarts(Duration lifetime) {
        if (hasAnswered || closed || checked.getAndSet(true)) {
            return;
        }
        Duration time = lifetime.multipliedBy(2).plus(START_CHECK);
        BotProcess trial = launch(LONGEST_START_CHECK);
        try {
            trial.requireRunning(hello, time.compareTo(LONGEST_START_CHECK) < 0 ? time : LONGEST_START_CHECK);
        } finally {
            trial.kill();
        }
    }

    /** Refuses the command from now on, unless one of its processes has answered. */
    BadInputException refuse(String reason) {
        String message = "strategy " + Spelling.quote(PREFIX + command) + " does not start: " + reason;
        if (!hasAnswered) {
            refusal = message;
        }
        return new BadInputException(message);
    }

    void noteAnswer() {
        hasAnswered = true;
    }

    // Without this, a bot that never flushes would use up its whole wait in each of a thousand games.
    void noteTimeout(String failure) {
        if (!hasAnswered && timeouts.incrementAndGet() >= MOST_TIMEOUTS) {
            refusal = "no process has ever answered: " + failure;
        }
    }

    void noteFailure(String message) {
        firstFailure.compareAndSet(null, message);
    }

    void forget(BotProcess process) {
        processes.remove(process);
    }

    private BotProcess launch(Duration wait) {
        if (closed) {
            throw new OutsideBotException(name() + " is closed");
        }
        try {
            BotProcess process = new BotProcess(this, wait);
            processes.add(process);
            return process;
        } catch (IOException problem) {
            throw refuse(String.valueOf(problem.getMessage()));
        }
    }
}
