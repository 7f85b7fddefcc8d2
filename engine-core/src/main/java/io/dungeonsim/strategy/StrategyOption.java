package io.dungeonsim.strategy;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Numbers;
import io.dungeonsim.input.Spelling;
import java.math.BigDecimal;
import java.util.function.UnaryOperator;

/** A declared option of a strategy, as in {@code mcts:iterations=50}. */
public final class StrategyOption {
    private final String name;
    private final String defaultValue;
    private final String description;
    private final UnaryOperator<String> reader;

    private StrategyOption(String name, String defaultValue, String description, UnaryOperator<String> reader) {
        this.name = name;
        this.defaultValue = reader.apply(defaultValue);
        this.description = description;
        this.reader = reader;
    }

    /** Declares a whole number in a range, ends included. */
    public static StrategyOption integer(String name, int defaultValue, int min, int max, String description) {
        return new StrategyOption(
                name,
                Integer.toString(defaultValue),
                description,
                text -> Long.toString(Numbers.whole(text, min, max)));
    }

    /** Declares a decimal number in a range, ends included. */
    public static StrategyOption decimal(String name, double defaultValue, double min, double max, String description) {
        return new StrategyOption(name, BigDecimal.valueOf(defaultValue).toPlainString(), description, text -> {
            BigDecimal value = Numbers.decimal(text);
            if (value.doubleValue() < min || value.doubleValue() > max) {
                throw new BadInputException(Spelling.quote(text) + " is not between " + min + " and " + max);
            }
            return value.stripTrailingZeros().toPlainString();
        });
    }

    /** Declares a name, such as that of another strategy. */
    public static StrategyOption word(String name, String defaultValue, String description) {
        return new StrategyOption(name, defaultValue, description, Spelling::fold);
    }

    static StrategyOption share(String name, String description) {
        return new StrategyOption(
                name,
                "0%",
                description,
                text -> Numbers.share(text)
                                .movePointRight(2)
                                .stripTrailingZeros()
                                .toPlainString() + "%");
    }

    /** Returns the option's name. */
    public String name() {
        return name;
    }

    /** Returns the default, as it would be typed. */
    public String defaultValue() {
        return defaultValue;
    }

    /** Returns what the option does. */
    public String description() {
        return description;
    }

    String read(String text) {
        return reader.apply(text);
    }
}
