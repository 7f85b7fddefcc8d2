package io.dungeonsim.learning;

import io.dungeonsim.statistics.Difference;
import io.dungeonsim.statistics.Estimate;

/**
 * The end of a {@link Training}.
 *
 * @param bot the new bot if it did better in the test, or else the weights that the training began with
 * @param improved whether that is the new bot
 * @param games the practice games played
 * @param testGames the seeds on which both bots were tested; 0 if the training was cancelled before its first check
 * @param before the old bot's win rate on those seeds
 * @param after the new bot's
 * @param change the paired difference between them
 * @param cancelled whether it was stopped early. The figures are then those of the check that picked the bot, and may
 *     flatter it.
 */
public record TrainingResult(
        BotFile bot,
        boolean improved,
        long games,
        int testGames,
        Estimate before,
        Estimate after,
        Difference change,
        boolean cancelled) {}
