package io.dungeonsim.cli.option;

import io.dungeonsim.app.catalog.RuleLayers;
import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.game.GameType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The layers of rules: {@code --preset}, {@code --rules} and {@code --set}. */
public final class RulesOptions {
    @Option(names = "--preset", paramLabel = "NAME", description = "Apply a named set of rules. Repeatable.")
    private List<String> presets = new ArrayList<>();

    @Option(names = "--rules", paramLabel = "FILE", description = "Then apply a YAML or JSON file. Repeatable.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description = "Then change one rule; a list is a,b,c. Repeatable.")
    private List<String> settings = new ArrayList<>();

    /** Resolves and compiles the rules. The strategy is the game's standard one. */
    public <M, V, E> Setup<M, V, E> load(Subcommand command, GameType<M, V, E> type) {
        return Setup.of(
                command.session().program(),
                command.catalog(),
                type,
                RuleLayers.of(
                        type.schema().defaults(),
                        presets,
                        files.stream().map(RuleLayers.RulesFile::read).toList(),
                        settings));
    }
}
