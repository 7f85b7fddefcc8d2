package io.dungeonsim.cli.option;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.checkpoint.Checkpoint;
import io.dungeonsim.game.GameType;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The game and its rules. */
public final class GameOptions {
    private static final String CHECKPOINT = "--checkpoint";

    @Parameters(
            index = "0",
            paramLabel = "GAME",
            completionCandidates = GameNames.class,
            description = "The game, as 'dungeonsim games' lists it.")
    private String game = "";

    @Mixin
    private RulesOptions rules = new RulesOptions();

    /**
     * Finds the game and compiles its rules. The strategy is the game's standard one. A command that resumes a checkpoint
     * gets the revision and strategy versions that it began with.
     */
    public Setup<?, ?, ?> load(Subcommand command) {
        GameType<?, ?, ?> type = command.catalog().game(game);
        if (command.parsed().hasMatchedOption(CHECKPOINT)) {
            Checkpoint.restoreVersions(
                    command.parsed().matchedOption(CHECKPOINT).getValue(), command.catalog(), type);
        }
        return rules.load(command, type);
    }
}
