package io.dungeonsim.lab;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.strategy.StrategySpec;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A variant that keeps its game's type parameters, so that it can be compiled and played. */
record TypedVariant<M, V>(
        GameType<M, V, ?> type, String label, Rules rules, StrategySpec<M, V> strategy, Optional<List<String>> presets)
        implements Variant {

    /** Runs a step. If it refuses its input, the message is made to name the variant. */
    static <T> T within(String label, Supplier<T> step) {
        try {
            return step.get();
        } catch (BadInputException problem) {
            String message = String.valueOf(problem.getMessage());
            throw message.contains(label)
                    ? problem
                    : new BadInputException("in " + Spelling.quote(label) + ": " + message, problem);
        }
    }

    <T> T within(Supplier<T> step) {
        return within(label, step);
    }

    Game<M, V, ?> compile() {
        return type.compile(rules);
    }

    @Override
    public String toString() {
        return label;
    }
}
