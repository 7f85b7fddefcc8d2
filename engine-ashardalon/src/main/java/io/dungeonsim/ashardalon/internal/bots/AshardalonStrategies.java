package io.dungeonsim.ashardalon.internal.bots;

import io.dungeonsim.ashardalon.AshardalonMove;
import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.strategy.StrategyType;
import java.util.List;

/** The strategies that come with the game. */
public final class AshardalonStrategies {
    private AshardalonStrategies() {}

    public static List<StrategyType<AshardalonMove, AshardalonView>> all() {
        return List.of();
    }
}
