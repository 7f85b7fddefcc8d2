package io.dungeonsim.app.shrink;

import io.dungeonsim.shrink.Shrinker;
import io.dungeonsim.strategy.StrategySpec;
import java.util.List;
import java.util.Optional;

/**
 * What a shorter game must show, and how to search for it. With no condition, strategy or check, the fault is a crash.
 *
 * @param seat whose outcome and payoff the conditions are about
 * @param strategy the strategy that crashes
 * @param check whether the fault is a failed conformance check
 */
public record ShrinkRequest<M, V>(
        List<String> conditions,
        int seat,
        Optional<StrategySpec<M, V>> strategy,
        boolean check,
        boolean sameSeed,
        double effort) {
    <E> Shrinker<M, V, E> applyTo(Shrinker<M, V, E> start) {
        Shrinker<M, V, E> shrinker = start.effort(effort).forSeat(seat);
        for (String condition : conditions) {
            shrinker = shrinker.where(condition);
        }
        shrinker = strategy.map(shrinker::crashing).orElse(shrinker);
        shrinker = check ? shrinker.failingConformance() : shrinker;
        return sameSeed ? shrinker.sameSeed() : shrinker;
    }

    boolean isAboutAnEngineCrash() {
        return conditions.isEmpty() && strategy.isEmpty() && !check;
    }
}
