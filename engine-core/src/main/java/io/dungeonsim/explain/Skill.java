package io.dungeonsim.explain;

import io.dungeonsim.simulation.Summary;
import io.dungeonsim.statistics.Estimate;
import io.dungeonsim.strategy.StrategySpec;
import java.util.List;
import java.util.Optional;

/**
 * How much of the outcome is skill, and how much the seed settles.
 *
 * @param ladder strategies on the same first seeds, the weakest first
 * @param player who played each seed twice, with other mistakes each time
 * @param pairs how many seeds were played twice
 * @param settledBySeed the share of the outcome's variance that lies between seeds: 1 if two plays of a seed always
 *     agree, 0 if they agree no more than two seeds do. It is empty if there were under five wins or five losses.
 */
public record Skill(List<Rung> ladder, StrategySpec<?, ?> player, long pairs, Optional<Estimate> settledBySeed) {
    /**
     * One strategy's games.
     *
     * @param strategy who played
     * @param summary how they went
     */
    public record Rung(StrategySpec<?, ?> strategy, Summary summary) {}
}
