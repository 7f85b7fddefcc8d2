package io.dungeonsim.simulation;

import com.google.common.primitives.Ints;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Metric;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One metric that a user has defined, as it is written.
 *
 * @param events which events count, as {@link EventPattern#of} reads it
 * @param field the field to add up, or nothing to count the events
 */
record MetricDefinition(String text, Metric metric, String events, String field) {
    private static final Pattern FORM = Pattern.compile("(?is)([^=]*)= ?((count|sum) ?\\((.+)\\))");
    private static final Pattern SUMMED = Pattern.compile("(?s)([^.:~]+)\\.([^.:]+)(:.*|)");
    private static final Pattern NAME = Pattern.compile("[a-z][a-z0-9-]{0,39}");
    // Conditions, measures and the columns beside the metrics already use these.
    private static final List<String> RESERVED =
            List.of("win-rate", "outcome", "cause", "event", "seed", "arm", "replay", "clairvoyant", "revision");

    static MetricDefinition parse(String written) {
        String text = Spelling.tidy(written);
        return within(text, () -> read(text));
    }

    /** Adds to a running total, which stops at the ends of an int. */
    static int add(int total, int amount) {
        return Ints.saturatedCast((long) total + amount);
    }

    /** Returns what each event adds to the metric, in a game that already has some metrics. */
    ToIntFunction<Object> amounts(Game<?, ?, ?> game, List<Metric> others) {
        return within(text, () -> {
            if (others.stream().anyMatch(other -> Spelling.same(other.name(), metric.name()))) {
                throw new BadInputException("the game already has a metric called " + Spelling.quote(metric.name()));
            }
            EventPattern pattern = EventPattern.of(events, game);
            ToLongFunction<Object> amount = field.isEmpty() ? event -> 1 : pattern.wholeField(field);
            Game<?, ?, Object> hearing = EventPattern.hearing(game);
            return event -> pattern.matches(hearing, event) ? Ints.saturatedCast(amount.applyAsLong(event)) : 0;
        });
    }

    private static MetricDefinition read(String text) {
        Matcher form = FORM.matcher(text);
        if (!form.matches()) {
            throw new BadInputException("write NAME=count(EVENT) or NAME=sum(EVENT.FIELD)");
        }
        String name = Spelling.fold(form.group(1));
        if (!NAME.matcher(name).matches()) {
            throw new BadInputException("a name is up to 40 letters, digits and hyphens, and starts with a letter");
        }
        if (RESERVED.contains(name)) {
            throw new BadInputException("the name " + Spelling.quote(name) + " is taken; choose another");
        }
        Metric metric = new Metric(name, form.group(2));
        if (Spelling.same(form.group(3), "count")) {
            return new MetricDefinition(text, metric, form.group(4), "");
        }
        Matcher summed = SUMMED.matcher(form.group(4).strip());
        if (!summed.matches() || summed.group(2).isBlank()) {
            throw new BadInputException("write a sum as sum(EVENT.FIELD), or as sum(EVENT.FIELD:OTHER=VALUE)");
        }
        return new MetricDefinition(
                text, metric, summed.group(1) + summed.group(3), summed.group(2).strip());
    }

    private static <T> T within(String text, Supplier<T> step) {
        try {
            return step.get();
        } catch (BadInputException problem) {
            throw new BadInputException("definition " + Spelling.quote(text) + ": " + problem.getMessage(), problem);
        }
    }
}
