package io.dungeonsim.cli.option;

import io.dungeonsim.app.catalog.RuleChanges;
import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.catalog.SetupRequest;
import io.dungeonsim.app.catalog.UndeclaredSeats;
import io.dungeonsim.game.GameType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The layers of rules: {@code --revision}, {@code --preset}, {@code --rules} and {@code --set}. */
public final class RulesOptions {
    @Option(
            names = "--revision",
            paramLabel = "N",
            description = "Play an earlier revision of the rules. Default: the newest.")
    private @Nullable Integer revision;

    @Option(names = "--preset", paramLabel = "NAME", description = "Apply a named set of rules. Repeatable.")
    private List<String> presets = new ArrayList<>();

    @Option(names = "--rules", paramLabel = "FILE", description = "Then apply a YAML or JSON file. Repeatable.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description = "Then change one rule; a list is a,b,c. Repeatable.")
    private List<String> settings = new ArrayList<>();

    /** Returns {@code --revision}, if it was given. */
    public OptionalInt revision() {
        return revision == null ? OptionalInt.empty() : OptionalInt.of(revision);
    }

    /** Compiles the rules, and shows the game's warnings about them. The strategy is the game's standard one. */
    public <M, V, E> Setup<M, V, E> load(Subcommand command, GameType<M, V, E> type) {
        return load(command, type, Optional.empty());
    }

    /** The same, laid over the rules of a saved game that play is to start from, if there is one. */
    public <M, V, E> Setup<M, V, E> load(Subcommand command, GameType<M, V, E> type, Optional<Path> from) {
        List<RuleChanges> changes = files.stream().map(RuleChanges::read).toList();
        SetupRequest request = new SetupRequest(type.id(), revision(), presets, changes, settings, Optional.empty());
        String program = command.session().program();
        Setup<M, V, E> setup = from.isPresent()
                ? Setup.from(from.get(), program, command.catalog(), type, request)
                : Setup.of(program, command.catalog(), type, request);
        command.session().warnOfRules(setup.game());
        UndeclaredSeats.warning(setup.game()).ifPresent(command.session()::warn);
        return setup;
    }
}
