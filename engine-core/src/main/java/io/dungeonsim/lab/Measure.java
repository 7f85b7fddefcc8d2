package io.dungeonsim.lab;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.Metric;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Numbers;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.simulation.SeatMetrics;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.statistics.Estimate;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The one number that a question is about: the win rate, or the mean of a metric. */
public final class Measure {
    /** The share of games won. */
    public static final Measure WIN_RATE = new Measure("win-rate");

    private final String name;

    private Measure(String name) {
        this.name = name;
    }

    /**
     * Returns {@code win-rate}, or the mean of a game's metric.
     *
     * @throws BadInputException if the game has no such metric
     */
    public static Measure named(String name, Game<?, ?, ?> game) {
        return named(name, game, Scenario.USUAL);
    }

    /** The same, where the name may also be that of a metric which a scenario defines. */
    public static Measure named(String name, Game<?, ?, ?> game, Scenario scenario) {
        List<String> known = new ArrayList<>(List.of(WIN_RATE.name, Metric.DECISIONS.name()));
        game.metrics().forEach(metric -> known.add(metric.name()));
        SeatMetrics.of(game).forEach(metric -> known.add(metric.name()));
        scenario.defined().metrics().forEach(metric -> known.add(metric.name()));
        return known.stream()
                .filter(candidate -> Spelling.same(candidate, name))
                .findFirst()
                .map(Measure::new)
                .orElseThrow(() -> new BadInputException(Spelling.unknown("measure", name, known)));
    }

    /** Returns {@code win-rate} or the metric's name. */
    public String name() {
        return name;
    }

    /** Returns whether this is the win rate. */
    public boolean isWinRate() {
        return equals(WIN_RATE);
    }

    /** Returns its value in some games, with its interval. */
    public Estimate of(Summary summary) {
        return isWinRate() ? summary.winRate() : summary.metric(name).meanEstimate();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Measure measure && name.equals(measure.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    /** Returns it in words, such as {@code win rate} or {@code mean score}. */
    @Override
    public String toString() {
        return isWinRate() ? "win rate" : "mean " + name;
    }

    /** Returns how many games count towards its value. */
    long count(Summary summary) {
        return summary.games() - (isWinRate() ? 0 : summary.count(Outcome.CRASHED));
    }

    /** Returns its value without the interval, which is costly for a mean. */
    double value(Summary summary) {
        return isWinRate() ? summary.winRate().estimate() : summary.metric(name).mean();
    }

    boolean isUnreliable(Summary summary) {
        return !isWinRate() && summary.metric(name).isMeanUnreliable();
    }

    double read(String value) {
        return (isWinRate() ? Numbers.share(value) : Numbers.decimal(value)).doubleValue();
    }

    String exactly(double value) {
        return isWinRate() ? NumberText.percent(value) : NumberText.plain(BigDecimal.valueOf(value));
    }

    String withInterval(Estimate value) {
        if (Double.isInfinite(value.margin())) {
            return rounded(value.estimate(), value);
        }
        return rounded(value.estimate(), value) + " (" + rounded(value.low(), value) + " to "
                + rounded(value.high(), value) + ")";
    }

    String rounded(double value, Estimate within) {
        return isWinRate()
                ? NumberText.rounded(100 * value, 100 * within.margin()) + "%"
                : NumberText.rounded(value, within.margin());
    }
}
