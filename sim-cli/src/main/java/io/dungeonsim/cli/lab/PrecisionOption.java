package io.dungeonsim.cli.lab;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Numbers;
import io.dungeonsim.lab.Lab;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --precision} on the lab's commands. */
final class PrecisionOption {
    @Option(
            names = "--precision",
            paramLabel = "SHARE",
            description = "Play until each interval is this tight, such as 0.5%%. --games is then a limit.")
    private @Nullable String precision;

    Lab applyTo(Lab lab) {
        try {
            return precision == null
                    ? lab
                    : lab.precision(Numbers.share(precision).doubleValue());
        } catch (BadInputException mistake) {
            throw new BadInputException("--precision: " + mistake.getMessage(), mistake);
        }
    }
}
