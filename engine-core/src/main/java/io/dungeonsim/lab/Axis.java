package io.dungeonsim.lab;

import com.google.common.base.CharMatcher;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Numbers;
import io.dungeonsim.input.Spelling;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A key and the values that a sweep or a search gives it. It is immutable. */
public final class Axis {
    private static final Pattern RANGE = Pattern.compile("([^:]*?)\\.\\.([^:.][^:]*|)(?::(.*))?");
    private static final Pattern NUMBER = Pattern.compile("[+-]?[0-9]+(\\.[0-9]+)?%?");
    private static final CharMatcher OUTER_SEPARATOR = CharMatcher.anyOf(";|");

    private final String key;
    private final List<String> values;

    private Axis(String key, List<String> values) {
        this.key = key;
        this.values = List.copyOf(values);
    }

    /** Returns the key: a rule's, {@code preset}, {@code strategy}, {@code seat.N}, or an option of one of those. */
    public String key() {
        return key;
    }

    /** Returns the values, as they would be typed. */
    public List<String> values() {
        return values;
    }

    /** Returns whether the values are numbers or percentages in rising order, so that a line through them has meaning. */
    public boolean isNumeric() {
        BigDecimal last = null;
        for (String value : values) {
            if (!NUMBER.matcher(value).matches()) {
                return false;
            }
            BigDecimal number = new BigDecimal(value.replace("%", "")).movePointLeft(value.endsWith("%") ? 2 : 0);
            if (last != null && last.compareTo(number) >= 0) {
                return false;
            }
            last = number;
        }
        return true;
    }

    @Override
    public String toString() {
        return key + "=" + values;
    }

    /** An axis as typed. Its ranges are not yet expanded, so that a huge one can be refused by its size. */
    record Spec(String key, List<Values> groups) {
        static Spec of(String key, List<?> values) {
            if (values.isEmpty()) {
                throw new BadInputException(Spelling.quote(key) + " has no values to take");
            }
            return new Spec(
                    Spelling.fold(key),
                    values.stream()
                            .<Values>map(value -> new Single(Baseline.text(value)))
                            .toList());
        }

        static Spec parse(String text, Predicate<String> isList) {
            int equals = text.indexOf('=');
            try {
                if (equals <= 0) {
                    throw new BadInputException("write KEY=VALUES, as in player.hp=14..20 or strategy=greedy,expert");
                }
                String key = Spelling.fold(text.substring(0, equals));
                return new Spec(key, groups(key, Spelling.tidy(text.substring(equals + 1)), isList.test(key)));
            } catch (BadInputException problem) {
                throw new BadInputException(
                        "cannot vary " + Spelling.quote(text) + ": " + problem.getMessage(), problem);
            }
        }

        boolean chooses() {
            return groups.stream().anyMatch(Combinations.class::isInstance);
        }

        BigInteger size() {
            return groups.stream().map(Values::size).reduce(BigInteger.ZERO, BigInteger::add);
        }

        Axis expand() {
            List<String> values = new ArrayList<>();
            groups.forEach(group -> group.addTo(values));
            Set<String> seen = new HashSet<>();
            for (String value : values) {
                if (!seen.add(value)) {
                    throw new BadInputException(key + " takes the value " + Spelling.quote(value) + " twice");
                }
            }
            return new Axis(key, values);
        }

        private static List<Values> groups(String key, String text, boolean isList) {
            List<String> pieces = TopLevelSplitter.split(text, OUTER_SEPARATOR);
            if (pieces.size() == 1 && !Combinations.isWritten(text, isList)) {
                pieces = TopLevelSplitter.split(text, CharMatcher.is(','));
                pieces = Baseline.takesStrategy(key) ? rejoinOptions(pieces) : pieces;
            }
            List<Values> groups = new ArrayList<>();
            for (String piece : pieces) {
                if (piece.isEmpty()) {
                    throw new BadInputException("a value is missing");
                }
                Matcher range = RANGE.matcher(piece);
                if (Combinations.isWritten(piece, isList)) {
                    groups.add(Combinations.parse(piece, key, isList));
                } else if (range.matches() && CharMatcher.anyOf("[{\"").matchesNoneOf(piece)) {
                    groups.add(
                            Steps.parse(range.group(1), range.group(2), range.group(3) == null ? "1" : range.group(3)));
                } else {
                    groups.add(new Single(
                            isList ? String.join(",", TopLevelSplitter.split(piece, CharMatcher.is('+'))) : piece));
                }
            }
            return groups;
        }

        // In "greedy,mcts:iterations=50,mistakes=5%", the last piece is an option of the one before.
        private static List<String> rejoinOptions(List<String> pieces) {
            List<String> strategies = new ArrayList<>();
            for (String piece : pieces) {
                boolean isOption = !strategies.isEmpty() && piece.contains("=") && !piece.contains(":");
                strategies.add(isOption ? strategies.remove(strategies.size() - 1) + "," + piece : piece);
            }
            return strategies;
        }
    }

    /** Some values of an axis, which can be counted before they are written out. */
    interface Values {
        BigInteger size();

        void addTo(List<String> values);
    }

    private record Single(String value) implements Values {
        @Override
        public BigInteger size() {
            return BigInteger.ONE;
        }

        @Override
        public void addTo(List<String> values) {
            values.add(value);
        }
    }

    private record Steps(BigDecimal from, BigDecimal to, BigDecimal step, String unit) implements Values {
        static Steps parse(String from, String to, String step) {
            if (from.isBlank() || to.isBlank()) {
                throw new BadInputException("a range needs both ends, as in 14..20");
            }
            String unit = to.strip().endsWith("%") ? "%" : "";
            Steps steps = new Steps(number(from, unit), number(to, unit), number(step, unit), unit);
            if (steps.from.compareTo(steps.to) > 0) {
                throw new BadInputException("the range runs backwards");
            }
            if (steps.step.signum() <= 0) {
                throw new BadInputException("the step must be above 0");
            }
            if (steps.to.subtract(steps.from).remainder(steps.step).signum() != 0) {
                throw new BadInputException("steps of " + NumberText.plain(steps.step) + unit + " from " + from.strip()
                        + " miss " + to.strip() + "; write FROM..TO:STEP with a step that fits");
            }
            return steps;
        }

        private static BigDecimal number(String text, String unit) {
            String bare = text.strip();
            return Numbers.decimal(bare.endsWith(unit) ? bare.substring(0, bare.length() - unit.length()) : bare);
        }

        @Override
        public BigInteger size() {
            return to.subtract(from)
                    .divide(step, 0, RoundingMode.UNNECESSARY)
                    .toBigInteger()
                    .add(BigInteger.ONE);
        }

        @Override
        public void addTo(List<String> values) {
            for (BigDecimal value = from; value.compareTo(to) <= 0; value = value.add(step)) {
                values.add(NumberText.plain(value) + unit);
            }
        }
    }
}
