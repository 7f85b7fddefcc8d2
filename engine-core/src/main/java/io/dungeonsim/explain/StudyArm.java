package io.dungeonsim.explain;

import com.google.common.base.Splitter;
import io.dungeonsim.chance.Chance;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Metric;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import io.dungeonsim.simulation.Arm;
import io.dungeonsim.simulation.EventArm;
import io.dungeonsim.simulation.Result;
import io.dungeonsim.simulation.SeatMetrics;
import io.dungeonsim.strategy.Bot;
import io.dungeonsim.strategy.StrategySpec;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A strategy playing whole games, in one of the two ways that a study needs and a plain run lacks. */
record StudyArm<M, V, E>(Game<M, V, E> game, StrategySpec<M, V> strategy, Kind kind) implements EventArm<M, V> {
    private static final long SECOND_PLAY = Chance.stream("second play");

    /** Its name is the first line of the arm's definition. */
    enum Kind {
        /** The games of a plain run, with each move logged as its index among the legal ones. */
        LOGGED,
        /** The same seeds, on which the bot makes other random choices. */
        PLAYED_AGAIN
    }

    static Optional<Arm> parse(String definition, Function<String, Arm> arms) {
        List<String> parts = Splitter.on('\n').limit(2).splitToList(definition);
        return Arrays.stream(Kind.values())
                .filter(kind -> parts.size() == 2 && kind.name().equals(parts.get(0)))
                .findFirst()
                .map(kind -> of((EventArm<?, ?>) arms.apply(parts.get(1)), kind));
    }

    private static <M, V> Arm of(EventArm<M, V> plain, Kind kind) {
        return new StudyArm<>(plain.game(), plain.strategy(), kind);
    }

    @Override
    public String definition() {
        return kind.name() + "\n" + Arm.of(game, strategy).definition();
    }

    @Override
    public List<Metric> metrics() {
        return Arm.of(game, strategy).metrics();
    }

    @Override
    public String scoreMetric() {
        return game.scoreMetric();
    }

    @Override
    public Worker newWorker() {
        return worker(null);
    }

    @Override
    public Worker newWorker(Consumer<Object> events) {
        return worker(events);
    }

    private Worker worker(@Nullable Consumer<Object> listener) {
        State<M, V, E> state = game.newState();
        Bot<M, V> bot = strategy.newBot(game);
        Consumer<? super E> events = bot.<E>listenerWith(listener);
        MoveList legal = new MoveList();
        SeatMetrics metrics = new SeatMetrics(game, strategy.askedSeat().orElse(0));
        int[] indexes = new int[game.rules().decisionLimit()];
        return new Worker() {
            @Override
            public void play(long seed, Result result) {
                bot.newGame(kind == Kind.PLAYED_AGAIN ? Chance.key(seed, SECOND_PLAY) : seed);
                state.reset(seed, events);
                int firstMover = state.seat();
                int decisions = 0;
                while (!state.isOver() && decisions < indexes.length) {
                    int move = bot.choose(state, decisions);
                    legal.fill(state);
                    indexes[decisions++] = legal.indexOf(move);
                    state.apply(move, events);
                }
                bot.endGame(state);
                metrics.finish(state, firstMover, decisions, result);
                if (kind == Kind.LOGGED) {
                    result.logMoves(Arrays.copyOf(indexes, decisions));
                }
            }

            @Override
            public void close() {
                bot.close();
            }
        };
    }
}
