package io.dungeonsim.cli.batch;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --games-csv}. Hand it to {@link BatchOptions#request}. */
public final class GamesCsvOption {
    @Option(
            names = "--games-csv",
            paramLabel = "FILE",
            description = "Also write a row for each game: seed, outcome, cause and metrics.")
    private @Nullable Path file;

    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }
}
