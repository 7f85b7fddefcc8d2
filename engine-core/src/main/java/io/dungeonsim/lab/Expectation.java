package io.dungeonsim.lab;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.statistics.Estimate;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A range in which a win rate or a metric's mean must lie, to make balance a test. It is immutable. */
public final class Expectation {
    private static final Pattern FORM = Pattern.compile("([^=<>]+)(<=|>=|[=<>])([^=<>]+)");

    private final String text;
    private final Measure measure;
    private final double low;
    private final double high;
    private final boolean strict;

    private Expectation(String text, Measure measure, double low, double high, boolean strict) {
        this.text = text;
        this.measure = measure;
        this.low = low;
        this.high = high;
        this.strict = strict;
    }

    /**
     * Reads {@code win-rate=40%..60%}, {@code win-rate>=40%} or {@code score=10..20}. A range includes its ends, and
     * either end may be left out.
     *
     * @throws BadInputException if the text is not one, or the game has no such metric
     */
    public static Expectation parse(String text, Game<?, ?, ?> game) {
        return parse(text, game, Scenario.USUAL);
    }

    /** The same, where the text may also name a metric that a scenario defines. */
    public static Expectation parse(String text, Game<?, ?, ?> game, Scenario scenario) {
        String tidy = Spelling.tidy(text);
        try {
            Matcher form = FORM.matcher(tidy);
            if (!form.matches()) {
                throw new BadInputException("write it as in win-rate=40%..60% or decisions>=20");
            }
            return read(tidy, Measure.named(form.group(1), game, scenario), form.group(2), form.group(3));
        } catch (BadInputException problem) {
            throw new BadInputException("expectation " + Spelling.quote(tidy) + ": " + problem.getMessage(), problem);
        }
    }

    /** Returns the measure that must lie in the range. */
    public Measure measure() {
        return measure;
    }

    /** Returns a message if the measure lies outside the range. The estimate decides, not its interval. */
    public Optional<String> failure(Summary summary) {
        if (measure.count(summary) == 0) {
            return Optional.of("expected " + text + ", but no game has a " + measure);
        }
        Estimate value = measure.of(summary);
        if (allows(value.estimate())) {
            return Optional.empty();
        }
        boolean under = value.estimate() <= low;
        double end = under ? low : high;
        String side = strict ? (under ? "not above " : "not below ") : (under ? "below " : "above ");
        String shown = measure.withInterval(value);
        if (measure.read(measure.rounded(value.estimate(), value)) == end && value.estimate() != end) {
            side = "just " + (under ? "below " : "above ");
        }
        return Optional.of(
                "expected " + text + ", but the " + measure + " is " + shown + ", " + side + measure.exactly(end));
    }

    /** Returns a warning if unfinished or crashed games, or other seeds, could change whether it holds. */
    public Optional<String> warning(Summary summary) {
        if (measure.count(summary) == 0) {
            return Optional.empty();
        }
        Estimate value = measure.of(summary);
        long unresolved = ResultWarnings.unresolved(summary);
        double highestPossible = (double) (summary.count(Outcome.WON) + unresolved) / summary.games();
        if (unresolved > 0 && (!measure.isWinRate() || straddles(value.estimate(), highestPossible))) {
            return Optional.of(
                    ResultWarnings.unresolvedGames(List.of(summary)) + " could change whether " + text + " holds");
        }
        if (straddles(value.low(), value.high())) {
            return Optional.of("other seeds could change whether " + text + " holds: the " + measure + " is "
                    + measure.withInterval(value));
        }
        return measure.isUnreliable(summary)
                ? Optional.of(ResultWarnings.tooFewGames(measure + " in " + text))
                : Optional.empty();
    }

    /** Returns it as it was written. */
    @Override
    public String toString() {
        return text;
    }

    private boolean allows(double value) {
        return strict ? low < value && value < high : low <= value && value <= high;
    }

    private boolean straddles(double from, double to) {
        return allows(from) != allows(to) || (from < low && high < to);
    }

    private static Expectation read(String text, Measure measure, String operator, String range) {
        double least = Double.NEGATIVE_INFINITY;
        double most = Double.POSITIVE_INFINITY;
        if (!operator.equals("=")) {
            double end = measure.read(range);
            boolean above = operator.startsWith(">");
            return new Expectation(text, measure, above ? end : least, above ? most : end, operator.length() == 1);
        }
        int dots = range.indexOf("..");
        if (dots < 0 || range.strip().equals("..") || range.contains("...")) {
            throw new BadInputException("give a range, as in " + (measure.isWinRate() ? "40%..60%" : "10..20"));
        }
        String from = range.substring(0, dots);
        String to = range.substring(dots + 2);
        double low = from.isBlank() ? least : measure.read(from);
        double high = to.isBlank() ? most : measure.read(to);
        if (low > high) {
            throw new BadInputException("the range runs backwards");
        }
        return new Expectation(text, measure, low, high, false);
    }
}
