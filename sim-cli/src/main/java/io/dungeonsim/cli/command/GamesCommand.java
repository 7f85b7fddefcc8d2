package io.dungeonsim.cli.command;

import io.dungeonsim.app.listing.GameListing;
import io.dungeonsim.cli.session.ExitCode;
import picocli.CommandLine.Command;

/** {@code dungeonsim games}. */
@Command(
        name = "games",
        description = "List the games and their presets.",
        footer = {"  dungeonsim games", "  dungeonsim games --plugin my-game.jar"})
public final class GamesCommand extends ListingCommand {
    @Override
    protected int run() {
        print(new GameListing(catalog().games()));
        return ExitCode.DONE;
    }
}
