package io.dungeonsim.cli.option;

import io.dungeonsim.app.catalog.Catalog;
import io.dungeonsim.app.catalog.TypedLine;
import io.dungeonsim.cli.session.Session;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

/** The base of every command. It brings {@code --plugin} and {@code --help}. */
public abstract class Subcommand {
    private static final int LAST = 1000;

    @Option(
            names = "--plugin",
            paramLabel = "FILE",
            order = LAST,
            description = "Add the games and strategies in a jar, or in a source file such as MyGame.java. Repeatable.")
    private List<Path> plugins = new ArrayList<>();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = LAST + 1,
            description = "Show this help.")
    boolean help;

    @Spec
    private @Nullable CommandSpec spec;

    private @Nullable Session session;
    private @Nullable Catalog catalog;

    /** Runs the command once its options are parsed, and returns the exit code. */
    public final int execute(Session invocation) {
        session = invocation;
        FileOptions.check(parsed());
        try (Catalog opened = Catalog.open(plugins)) {
            catalog = opened;
            return run();
        }
    }

    /** Does the work and returns an exit code. For a user's mistake, throw a {@link BadInputException}. */
    protected abstract int run();

    public final Session session() {
        return Objects.requireNonNull(session);
    }

    /** Returns the games and strategies on offer, those of plug-ins included. */
    public final Catalog catalog() {
        return Objects.requireNonNull(catalog);
    }

    /** Returns the command as it was typed. */
    public final TypedLine typedLine() {
        return new TypedLine(session().program(), parsed().originalArgs(), catalog());
    }

    protected final PrintWriter out() {
        return session().out();
    }

    /** Returns whether the user typed an option. */
    protected final boolean given(String option) {
        return parsed().hasMatchedOption(option);
    }

    /** Refuses options that would have no effect, with a reason such as {@code "with a replay file"}. */
    public final void refuse(String reason, String... options) {
        for (String option : options) {
            if (given(option)) {
                throw new BadInputException(option + " cannot be used " + reason);
            }
        }
    }

    /** Returns an option's value if it is in a range, ends included. */
    public static long within(String option, long value, long min, long max) {
        if (value < min || value > max) {
            throw new BadInputException(option + ": " + Spelling.quote(Long.toString(value))
                    + " is out of range; it must be " + min + " to " + max);
        }
        return value;
    }

    /** Reads an option's decimal number with one of the readers in {@code Numbers}. An error names the option. */
    public static double decimal(String option, String text, Function<String, BigDecimal> reader) {
        try {
            return reader.apply(text).doubleValue();
        } catch (BadInputException mistake) {
            throw new BadInputException(option + ": " + mistake.getMessage(), mistake);
        }
    }

    /** Returns the command line as it was parsed. */
    public final ParseResult parsed() {
        return Objects.requireNonNull(spec).commandLine().getParseResult();
    }
}
