package io.dungeonsim.cli.option;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --judge}. */
public final class JudgeOption {
    @Option(
            names = "--judge",
            paramLabel = "NAME",
            description = "The strategy that plays on from each position. Default: greedy in place of a slow one.")
    private @Nullable String judge;

    public Optional<String> name() {
        return Optional.ofNullable(judge);
    }
}
