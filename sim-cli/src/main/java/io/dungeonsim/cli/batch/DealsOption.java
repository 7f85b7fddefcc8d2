package io.dungeonsim.cli.batch;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --deals}, for a command that plays them. */
public final class DealsOption {
    @Option(
            names = "--deals",
            paramLabel = "FILE",
            description = "Play each deal in a file once: one a line, as solve reads them. --games is then a limit.")
    private @Nullable Path file;

    Optional<Path> file() {
        return Optional.ofNullable(file);
    }
}
