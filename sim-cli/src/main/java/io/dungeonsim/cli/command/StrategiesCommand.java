package io.dungeonsim.cli.command;

import io.dungeonsim.app.listing.StrategyListing;
import io.dungeonsim.cli.option.GameNames;
import io.dungeonsim.cli.session.ExitCode;
import io.dungeonsim.game.GameType;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code dungeonsim strategies}. */
@Command(
        name = "strategies",
        description = "List the strategies that can play a game, and their options.",
        footer = {"  dungeonsim strategies scoundrel", "  dungeonsim run scoundrel --strategy mcts:iterations=50"})
public final class StrategiesCommand extends ListingCommand {
    @Parameters(
            paramLabel = "GAME",
            completionCandidates = GameNames.class,
            description = "The game, as 'dungeonsim games' lists it.")
    private String game = "";

    @Override
    protected int run() {
        GameType<?, ?, ?> type = catalog().game(game);
        print(new StrategyListing(type.id(), catalog().strategies(type)));
        return ExitCode.DONE;
    }
}
