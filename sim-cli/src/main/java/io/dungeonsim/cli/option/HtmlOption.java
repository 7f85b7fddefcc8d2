package io.dungeonsim.cli.option;

import io.dungeonsim.input.TextFiles;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --html}. */
public final class HtmlOption {
    @Option(names = "--html", paramLabel = "FILE", description = "Also write a self-contained web page.")
    private @Nullable Path file;

    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    /** Builds and writes the page, if one was asked for. */
    public void write(Supplier<String> page) {
        if (file != null) {
            TextFiles.write(file, page.get());
        }
    }
}
