package io.dungeonsim.cli.lab;

import io.dungeonsim.cli.batch.JobCommand;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** {@code --vary}. */
final class VaryOption {
    @Option(
            names = "--vary",
            order = JobCommand.FIRST,
            paramLabel = "KEY=VALUES",
            required = true,
            description = "A key and its values: 14..20, 10..30:5 or a,b,c; in a list, + joins one value's items, and"
                    + " '2 of a,b,c' gives each way to choose two. preset,"
                    + " strategy and strategy.OPTION count as keys. Repeat it for a grid.")
    private List<String> axes = new ArrayList<>();

    List<String> axes() {
        return axes;
    }
}
