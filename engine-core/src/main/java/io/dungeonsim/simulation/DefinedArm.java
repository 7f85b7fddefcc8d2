package io.dungeonsim.simulation;

import com.google.common.base.Splitter;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Metric;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** Another arm's games, with {@link DefinedMetrics} in the slots just before {@code decisions}. */
final class DefinedArm<M, V> implements EventArm<M, V> {
    private static final String KIND = "defined\n";
    // A definition is one line that is not empty, so an empty line ends the list.
    private static final String END = "\n\n";

    private final EventArm<M, V> inner;
    private final DefinedMetrics defined;
    private final List<ToIntFunction<Object>> amounts;
    private final int firstSlot;

    DefinedArm(EventArm<M, V> inner, DefinedMetrics defined) {
        this.inner = inner;
        this.defined = defined;
        List<Metric> others = inner.metrics();
        firstSlot = others.size() - 1;
        amounts = defined.definitions.stream()
                .map(definition -> definition.amounts(inner.game(), others))
                .toList();
    }

    static Optional<Arm> parse(String definition, Function<String, Arm> arms) {
        if (!definition.startsWith(KIND)) {
            return Optional.empty();
        }
        List<String> parts = Splitter.on(END).limit(2).splitToList(definition.substring(KIND.length()));
        DefinedMetrics defined = DefinedMetrics.NONE;
        for (String text : Splitter.on('\n').split(parts.get(0))) {
            defined = defined.and(text);
        }
        return Optional.of(defined.addTo((EventArm<?, ?>) arms.apply(parts.get(1))));
    }

    @Override
    public Game<M, V, ?> game() {
        return inner.game();
    }

    @Override
    public StrategySpec<M, V> strategy() {
        return inner.strategy();
    }

    @Override
    public String definition() {
        return KIND + String.join("\n", defined.texts()) + END + inner.definition();
    }

    @Override
    public List<Metric> metrics() {
        List<Metric> metrics = new ArrayList<>(inner.metrics());
        metrics.addAll(firstSlot, defined.metrics());
        return List.copyOf(metrics);
    }

    @Override
    public String scoreMetric() {
        return inner.scoreMetric();
    }

    @Override
    public Worker newWorker() {
        return newWorker(event -> {});
    }

    @Override
    public Worker newWorker(Consumer<Object> events) {
        int[] totals = new int[amounts.size()];
        Worker player = inner.newWorker(event -> {
            addTo(totals, event);
            events.accept(event);
        });
        return new Worker() {
            @Override
            public void play(long seed, Result result) {
                Arrays.fill(totals, 0);
                player.play(seed, result);
                writeTo(result, totals);
            }

            @Override
            public void close() {
                player.close();
            }
        };
    }

    /** Adds an event to the totals, which start at index 0. */
    void addTo(int[] totals, Object event) {
        for (int i = 0; i < amounts.size(); i++) {
            totals[i] = MetricDefinition.add(totals[i], amounts.get(i).applyAsInt(event));
        }
    }

    void writeTo(Result result, int[] totals) {
        System.arraycopy(totals, 0, result.metrics(), firstSlot, amounts.size());
    }
}
