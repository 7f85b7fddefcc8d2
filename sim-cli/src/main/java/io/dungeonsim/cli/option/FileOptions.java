package io.dungeonsim.cli.option;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.TextFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;

/** Checks every command's output files before it starts: each can be written, and none would replace an input. */
final class FileOptions {
    private static final Set<String> OUTPUTS = Set.of("--html", "--games-csv", "--checkpoint", "--save");

    // A saved game may go back where it came from.
    private static final Set<String> REWRITTEN = Set.of("--resume");

    private FileOptions() {}

    static void check(ParseResult parsed) {
        Map<Path, String> outputs = new HashMap<>();
        for (OptionSpec option : parsed.matchedOptionsSet()) {
            if (isOutput(option) && option.getValue() instanceof Path file) {
                TextFiles.checkWritable(file);
                refuseClash(outputs.put(identity(file), option.longestName()), option.longestName(), file);
            }
        }
        if (outputs.isEmpty()) {
            return;
        }
        for (ArgSpec argument : parsed.matchedArgs()) {
            String name = argument instanceof OptionSpec option ? option.longestName() : "the input";
            if (!(argument instanceof OptionSpec option && isOutput(option)) && !REWRITTEN.contains(name)) {
                for (Path file : existingFiles(argument.originalStringValues())) {
                    refuseClash(outputs.get(identity(file)), name, file);
                }
            }
        }
    }

    private static boolean isOutput(OptionSpec option) {
        return OUTPUTS.contains(option.longestName()) && option.paramLabel().equals("FILE");
    }

    private static List<Path> existingFiles(List<String> values) {
        return values.stream()
                .filter(value -> value.contains(".") && new File(value).isFile())
                .map(Path::of)
                .toList();
    }

    private static void refuseClash(@Nullable String one, String other, Path file) {
        if (one != null && (Files.isRegularFile(file) || !Files.exists(file))) {
            throw new BadInputException(one + " and " + other + " are the same file, " + file);
        }
    }

    private static Path identity(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException notYetThere) {
            return file.toAbsolutePath().normalize();
        }
    }
}
