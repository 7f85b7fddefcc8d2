package io.dungeonsim.lab;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.simulation.Arm;
import io.dungeonsim.strategy.StrategySpec;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A variant with its types, ready to compile. */
record TypedVariant<M, V>(
        GameType<M, V, ?> type, String label, Rules rules, StrategySpec<M, V> strategy, Optional<List<String>> presets)
        implements Variant {

    /** Runs a step, and names an arm in any complaint that does not already. */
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

    /** Compiles the rules into an arm, and collects the game's notes on them. */
    Arm arm(Collection<String> notes) {
        Game<M, V, ?> game = within(this::compile);
        notes.addAll(game.notes());
        return Arm.of(game, strategy);
    }

    @Override
    public String toString() {
        return label;
    }
}
