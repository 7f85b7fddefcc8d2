package io.dungeonsim.cli.batch;

import io.dungeonsim.cli.option.Subcommand;
import io.dungeonsim.input.Numbers;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --precision}. */
public final class PrecisionOption {
    @Option(
            names = "--precision",
            paramLabel = "SHARE",
            description =
                    "Play until the 95%% interval is this tight each way, such as 0.5%%. --games is then a limit.")
    private @Nullable String precision;

    /** Returns half the width of the interval that is wanted, as a share. */
    public OptionalDouble margin() {
        return precision == null
                ? OptionalDouble.empty()
                : OptionalDouble.of(Subcommand.decimal("--precision", precision, Numbers::share));
    }
}
