package io.dungeonsim.cli.option;

import picocli.CommandLine.Option;

/** {@code --format}. */
public final class FormatOption {
    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), json or csv.")
    private Format format = Format.TEXT;

    public Format get() {
        return format;
    }
}
