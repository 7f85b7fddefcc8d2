package io.dungeonsim.conformance;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.State;
import io.dungeonsim.strategy.Bot;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** A recorded game that the checks compare with. It is played on a fresh state with no listener. */
final class ReferenceGame<M, V, E> {
    final Game<M, V, E> game;
    final long seed;
    final List<Integer> codes = new ArrayList<>();
    final List<String> names = new ArrayList<>();
    /** The position before each move, and the last. */
    final List<StateSnapshot> positions = new ArrayList<>();

    private ReferenceGame(Game<M, V, E> game, long seed) {
        this.game = game;
        this.seed = seed;
    }

    /** Returns a game with no moves, to report a fault at the start. */
    static <M, V, E> ReferenceGame<M, V, E> opening(Game<M, V, E> game, long seed) {
        return new ReferenceGame<>(game, seed);
    }

    static <M, V, E> ReferenceGame<M, V, E> play(Game<M, V, E> game, long seed, StrategySpec<M, V> strategy) {
        return play(game, seed, strategy, game.rules().decisionLimit());
    }

    /** Records a game of at most {@code limit} moves. */
    static <M, V, E> ReferenceGame<M, V, E> play(
            Game<M, V, E> game, long seed, StrategySpec<M, V> strategy, int limit) {
        ReferenceGame<M, V, E> reference = new ReferenceGame<>(game, seed);
        Bot<M, V> bot = strategy.newBot(game);
        try (bot) {
            reference.record(bot, limit);
        } catch (RuntimeException | StackOverflowError crash) {
            throw reference.failure(Guarantee.NO_CRASH, reference.length(), crash.toString(), crash);
        }
        return reference;
    }

    int length() {
        return codes.size();
    }

    /** Runs a check at the start and after each move. Any exception is reported as a break of the guarantee. */
    void atEachPosition(Guarantee guarantee, IntConsumer check) {
        for (int played = 0; played <= length(); played++) {
            try {
                check.accept(played);
            } catch (RuntimeException | StackOverflowError crash) {
                throw failure(guarantee, played, crash.toString(), crash);
            }
        }
    }

    /** Moves a state one position on: resets it if {@code played} is 0, or else applies that move. */
    void advance(State<M, V, E> state, int played, @Nullable List<E> events) {
        if (played == 0) {
            state.reset(seed, events == null ? null : events::add);
        } else {
            state.apply(codes.get(played - 1), events == null ? null : events::add);
        }
    }

    void expectSame(Guarantee guarantee, int played, String situation, State<M, V, E> state) {
        expectNone(guarantee, played, situation, positions.get(played).difference(StateSnapshot.of(game, state)));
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

    private void record(Bot<M, V> bot, int limit) {
        State<M, V, E> state = game.newState();
        bot.newGame(seed);
        state.reset(seed, bot.listener());
        while (true) {
            StateSnapshot position = StateSnapshot.of(game, state);
            positions.add(position);
            if (state.isOver() || length() >= limit) {
                bot.endGame(state);
                return;
            }
            if (position.codes().isEmpty()) {
                throw failure(Guarantee.MOVES, length(), "the game is not over, but has no legal move");
            }
            StateSnapshot again = StateSnapshot.of(game, state);
            expectNone(
                    Guarantee.MOVES,
                    length(),
                    "asked twice",
                    StateSnapshot.difference("list of moves", position.names(), again.names()));
            int code = bot.choose(state, length());
            expectNone(
                    Guarantee.COPIES,
                    length(),
                    "once the strategy has looked and sampled",
                    position.difference(StateSnapshot.of(game, state)));
            codes.add(code);
            names.add(String.valueOf(state.move(code)));
            state.apply(code, bot.listener());
        }
    }
}
