package io.dungeonsim.app.record;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.control.GameGuard;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.IllegalMoveException;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.State;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.replay.DivergenceException;
import io.dungeonsim.replay.Replay;
import io.dungeonsim.strategy.Bot;
import io.dungeonsim.strategy.StrategySpec;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Records one game that is played by a strategy, from typed moves or from a replay file. Each method stops after
 * {@code until} moves. A game that throws or runs out of time is recorded up to there, as crashed. One that is cancelled
 * is recorded as in progress.
 */
public final class Recorder {
    private Recorder() {}

    /** Plays the game of a seed as a batch of the setup does, which may be from a sample of a position or on a deal. */
    public static <M, V, E> Playthrough<M, V, E> ofSetup(Setup<M, V, E> setup, long seed, int until, GameGuard guard) {
        Game<M, V, E> game = setup.scenario().gameOf(setup.game(), seed);
        return ofStrategy(
                game, setup.strategy(), seed, setup.scenario().sampleOf(game, setup.strategy(), seed), until, guard);
    }

    /** Lets a strategy play the game of a seed, or go on from that seed's sample of a position. */
    public static <M, V, E> Playthrough<M, V, E> ofStrategy(
            Game<M, V, E> game,
            StrategySpec<M, V> strategy,
            long seed,
            Optional<Replay> sample,
            int until,
            GameGuard guard) {
        Recording<M, V, E> recording =
                new Recording<>(game, sample.map(Replay::seed).orElse(seed));
        Supplier<Optional<Match<M, V, E>>> start = () -> {
            Match<M, V, E> match;
            try {
                match = recording.begin(Match.start(
                        game, recording.seed(), sample.map(Replay::redraws).orElse(List.of())));
            } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError thrown) {
                recording.crashed(thrown);
                return Optional.empty();
            }
            return sample.isEmpty() || follow(recording, match, sample.get(), until)
                    ? Optional.of(match)
                    : Optional.empty();
        };
        return recordBot(recording, strategy, guard, start, (match, bot) -> {
            bot.newGame(seed);
            playOut(recording, match, bot, sample.isEmpty() ? match.openingEvents() : List.of(), until);
        });
    }

    private static <M, V, E> void playOut(
            Recording<M, V, E> recording, Match<M, V, E> match, Bot<M, V> bot, List<E> firstEvents, int until) {
        Consumer<Object> listener = bot.listener();
        if (listener != null) {
            firstEvents.forEach(listener);
            match.onEvent(listener);
        }
        while (!match.isOver() && match.decisions() < until && !recording.hasCrashed()) {
            State<M, V, E> state = match.copyState();
            play(recording, match, state.move(bot.choose(state, match.decisions())));
        }
        if (match.isOver() && !recording.hasCrashed()) {
            bot.endGame(match.copyState());
        }
    }

    /** Plays moves given as text. An illegal one is bad input. */
    public static <M, V, E> Playthrough<M, V, E> ofMoves(
            Game<M, V, E> game, long seed, List<String> moves, int until, GameGuard guard) {
        Recording<M, V, E> recording = new Recording<>(game, seed);
        return record(recording, Optional.empty(), guard, () -> {
            Match<M, V, E> match = recording.begin(game.start(seed));
            for (int i = 0; i < Math.min(until, moves.size()) && !recording.hasCrashed(); i++) {
                try {
                    play(recording, match, match.parse(moves.get(i)));
                } catch (IllegalMoveException illegal) {
                    throw new IllegalMoveException("--moves: move " + (i + 1) + ": " + illegal.getMessage());
                }
            }
        });
    }

    /** Splits typed moves at semicolons and line ends. */
    public static List<String> splitMoves(String typed) {
        return Splitter.on(CharMatcher.anyOf(";\n"))
                .trimResults()
                .omitEmptyStrings()
                .splitToList(typed);
    }

    /** Plays and verifies a file's moves, up to the first that diverges. */
    public static <M, V, E> Playthrough<M, V, E> ofReplay(
            GameType<M, V, E> type, Replay replay, int until, GameGuard guard) {
        Recording<M, V, E> recording = new Recording<>(null, replay.seed());
        return record(
                recording,
                Optional.empty(),
                guard,
                () -> follow(recording, recording.begin(replay.start(type)), replay, until));
    }

    /** Plays and verifies a file's moves, and then lets a strategy finish that very game. */
    public static <M, V, E> Playthrough<M, V, E> ofFinishedReplay(
            GameType<M, V, E> type, Replay replay, StrategySpec<M, V> strategy, int until, GameGuard guard) {
        Recording<M, V, E> recording = new Recording<>(null, replay.seed());
        Supplier<Optional<Match<M, V, E>>> start = () -> {
            Match<M, V, E> match = recording.begin(replay.start(type));
            strategy.requireSeatsOf(match.game());
            return follow(recording, match, replay, until) ? Optional.of(match) : Optional.empty();
        };
        return recordBot(recording, strategy, guard, start, (match, bot) -> {
            while (!match.isOver() && match.decisions() < until && !recording.hasCrashed()) {
                play(recording, match, bot.choose(match));
            }
            bot.endGame(match);
        });
    }

    /** Makes a bot and lets it play on, unless {@code start} gives no match because the game has already failed. */
    private static <M, V, E> Playthrough<M, V, E> recordBot(
            Recording<M, V, E> recording,
            StrategySpec<M, V> strategy,
            GameGuard guard,
            Supplier<Optional<Match<M, V, E>>> start,
            BiConsumer<Match<M, V, E>, Bot<M, V>> playOn) {
        AtomicReference<@Nullable Bot<M, V>> made = new AtomicReference<>();
        Consumer<Match<M, V, E>> play = match -> {
            try {
                Bot<M, V> bot = strategy.newBot(match.game());
                made.set(bot);
                playOn.accept(match, bot);
            } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError thrown) {
                // A strategy that refuses these rules is the user's mistake, and no crash.
                if (made.get() == null && thrown instanceof BadInputException refusal) {
                    throw refusal;
                }
                recording.crashed(thrown);
            }
        };
        try {
            return record(
                    recording, Optional.of(strategy), guard, () -> start.get().ifPresent(play));
        } finally {
            // This thread closes the bot, since the game's thread may be stuck in it.
            Optional.ofNullable(made.get()).ifPresent(guard::close);
        }
    }

    /** Returns whether the file's moves went as it records them. */
    private static <M, V, E> boolean follow(
            Recording<M, V, E> recording, Match<M, V, E> match, Replay replay, int until) {
        try {
            while (match.decisions() < Math.min(until, replay.moves().size()) && !recording.hasCrashed()) {
                recording.step(match, nextMove(replay, match), () -> replay.step(match));
            }
            return !recording.hasCrashed();
        } catch (DivergenceException diverged) {
            recording.diverged(diverged);
            if (match.decisions() > recording.size()) {
                // The last step shows the position that was found in place of the recorded one.
                M move = match.history().get(recording.size());
                match.undo();
                play(recording, match, move);
            }
            return false;
        }
    }

    private static <M> M nextMove(Replay replay, Match<M, ?, ?> match) {
        try {
            return match.parse(replay.moves().get(match.decisions()));
        } catch (IllegalMoveException illegal) {
            // The replay throws the better error: it knows the line, and whether this is a divergence.
            replay.step(match);
            throw illegal;
        }
    }

    private static <M, V, E> void play(Recording<M, V, E> recording, Match<M, V, E> match, M move) {
        recording.step(match, move, () -> match.play(move));
    }

    private static <M, V, E> Playthrough<M, V, E> record(
            Recording<M, V, E> recording, Optional<StrategySpec<M, V>> strategy, GameGuard guard, Runnable play) {
        try {
            return guard.run(recording.seed(), () -> {
                play.run();
                return recording.result(strategy);
            });
        } catch (TimeoutException stuck) {
            recording.crashed(stuck);
            return recording.result(strategy);
        } catch (CancellationException cancelled) {
            return recording.result(strategy);
        }
    }
}
