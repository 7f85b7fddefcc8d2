package io.dungeonsim.cli;

import io.dungeonsim.cli.option.Subcommand;
import io.dungeonsim.cli.session.ExitCode;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

/** {@code dungeonsim completion}. */
@Command(
        name = "completion",
        description = "Print the script that completes commands and options in bash and zsh.",
        footer = "  source <(dungeonsim completion)")
final class CompletionCommand extends Subcommand {
    @Override
    protected int run() {
        refuse("here: the script knows only the built-in games", "--plugin");
        out().print(AutoComplete.bash("dungeonsim", Usage.parser()).replace("\r\n", "\n"));
        return ExitCode.DONE;
    }
}
