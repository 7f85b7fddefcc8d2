package io.dungeonsim.cli.option;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --timeout}. */
public final class TimeoutOption {
    private static final BigDecimal LEAST = new BigDecimal("0.001");
    private static final BigDecimal MOST = new BigDecimal("1000000");

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "Count a game that takes longer than this as crashed. Default: no limit.")
    private @Nullable String seconds;

    /** Returns how long one game may take, if there is a limit. */
    public Optional<Duration> limit() {
        return Optional.ofNullable(seconds).map(TimeoutOption::parse);
    }

    private static Duration parse(String text) {
        String digits = text.replace("_", "");
        BigDecimal value = digits.matches("\\d*\\.?\\d+") ? new BigDecimal(digits) : BigDecimal.ZERO;
        if (value.compareTo(LEAST) < 0 || value.compareTo(MOST) > 0) {
            throw new BadInputException(
                    "--timeout: " + Spelling.quote(text) + " is not a number of seconds from " + LEAST + " to " + MOST);
        }
        return Duration.ofMillis(value.movePointRight(3).longValue());
    }
}
