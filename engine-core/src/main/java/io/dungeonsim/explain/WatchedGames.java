package io.dungeonsim.explain;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.Metric;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import io.dungeonsim.simulation.Arm;
import io.dungeonsim.simulation.Batch;
import io.dungeonsim.simulation.GameRow;
import io.dungeonsim.simulation.Result;
import io.dungeonsim.simulation.SeatMetrics;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.strategy.Bot;
import io.dungeonsim.strategy.StrategySpec;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Plays the same games as a simulation does, with a watcher for each. The watchers never leave this process, so the
 * backend must be a local one.
 *
 * @param botSeeds gives the seed of the bot's own chance, for a game's seed
 * @param watchers makes the watcher of a seed's game
 */
record WatchedGames<M, V, E, W extends WatchedGames.Watcher<M, V, E>>(
        Game<M, V, E> game, StrategySpec<M, V> strategy, LongUnaryOperator botSeeds, LongFunction<W> watchers) {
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
    Summary play(Batches batches, long firstSeed, long games, Consumer<? super GameRow> rows, Consumer<W> ended) {
        Map<Long, W> waiting = new ConcurrentHashMap<>();
        Batch batch = Batch.of(List.of(new WatchedArm<>(this, waiting)), firstSeed, games);
        return batches.run(batch.withRows(), row -> {
                    rows.accept(row);
                    W watcher = waiting.remove(row.seed());
                    if (watcher != null && !row.metrics().isEmpty()) {
                        ended.accept(watcher);
                    }
                })
                .summary(0, batches.isPartial());
    }

    private record WatchedArm<M, V, E, W extends Watcher<M, V, E>>(WatchedGames<M, V, E, W> games, Map<Long, W> waiting)
            implements Arm {
        @Override
        public String definition() {
            return "watched\n" + Arm.of(games.game, games.strategy).definition();
        }

        @Override
        public List<Metric> metrics() {
            return Arm.of(games.game, games.strategy).metrics();
        }

        @Override
        public String scoreMetric() {
            return games.game.scoreMetric();
        }

        @Override
        public Worker newWorker() {
            State<M, V, E> state = games.game.newState();
            Bot<M, V> bot = games.strategy.newBot(games.game);
            MoveList legal = new MoveList();
            SeatMetrics metrics =
                    new SeatMetrics(games.game, games.strategy.askedSeat().orElse(0));
            return new Worker() {
                @Override
                public void play(long seed, Result result) {
                    W watcher = games.watchers.apply(seed);
                    Consumer<? super E> events = bot.listenerWith(watcher.listener());
                    bot.newGame(games.botSeeds.applyAsLong(seed));
                    state.reset(seed, events);
                    int firstMover = state.seat();
                    int limit = games.game.rules().decisionLimit();
                    int decisions = 0;
                    while (!state.isOver() && decisions < limit) {
                        int move = bot.choose(state, decisions);
                        legal.fill(state);
                        watcher.choosing(state, legal, legal.indexOf(move));
                        state.apply(move, events);
                        decisions++;
                    }
                    bot.endGame(state);
                    watcher.ended(state);
                    metrics.finish(state, firstMover, decisions, result);
                    waiting.put(seed, watcher);
                }

                @Override
                public void close() {
                    bot.close();
                }
            };
        }
    }
}
