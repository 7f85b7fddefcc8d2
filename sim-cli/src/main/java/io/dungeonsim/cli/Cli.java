package io.dungeonsim.cli;

import io.dungeonsim.app.control.CommandFailedException;
import io.dungeonsim.app.control.OutputClosedException;
import io.dungeonsim.app.exec.OutsideBotException;
import io.dungeonsim.cli.option.Subcommand;
import io.dungeonsim.cli.session.ExitCode;
import io.dungeonsim.cli.session.Session;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.replay.DivergenceException;
import java.nio.file.InvalidPathException;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Runs one command line, and turns whatever goes wrong into a message and an exit code. */
public final class Cli {
    private Cli() {}

    /** Returns the exit code, with all output flushed. */
    public static int run(Session session, String... args) {
        int code = ExitCode.FAILED;
        try {
            code = dispatch(session, args);
        } catch (ParameterException mistake) {
            session.error(Usage.explain(mistake));
            code = ExitCode.BAD_INPUT;
        } catch (DivergenceException | CommandFailedException | OutsideBotException failure) {
            session.error(String.valueOf(failure.getMessage()));
        } catch (BadInputException mistake) {
            session.error(String.valueOf(mistake.getMessage()));
            code = ExitCode.BAD_INPUT;
        } catch (InvalidPathException mistake) {
            session.error(Spelling.quote(mistake.getInput()) + " cannot be the name of a file here");
            code = ExitCode.BAD_INPUT;
        } catch (OutOfMemoryError full) {
            session.error("out of memory; use fewer --threads, or raise the limit with JAVA_OPTS=-Xmx4g");
        } catch (Throwable bug) {
            session.error("this is a bug in dungeonsim or in a plug-in:");
            bug.printStackTrace(session.err());
        }
        return session.finish(code);
    }

    private static int dispatch(Session session, String[] args) {
        if (args.length > 0 && args[0].equals("help")) {
            return dispatch(session, args.length == 1 ? new String[0] : new String[] {args[1], "--help"});
        }
        CommandLine line = Usage.parser(args);
        ParseResult parsed = line.parseArgs(args);
        ParseResult chosen = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
        if (parsed.isVersionHelpRequested()) {
            session.out().println("dungeonsim " + Usage.version());
            return ExitCode.DONE;
        }
        if (chosen.commandSpec().userObject() instanceof Subcommand command
                && !chosen.isUsageHelpRequested()
                && !parsed.isUsageHelpRequested()) {
            return execute(command, session);
        }
        chosen.commandSpec().commandLine().usage(session.out(), CommandLine.Help.Ansi.OFF);
        return ExitCode.DONE;
    }

    private static int execute(Subcommand command, Session session) {
        try {
            return command.execute(session);
        } catch (OutputClosedException closed) {
            if (command.parsed().hasMatchedOption("--expect")) {
                throw new CommandFailedException("the output was closed before --expect could be judged", closed);
            }
            return ExitCode.DONE;
        }
    }
}
