package io.dungeonsim.lab;

import io.dungeonsim.rules.Rules;
import io.dungeonsim.strategy.StrategySpec;
import java.util.List;
import java.util.Optional;

/** The rules and strategy of one arm: the baseline, or the baseline with changes. Only this library implements it. */
public interface Variant {
    /** Returns its name for people: {@code baseline}, or the changes as they were asked for. */
    String label();

    /** Returns its rules in full. */
    Rules rules();

    /** Returns its strategy. */
    StrategySpec<?, ?> strategy();

    /** Returns the presets that it chose with {@code preset=}, if it did. */
    Optional<List<String>> presets();
}
