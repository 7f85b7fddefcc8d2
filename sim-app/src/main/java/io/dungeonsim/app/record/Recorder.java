package io.dungeonsim.app.record;

import io.dungeonsim.app.record.Playthrough.Step;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.IllegalMoveException;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.game.State;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.replay.DivergenceException;
import io.dungeonsim.replay.Replay;
import io.dungeonsim.strategy.Bot;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plays one game, by a strategy, from typed moves or from a file, and keeps every step. A crash is an outcome. */
public final class Recorder<M, V, E> {
    private final Match<M, V, E> match;
    private final V opening;
    private final List<Step<M, V, E>> steps = new ArrayList<>();
    private @Nullable Throwable crash;
    private @Nullable String fatalMove;
    private @Nullable String divergence;

    private Recorder(Match<M, V, E> match) {
        this.match = match;
        opening = match.view();
    }

    /** Lets a strategy play up to some number of moves. */
    public static <M, V, E> Playthrough<M, V, E> ofStrategy(
            Game<M, V, E> game, StrategySpec<M, V> strategy, long seed, int until) {
        Recorder<M, V, E> recorder;
        try {
            recorder = new Recorder<>(game.start(seed));
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError thrown) {
            return stillborn(game, Optional.of(strategy), seed, thrown);
        }
        recorder.letPlay(strategy, until);
        return recorder.result(Optional.of(strategy));
    }

    /** Plays moves given as text. An illegal one is bad input. */
    public static <M, V, E> Playthrough<M, V, E> ofMoves(Game<M, V, E> game, long seed, List<String> moves, int until) {
        Recorder<M, V, E> recorder = new Recorder<>(game.start(seed));
        for (int i = 0; i < Math.min(until, moves.size()) && recorder.crash == null; i++) {
            M move;
            try {
                move = recorder.match.parse(moves.get(i));
            } catch (IllegalMoveException illegal) {
                throw new IllegalMoveException("--moves: move " + (i + 1) + ": " + illegal.getMessage());
            }
            recorder.step(move, () -> recorder.match.play(move));
        }
        return recorder.result(Optional.empty());
    }

    /** Plays and verifies a file's moves, up to the first that diverges. */
    public static <M, V, E> Playthrough<M, V, E> ofReplay(GameType<M, V, E> type, Replay replay, int until) {
        Recorder<M, V, E> recorder = new Recorder<>(replay.start(type));
        Match<M, V, E> match = recorder.match;
        try {
            for (int i = 0; i < Math.min(until, replay.moves().size()) && recorder.crash == null; i++) {
                recorder.verify(replay, i);
            }
        } catch (DivergenceException diverged) {
            recorder.divergence = diverged.getMessage();
            if (match.decisions() > recorder.steps.size()) {
                // Show the position that was found in place of the recorded one.
                M move = match.history().get(recorder.steps.size());
                match.undo();
                recorder.step(move, () -> match.play(move));
            }
        }
        return recorder.result(Optional.empty());
    }

    private void verify(Replay replay, int index) {
        M move;
        try {
            move = match.parse(replay.moves().get(index));
        } catch (IllegalMoveException illegal) {
            // The replay throws the better error: it knows the line, and whether this is a divergence.
            replay.step(match);
            throw illegal;
        }
        step(move, () -> replay.step(match));
    }

    private void letPlay(StrategySpec<M, V> strategy, int until) {
        Bot<M, V> bot;
        try {
            bot = strategy.newBot(match.game());
        } catch (BadInputException unfit) {
            throw unfit;
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError thrown) {
            crash = thrown;
            return;
        }
        try {
            bot.newGame(match.seed());
            while (!match.isOver() && steps.size() < until && crash == null) {
                State<M, V, E> state = match.copyState();
                M move = state.move(bot.choose(state, match.decisions()));
                step(move, () -> match.play(move));
            }
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError thrown) {
            crash = thrown;
        }
    }

    private void step(M move, Supplier<List<E>> play) {
        int seat = match.seat();
        List<M> legal = match.legalMoves();
        try {
            List<E> events = play.get();
            steps.add(new Step<>(seat, legal, move, events, match.view(), match.checksum()));
        } catch (DivergenceException diverged) {
            throw diverged;
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError thrown) {
            crash = thrown;
            fatalMove = match.decisions() == steps.size() ? String.valueOf(move) : null;
        }
    }

    private Playthrough<M, V, E> result(Optional<StrategySpec<M, V>> strategy) {
        Replay replay = match.toReplay();
        return new Playthrough<>(
                match.game(),
                match.seed(),
                strategy,
                match.openingEvents(),
                Optional.of(opening),
                List.copyOf(steps),
                crash == null ? match.outcome() : Outcome.CRASHED,
                crash == null ? match.cause() : Optional.empty(),
                match.metrics(),
                Optional.ofNullable(crash),
                Optional.ofNullable(divergence),
                fatalMove == null ? replay : replay.withMove(fatalMove));
    }

    private static <M, V, E> Playthrough<M, V, E> stillborn(
            Game<M, V, E> game, Optional<StrategySpec<M, V>> strategy, long seed, Throwable crash) {
        return new Playthrough<>(
                game,
                seed,
                strategy,
                List.of(),
                Optional.empty(),
                List.of(),
                Outcome.CRASHED,
                Optional.empty(),
                Map.of(),
                Optional.of(crash),
                Optional.empty(),
                Replay.of(game, seed, List.of(), List.of()));
    }
}
