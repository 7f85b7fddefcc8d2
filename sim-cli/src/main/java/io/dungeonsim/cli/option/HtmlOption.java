package io.dungeonsim.cli.option;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --html}. */
public final class HtmlOption {
    @Option(names = "--html", paramLabel = "FILE", description = "Also write a self-contained web page.")
    private @Nullable Path file;

    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }
}
