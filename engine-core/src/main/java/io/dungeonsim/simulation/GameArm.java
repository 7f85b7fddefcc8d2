package io.dungeonsim.simulation;

import com.google.common.base.Splitter;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.GameTypes;
import io.dungeonsim.game.Metric;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Node;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.strategy.Bot;
import io.dungeonsim.strategy.Strategies;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A strategy playing a game. */
record GameArm<M, V, E>(Game<M, V, E> game, StrategySpec<M, V> strategy) implements EventArm<M, V> {
    private static final String KIND = "game";

    static Arm parse(String definition, ClassLoader loader) {
        List<String> lines = Splitter.on('\n').limit(5).splitToList(definition);
        if (lines.size() < 5 || !lines.get(0).equals(KIND)) {
            throw new BadInputException("an arm of the kind " + Spelling.quote(lines.get(0)) + " is not a game");
        }
        GameType<?, ?, ?> type = GameTypes.find(lines.get(1), loader);
        Rules rules = type.schema().restore(Node.parse(lines.get(4), "rules"), Integer.parseInt(lines.get(2)));
        return compile(type, rules, lines.get(3), loader);
    }

    private static <M, V> Arm compile(GameType<M, V, ?> type, Rules rules, String strategy, ClassLoader loader) {
        return Arm.of(type.compile(rules), Strategies.of(type, loader).parse(strategy));
    }

    @Override
    public String definition() {
        Rules rules = game.rules();
        return String.join(
                "\n",
                KIND,
                game.type().id(),
                Integer.toString(rules.revision()),
                strategy.toString(),
                rules.toSparseNode().toJson());
    }

    // Decisions come last, so that a state can write its own metrics straight into the result.
    @Override
    public List<Metric> metrics() {
        List<Metric> metrics = new ArrayList<>(game.metrics());
        metrics.addAll(SeatMetrics.of(game));
        metrics.add(Metric.DECISIONS);
        return List.copyOf(metrics);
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

    private Worker worker(@Nullable Consumer<? super E> events) {
        Bot<M, V> bot = strategy.newBot(game);
        return bot.listener() != null || game.seatsCompete()
                ? new SeatLoop<>(game, bot, strategy.askedSeat().orElse(0), events)
                : GameLoops.start(game, bot, events);
    }
}
