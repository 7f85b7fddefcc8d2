package io.dungeonsim.cli.option;

import io.dungeonsim.game.GameTypes;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.OutputFile;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.input.TextFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** Checks a command's output files before it starts: each can be written, and none would replace another or an input. */
final class FileOptions {
    private static final String CHECKPOINT = "--checkpoint";
    private static final Set<String> OUTPUTS =
            Set.of("--html", "--games-csv", CHECKPOINT, "--save", "--out", "--export", "--crash-dir");

    // A saved game may go back where it came from, but a page may not go there.
    private static final Set<String> REWRITTEN = Set.of("--resume");

    private FileOptions() {}

    /** A file, and the words by which a message says what it is for. */
    private record Use(String purpose, Path file) {}

    static void check(ParseResult parsed) {
        List<Use> outputs = new ArrayList<>();
        List<Use> inputs = new ArrayList<>();
        for (ArgSpec argument : parsed.matchedArgs().stream().distinct().toList()) {
            String name = argument instanceof OptionSpec option ? option.longestName() : "the input";
            if (OUTPUTS.contains(name) && argument.getValue() instanceof Path file) {
                outputs.addAll(written(name, file, argument.paramLabel().equals("FILE")));
            } else if (!REWRITTEN.contains(name) || parsed.hasMatchedOption("--html")) {
                argument.originalStringValues().stream()
                        .filter(value -> namesFile(argument, value))
                        .forEach(value -> inputs.add(new Use(name, Path.of(value))));
            }
        }
        for (int i = 0; i < outputs.size(); i++) {
            Use output = outputs.get(i);
            outputs.subList(i + 1, outputs.size()).forEach(other -> refuseClash(output, other));
            inputs.forEach(input -> refuseClash(output, input));
        }
    }

    /** Checks one output, and returns the files that writing it may replace. */
    private static List<Use> written(String option, Path file, boolean isFile) {
        if (isFile) {
            TextFiles.checkWritable(file);
        }
        if (!option.equals(CHECKPOINT)) {
            // Several outputs can share a stream, since each only adds to it.
            return OutputFile.isStream(file) ? List.of() : List.of(new Use(option, file));
        }
        Path rows = file.resolveSibling(file.getFileName() + ".rows");
        for (Path kept : List.of(file, rows)) {
            if (OutputFile.isStream(kept)) {
                throw new BadInputException("cannot keep a checkpoint in " + kept
                        + ": it is not an ordinary file, or the command's output goes there");
            }
        }
        return List.of(new Use(option, file), new Use("the checkpoint's file of rows", rows));
    }

    private static boolean namesFile(ArgSpec argument, String value) {
        if (!new File(value).isFile()) {
            return false;
        }
        if (List.of(argument.auxiliaryTypes()).contains(Path.class) || value.contains(".")) {
            return true;
        }
        // A file may happen to be called like a game, a preset or a strategy.
        return argument.isPositional()
                && argument.paramLabel().contains("FILE")
                && GameTypes.all(FileOptions.class.getClassLoader()).stream()
                        .noneMatch(type -> Spelling.same(type.id(), value));
    }

    private static void refuseClash(Use one, Use other) {
        // A bot may be trained further in place.
        boolean inPlace = one.purpose().equals("--out") && other.purpose().equals("--strategy");
        if (!inPlace && isSameFile(one.file(), other.file())) {
            throw new BadInputException(
                    one.purpose() + " and " + other.purpose() + " are the same file, " + other.file());
        }
    }

    private static boolean isSameFile(Path one, Path other) {
        try {
            return Files.isSameFile(OutputFile.destination(one), OutputFile.destination(other));
        } catch (IOException oneIsNotThereYet) {
            return false;
        }
    }
}
