package io.dungeonsim.simulation;

import io.dungeonsim.game.Metric;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Metrics that a user defines over a game's events. It is immutable.
 *
 * <ul>
 *   <li>{@code flights=count(fled)}, {@code big-hits=count(fought:damage>=10)}: how many such events a game had
 *   <li>{@code bears=count(~cave bear)}: how many had these words in their description
 *   <li>{@code hurt=sum(fought.damage)}, {@code ace=sum(fought.damage:monster=AS)}: the total of a whole-number field
 * </ul>
 */
public final class DefinedMetrics {
    /** No metrics. */
    public static final DefinedMetrics NONE = new DefinedMetrics(List.of());

    final List<MetricDefinition> definitions;

    private DefinedMetrics(List<MetricDefinition> definitions) {
        this.definitions = definitions;
    }

    /**
     * Rebuilds an arm made by {@link #addTo} from its definition. It returns nothing for an arm of another kind.
     *
     * @param arms rebuilds the arm that the metrics were added to
     */
    public static Optional<Arm> parseArm(String definition, Function<String, Arm> arms) {
        return DefinedArm.parse(definition, arms);
    }

    /**
     * Returns these metrics and one more. Its event and fields are checked once there is a game.
     *
     * @throws BadInputException if the text is not a definition, or its name is in use
     */
    public DefinedMetrics and(String definition) {
        MetricDefinition added = MetricDefinition.parse(definition);
        String name = added.metric().name();
        if (metrics().stream().anyMatch(metric -> metric.name().equals(name))) {
            throw new BadInputException("the metric " + Spelling.quote(name) + " is defined twice");
        }
        return new DefinedMetrics(
                Stream.concat(definitions.stream(), Stream.of(added)).toList());
    }

    /** Returns the definitions as they were written. */
    public List<String> texts() {
        return definitions.stream().map(MetricDefinition::text).toList();
    }

    /** Returns the metrics. The description of each is its formula. */
    public List<Metric> metrics() {
        return definitions.stream().map(MetricDefinition::metric).toList();
    }

    /**
     * Returns an arm that plays the same games, and reports these metrics after the game's own.
     *
     * @throws BadInputException if a definition does not fit the game
     */
    public <M, V> EventArm<M, V> addTo(EventArm<M, V> arm) {
        return definitions.isEmpty() ? arm : new DefinedArm<>(arm, this);
    }
}
