package io.dungeonsim.conformance;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.State;
import io.dungeonsim.strategy.Bot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** One game played on a fresh state with nobody listening: the reference that the checks compare with. */
final class Trace<M, V, E> {
    final Game<M, V, E> game;
    final long seed;
    final List<Integer> codes = new ArrayList<>();
    final List<String> names = new ArrayList<>();
    /** The position before each move, and the last. */
    final List<Position> positions = new ArrayList<>();

    private Trace(Game<M, V, E> game, long seed) {
        this.game = game;
        this.seed = seed;
    }

    /** Returns a trace with no moves, to report a fault at the start of a game. */
    static <M, V, E> Trace<M, V, E> opening(Game<M, V, E> game, long seed) {
        return new Trace<>(game, seed);
    }

    static <M, V, E> Trace<M, V, E> play(Game<M, V, E> game, long seed, Bot<M, V> bot) {
        Trace<M, V, E> trace = new Trace<>(game, seed);
        try {
            trace.record(bot);
        } catch (RuntimeException | StackOverflowError crash) {
            throw trace.failure(Guarantee.NO_CRASH, trace.length(), crash.toString(), crash);
        }
        return trace;
    }

    int length() {
        return codes.size();
    }

    /** Runs a check after 0, 1, ... and all of the moves, blaming a guarantee for anything that it throws. */
    void atEachPosition(Guarantee guarantee, IntConsumer check) {
        for (int played = 0; played <= length(); played++) {
            try {
                check.accept(played);
            } catch (RuntimeException | StackOverflowError crash) {
                throw failure(guarantee, played, crash.toString(), crash);
            }
        }
    }

    /** Brings a state that has followed this game so far to the position after some moves. */
    void advance(State<M, V, E> state, int played, @Nullable List<E> events) {
        if (played == 0) {
            state.reset(seed, events == null ? null : events::add);
        } else {
            state.apply(codes.get(played - 1), events == null ? null : events::add);
        }
    }

    void expectSame(Guarantee guarantee, int played, String situation, State<M, V, E> state) {
        expectNone(guarantee, played, situation, positions.get(played).difference(Position.of(game, state)));
    }

    void expectNone(Guarantee guarantee, int played, String situation, Optional<String> difference) {
        if (difference.isPresent()) {
            throw failure(guarantee, played, situation + ", " + difference.get());
        }
    }

    ConformanceError failure(Guarantee guarantee, int played, String problem) {
        return failure(guarantee, played, problem, null);
    }

    private ConformanceError failure(Guarantee guarantee, int played, String problem, @Nullable Throwable cause) {
        return new ConformanceError(guarantee, seed, names.subList(0, played), problem, cause);
    }

    private void record(Bot<M, V> bot) {
        int limit = game.rules().decisionLimit();
        State<M, V, E> state = game.newState();
        state.reset(seed, null);
        bot.newGame(seed);
        while (true) {
            Position position = Position.of(game, state);
            positions.add(position);
            if (state.isOver() || length() >= limit) {
                return;
            }
            if (position.codes().isEmpty()) {
                throw failure(Guarantee.MOVES, length(), "the game is not over, but has no legal move");
            }
            Position again = Position.of(game, state);
            expectNone(
                    Guarantee.MOVES,
                    length(),
                    "asked twice",
                    Position.difference("list of moves", position.names(), again.names()));
            int code = bot.choose(state, length());
            expectNone(
                    Guarantee.COPIES,
                    length(),
                    "once the strategy has looked and sampled",
                    position.difference(Position.of(game, state)));
            codes.add(code);
            names.add(String.valueOf(state.move(code)));
            state.apply(code, null);
        }
    }
}
