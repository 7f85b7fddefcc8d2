package io.dungeonsim.cli.command;

import io.dungeonsim.app.catalog.Starter;
import io.dungeonsim.cli.option.Subcommand;
import io.dungeonsim.cli.session.ExitCode;
import io.dungeonsim.input.TerminalText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code dungeonsim new}. */
@Command(
        name = "new",
        description = "Write a working game or strategy in one Java file, to start from.",
        footer = {"  dungeonsim new game MyGame", "  dungeonsim new strategy MyBot"})
public final class NewCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "game|strategy", description = "What to write.")
    private String kind = "";

    @Parameters(
            index = "1",
            paramLabel = "NAME",
            description = "Its name, such as MyGame or my-game, after any folder. No file is ever replaced.")
    private String name = "";

    @Override
    protected int run() {
        Starter starter = Starter.of(kind, name, catalog());
        starter.write();
        out().println(TerminalText.line("Wrote " + starter.file() + ". Next:"));
        starter.nextCommands(session().program()).forEach(command -> out().println("  " + command));
        return ExitCode.DONE;
    }
}
