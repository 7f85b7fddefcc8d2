package io.dungeonsim.cli.option;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.checkpoint.Checkpoint;
import io.dungeonsim.app.record.ReplaySource;
import io.dungeonsim.game.GameType;
import java.nio.file.Path;
import java.util.Optional;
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
        return load(command, Optional.empty());
    }

    /** Reads the replay file that was named in place of a game, if one was. */
    public Optional<ReplaySource> readSave(Subcommand command) {
        return ReplaySource.isFile(game, command.catalog())
                ? Optional.of(ReplaySource.read(game, rules.revision(), command.catalog()))
                : Optional.empty();
    }

    /** The same as {@link #load(Subcommand)}, for games that start from a saved position if a file is given. */
    public Setup<?, ?, ?> load(Subcommand command, Optional<Path> from) {
        GameType<?, ?, ?> type = command.catalog().game(game);
        if (command.parsed().hasMatchedOption(CHECKPOINT)) {
            Checkpoint.restoreVersions(
                    command.parsed().matchedOption(CHECKPOINT).getValue(), command.catalog(), type);
        }
        return rules.load(command, type, from);
    }
}
