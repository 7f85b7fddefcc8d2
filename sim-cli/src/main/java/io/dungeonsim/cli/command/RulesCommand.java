package io.dungeonsim.cli.command;

import io.dungeonsim.app.listing.RulesListing;
import io.dungeonsim.app.listing.WordListing;
import io.dungeonsim.cli.option.GameOptions;
import io.dungeonsim.cli.session.ExitCode;
import io.dungeonsim.game.Game;
import io.dungeonsim.input.TerminalText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code dungeonsim rules}. */
@Command(
        name = "rules",
        description = "Print a game's rules, ready to edit and feed back with --rules.",
        footer = {
            "  dungeonsim rules scoundrel --preset official > mine.yaml",
            "  dungeonsim run scoundrel --rules mine.yaml",
            "  dungeonsim rules scoundrel --words"
        })
public final class RulesCommand extends ListingCommand {
    @Mixin
    private GameOptions game = new GameOptions();

    @Option(names = "--words", description = "List the words for writing cards' effects instead, with an example each.")
    private boolean words;

    @Override
    protected int run() {
        Game<?, ?, ?> compiled = game.load(this).game();
        if (words) {
            print(new WordListing(compiled.type()));
            return ExitCode.DONE;
        }
        print(new RulesListing(compiled));
        if (!printsText()) {
            compiled.notes().forEach(note -> session().error("note: " + TerminalText.line(note)));
        }
        return ExitCode.DONE;
    }
}
