package io.dungeonsim.cli.option;

import io.dungeonsim.app.catalog.Setup;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The game and its rules. */
public final class GameOptions {
    @Parameters(
            index = "0",
            paramLabel = "GAME",
            completionCandidates = GameNames.class,
            description = "The game, as 'dungeonsim games' lists it.")
    private String game = "";

    @Mixin
    private RulesOptions rules = new RulesOptions();

    /** Finds the game and compiles its rules. The strategy is the game's standard one. */
    public Setup<?, ?, ?> load(Subcommand command) {
        return rules.load(command, command.catalog().game(game));
    }
}
