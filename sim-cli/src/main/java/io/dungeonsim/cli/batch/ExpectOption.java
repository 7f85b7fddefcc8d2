package io.dungeonsim.cli.batch;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** {@code --expect}. */
public final class ExpectOption {
    @Option(
            names = "--expect",
            paramLabel = "RANGE",
            description = "Exit with 1 unless the win rate or a metric's mean is in a range,"
                    + " such as 'win-rate=40%%..60%%'. Repeatable.")
    private List<String> ranges = new ArrayList<>();

    List<String> ranges() {
        return ranges;
    }
}
