package io.dungeonsim.explain;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.game.State;
import io.dungeonsim.simulation.Arm;
import io.dungeonsim.simulation.Batch;
import io.dungeonsim.simulation.DefinedMetrics;
import io.dungeonsim.simulation.GameRow;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.simulation.Tally;
import io.dungeonsim.strategy.StrategySpec;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Plays the same games as a simulation does, and shows each to a watcher. The backend sends back only the moves, which
 * are played again here without the bot. So the games can come from a cluster or a checkpoint.
 *
 * @param defined the user's own metrics, for the summary and the rows
 * @param watchers makes the watcher of a seed's game
 */
record WatchedGames<M, V, E, W extends WatchedGames.Watcher<M, V, E>>(
        Game<M, V, E> game, StrategySpec<M, V> strategy, DefinedMetrics defined, LongFunction<W> watchers) {
    private static final int MOST_MOVES_IN_A_BATCH = 10_000_000;
    private static final int MOST_GAMES_IN_A_BATCH = 10_000;

    /** Follows one game. */
    interface Watcher<M, V, E> {
        /** Returns what hears the game's events, if anything does. */
        default @Nullable Consumer<E> listener() {
            return null;
        }

        /** Sees each position before its move, and the index of the move that the bot chose. */
        void choosing(State<M, V, E> state, MoveList legal, int chosen);

        /** Sees the last position. */
        void ended(State<M, V, E> state);
    }

    /** Plays some seeds, and hands over the watcher of each game that did not crash, in the order of the seeds. */
    Summary play(Batches batches, long firstSeed, long games, @Nullable Consumer<GameRow> rows, Consumer<W> ended) {
        Arm arm = defined.addTo(new StudyArm<>(game, strategy, StudyArm.Kind.LOGGED));
        Batch batch = Batch.of(List.of(arm), firstSeed, games);
        int seedsAtATime = Math.min(
                MOST_GAMES_IN_A_BATCH, MOST_MOVES_IN_A_BATCH / game.rules().decisionLimit());
        Batches.LogReader reader = (number, seed, log) -> {
            if (log.outcome() != Outcome.CRASHED) {
                watch(seed, log.moves(), batches).ifPresent(ended);
            }
        };
        Tally tally = rows == null
                ? batches.runWithLogs(batch, seedsAtATime, row -> {}, reader)
                : batches.runWithLogs(batch.withRows(), seedsAtATime, rows, reader);
        return tally.summary(0, batches.isPartial());
    }

    // A watcher builds views and events, so it can meet a crash that the game did not.
    private Optional<W> watch(long seed, int[] indexes, Batches batches) {
        try {
            W watcher = watchers.apply(seed);
            Consumer<E> events = watcher.listener();
            State<M, V, E> state = game.newState();
            MoveList legal = new MoveList();
            state.reset(seed, events);
            for (int index : indexes) {
                legal.fill(state);
                watcher.choosing(state, legal, Objects.checkIndex(index, legal.size()));
                state.apply(legal.get(index), events);
            }
            watcher.ended(state);
            return Optional.of(watcher);
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError crash) {
            batches.countCrashes(Map.of(crash.getClass().getSimpleName(), 1L));
            return Optional.empty();
        }
    }
}
