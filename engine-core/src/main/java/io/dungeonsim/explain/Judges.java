package io.dungeonsim.explain;

import io.dungeonsim.strategy.Strategies;
import io.dungeonsim.strategy.StrategySpec;

/** Chooses the judge: the strategy that plays the many thousands of playouts of an analysis or a study. */
public final class Judges {
    // A strategy's default number of games is the only measure of its cost that is the same on every machine.
    private static final int FAST_ENOUGH = 10_000;

    private Judges() {}

    /** Returns the preferred strategy, unless it is slow and the game has a faster one called {@code greedy}. */
    public static <M, V> StrategySpec<M, V> choose(Strategies<M, V> strategies, StrategySpec<M, V> preferred) {
        int games = preferred.type().defaultGames();
        return strategies.all().stream()
                .filter(type -> games < FAST_ENOUGH && type.name().equals("greedy") && type.defaultGames() > games)
                .findFirst()
                .map(StrategySpec::of)
                .orElse(preferred);
    }
}
