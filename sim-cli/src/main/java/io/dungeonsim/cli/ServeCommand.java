package io.dungeonsim.cli;

import io.dungeonsim.app.serve.Server;
import io.dungeonsim.cli.option.Subcommand;
import io.dungeonsim.cli.session.ExitCode;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code dungeonsim serve}. */
@Command(
        name = "serve",
        description = "Host games for another program, by JSON-RPC on standard input and output.",
        footer = {"  dungeonsim serve", "  dungeonsim serve --strategy 'exec:python3 bot.py'"})
final class ServeCommand extends Subcommand {
    @Option(
            names = "--strategy",
            paramLabel = "NAME",
            description = "Let requests name this 'exec:COMMAND' or source file as a strategy. Repeatable.")
    private List<String> allowedCode = new ArrayList<>();

    @Override
    protected int run() {
        try (Server server =
                new Server(catalog(), allowedCode, Usage.version(), session().binaryOut())) {
            server.serve(session().in());
        }
        return ExitCode.DONE;
    }
}
