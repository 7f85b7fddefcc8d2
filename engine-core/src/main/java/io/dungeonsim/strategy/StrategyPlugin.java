package io.dungeonsim.strategy;

import java.util.List;

/** The service through which a plug-in jar adds strategies to games that it does not own. */
public interface StrategyPlugin {
    /** Returns the strategies offered for a game, which must have that game's move and view types. */
    List<StrategyType<?, ?>> strategies(String gameId);
}
