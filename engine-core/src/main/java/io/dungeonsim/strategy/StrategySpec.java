package io.dungeonsim.strategy;

import com.google.common.base.Splitter;
import io.dungeonsim.game.Game;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Numbers;
import io.dungeonsim.input.Spelling;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A strategy with its options chosen. It is immutable, and makes a {@link Bot} for each thread.
 *
 * @param <M> the typed move
 * @param <V> the view
 */
public final class StrategySpec<M, V> {
    private final StrategyType<M, V> type;
    private final Map<String, String> changed;

    private StrategySpec(StrategyType<M, V> type, Map<String, String> changed) {
        this.type = type;
        this.changed = changed;
    }

    /** Returns a declared strategy with its default options. */
    public static <M, V> StrategySpec<M, V> of(StrategyType<M, V> type) {
        return new StrategySpec<>(type, Map.of());
    }

    /** Returns a strategy named {@code custom}. All threads share the one instance, so it must keep no state. */
    public static <M, V> StrategySpec<M, V> of(Strategy<M, V> stateless) {
        return of(
                StrategyType.<M, V>builder("custom", (game, spec) -> stateless).build());
    }

    /**
     * Returns this strategy with one option changed.
     *
     * @throws BadInputException if there is no such option, or the value does not fit it
     */
    public StrategySpec<M, V> with(String option, Object value) {
        StrategyOption declared = declared(option);
        Map<String, String> options = new TreeMap<>(changed);
        try {
            options.put(declared.name(), declared.read(value.toString()));
        } catch (BadInputException problem) {
            throw new BadInputException(
                    "strategy " + type.name() + ", option " + declared.name() + ": " + problem.getMessage(), problem);
        }
        options.remove(declared.name(), declared.defaultValue());
        return new StrategySpec<>(type, options);
    }

    /**
     * Returns this strategy with options written {@code OPTION=VALUE,...}.
     *
     * @throws BadInputException if one is unknown, repeated or does not fit
     */
    public StrategySpec<M, V> withOptions(String options) {
        StrategySpec<M, V> spec = this;
        Set<String> seen = new HashSet<>();
        for (String option : Splitter.on(',').split(options)) {
            List<String> sides = Splitter.on('=').limit(2).trimResults().splitToList(option);
            String where = "strategy " + type.name() + ": option " + Spelling.quote(sides.get(0));
            if (sides.size() < 2) {
                throw new BadInputException(where + " needs a value, as in mistakes=5%");
            }
            if (!seen.add(Spelling.fold(sides.get(0)))) {
                throw new BadInputException(where + " is given twice");
            }
            spec = spec.with(sides.get(0), sides.get(1));
        }
        return spec;
    }

    /** Returns the declaration, with the name, the version and whether it is clairvoyant. */
    public StrategyType<M, V> type() {
        return type;
    }

    /** Returns an option's value as it would be typed. */
    public String text(String option) {
        StrategyOption declared = declared(option);
        return changed.getOrDefault(declared.name(), declared.defaultValue());
    }

    /** Returns a whole-number option. */
    public int integer(String option) {
        return Integer.parseInt(text(option));
    }

    /** Returns a decimal option. */
    public double decimal(String option) {
        return Double.parseDouble(text(option));
    }

    /** Returns a new bot for a game. */
    public Bot<M, V> newBot(Game<M, V, ?> game) {
        Strategy<M, V> strategy = type.create(game, this);
        String mistakes = changed.get(StrategyType.MISTAKES.name());
        return new Bot<>(
                game,
                mistakes == null
                        ? strategy
                        : new MistakeProneStrategy<>(
                                strategy, Numbers.share(mistakes).doubleValue()));
    }

    /** Returns the name and changed options without the version, such as {@code mcts:iterations=50}. */
    public String label() {
        return type.name() + options();
    }

    /** Returns the text that selects exactly this strategy, such as {@code mcts@1:iterations=50}. */
    @Override
    public String toString() {
        return type.name() + "@" + type.version() + options();
    }

    private String options() {
        return changed.isEmpty()
                ? ""
                : changed.entrySet().stream()
                        .map(option -> option.getKey() + "=" + option.getValue())
                        .collect(Collectors.joining(",", ":", ""));
    }

    private StrategyOption declared(String name) {
        for (StrategyOption option : type.options()) {
            if (Spelling.same(option.name(), name)) {
                return option;
            }
        }
        throw new BadInputException("strategy " + type.name() + ": "
                + Spelling.unknown(
                        "option",
                        name,
                        type.options().stream().map(StrategyOption::name).toList()));
    }
}
