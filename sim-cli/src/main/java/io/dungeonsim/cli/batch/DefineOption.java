package io.dungeonsim.cli.batch;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** {@code --define}. */
public final class DefineOption {
    @Option(
            names = "--define",
            paramLabel = "NAME=FORMULA",
            description = "Add a metric of your own: NAME=count(EVENT) or NAME=sum(EVENT.FIELD), with events as in"
                    + " find's --where. Repeatable.")
    private List<String> definitions = new ArrayList<>();

    public List<String> definitions() {
        return definitions;
    }
}
