package io.dungeonsim.cli.option;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --from}. */
public final class FromOption {
    @Option(
            names = "--from",
            paramLabel = "FILE",
            description = "Start from samples of a saved game's position, one for each seed. The rules are the file's,"
                    + " with --preset, --rules and --set on top.")
    private @Nullable Path file;

    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }
}
