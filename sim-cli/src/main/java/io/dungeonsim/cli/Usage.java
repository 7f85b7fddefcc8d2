package io.dungeonsim.cli;

import io.dungeonsim.cli.option.Format;
import io.dungeonsim.cli.option.Subcommand;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Node;
import io.dungeonsim.input.Numbers;
import io.dungeonsim.input.Spelling;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Builds the parser, and words its complaints. */
final class Usage {
    private static final int WIDTH = 100;

    private Usage() {}

    /** Returns a parser that knows only the command named first, or every command if none is. */
    static CommandLine parser(String... args) {
        // Loading these converters costs more than a short run does.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time|nio)\\..*");
        System.setProperty("picocli.disable.closures", "true");
        CommandLine line = new CommandLine(root());
        for (Class<? extends Subcommand> command : Commands.ALL) {
            if (args.length > 0 && command.getAnnotation(Command.class).name().equals(args[0])) {
                line.addSubcommand(new CommandLine(command));
                break;
            }
        }
        if (line.getSubcommands().isEmpty()) {
            for (Class<? extends Subcommand> command : Commands.ALL) {
                line.addSubcommand(new CommandLine(command));
            }
        }
        for (CommandLine command : line.getSubcommands().values()) {
            command.getCommandSpec()
                    .usageMessage()
                    .abbreviateSynopsis(true)
                    .sortOptions(false)
                    .descriptionHeading("%n")
                    .parameterListHeading("%n")
                    .optionListHeading("%nOptions:%n")
                    .longOptionsMaxWidth(26);
            if (command.getCommandSpec().usageMessage().footer().length > 0) {
                command.getCommandSpec().usageMessage().footerHeading("%nExamples:%n");
            }
        }
        return withStrictValues(line).setUsageHelpWidth(WIDTH).setSeparator("=").setExpandAtFiles(false);
    }

    static String version() {
        return Objects.requireNonNullElse(Usage.class.getPackage().getImplementationVersion(), "(unpackaged)");
    }

    static String explain(ParameterException mistake) {
        CommandSpec command = mistake.getCommandLine().getCommandSpec();
        String help = "; see '" + command.qualifiedName() + " --help'";
        if (mistake instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String typed = unmatched.getUnmatched().get(0);
            if (typed.startsWith("-")) {
                String name = typed.contains("=") ? typed.substring(0, typed.indexOf('=')) : typed;
                Set<String> known = new TreeSet<>(command.optionsMap().keySet());
                known.removeIf(option -> !option.startsWith("--"));
                return "unknown option " + Spelling.quote(name)
                        + Spelling.nearest(name, known)
                                .map(near -> "; did you mean '" + near + "'?")
                                .orElse(help);
            }
            return command.subcommands().isEmpty()
                    ? "unexpected argument " + Spelling.quote(typed) + help
                    : Spelling.unknown("command", typed, command.subcommands().keySet());
        }
        if (mistake instanceof OverwrittenOptionException twice
                && twice.getOverwritten() instanceof OptionSpec option) {
            return option.longestName() + " is given twice";
        }
        if (mistake.getCause() instanceof TypeConversionException bad
                && mistake.getArgSpec() instanceof OptionSpec option) {
            return option.longestName() + ": " + bad.getMessage();
        }
        String message = String.valueOf(mistake.getMessage()).replaceFirst("^Error: ", "");
        return Character.toLowerCase(message.charAt(0)) + message.substring(1) + help;
    }

    private static CommandSpec root() {
        CommandSpec root = CommandSpec.create()
                .name("dungeonsim")
                .addOption(OptionSpec.builder("-h", "--help")
                        .usageHelp(true)
                        .description("Show this help.")
                        .build())
                .addOption(OptionSpec.builder("-V", "--version")
                        .versionHelp(true)
                        .description("Show the version.")
                        .build());
        root.usageMessage()
                .customSynopsis("dungeonsim COMMAND [OPTIONS]")
                .description("%nPlays seeded dungeon games in bulk, and reports win rates and balance.%n")
                .commandListHeading("")
                .footerHeading("%nExamples:%n")
                .footer(
                        "  dungeonsim run scoundrel",
                        "  dungeonsim compare scoundrel --vs player.hp=18",
                        "  dungeonsim replay dungeoncards --seed 7",
                        "  dungeonsim run --help");
        root.usageMessage().sectionMap().put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST, new GroupedCommands());
        return root;
    }

    private static CommandLine withStrictValues(CommandLine line) {
        Converter<Long> longs = new Converter<>(text -> Numbers.whole(text, Long.MIN_VALUE, Long.MAX_VALUE));
        Converter<Integer> integers =
                new Converter<>(text -> (int) Numbers.whole(text, Integer.MIN_VALUE, Integer.MAX_VALUE));
        return line.registerConverter(Long.class, longs)
                .registerConverter(long.class, longs)
                .registerConverter(Integer.class, integers)
                .registerConverter(int.class, integers)
                .registerConverter(
                        Format.class, new Converter<>(text -> Node.of(text).choice(Format.class)))
                .registerConverter(Path.class, new Converter<>(Usage::path));
    }

    private static Path path(String text) {
        if (text.isEmpty()) {
            throw new BadInputException("the name of the file is empty");
        }
        return Path.of(text);
    }

    /** Not a lambda, since Java's class-data archive would then leave out picocli's old-format classes. */
    private record Converter<T>(Function<String, T> reader) implements CommandLine.ITypeConverter<T> {
        @Override
        public T convert(String text) {
            try {
                return reader.apply(text);
            } catch (IllegalArgumentException mistake) {
                throw new TypeConversionException(mistake.getMessage());
            }
        }
    }
}
