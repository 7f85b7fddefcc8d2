package io.dungeonsim.app.catalog;

import io.dungeonsim.lab.Scenario;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A scenario with the files that it was read from, which printed commands name.
 *
 * @param save the saved game whose position the games start from
 * @param deals the list of deals that they play
 */
public record ScenarioChoice(Scenario scenario, Optional<Path> save, Optional<Path> deals) {
    static final ScenarioChoice USUAL = new ScenarioChoice(Scenario.USUAL, Optional.empty(), Optional.empty());

    /** Says in a few words where games start; nothing if they start as usual. */
    public String describe() {
        return save.map(file -> "from samples of " + file)
                .or(() -> deals.map(file -> "the deals in " + file))
                .orElse("");
    }

    /** Returns the {@code --from}, {@code --deals} and {@code --define} options that ask for it again. */
    List<String> arguments() {
        List<String> words = new ArrayList<>();
        save.ifPresent(file -> words.addAll(List.of("--from", Shell.path(file))));
        deals.ifPresent(file -> words.addAll(List.of("--deals", Shell.path(file))));
        scenario.defined().texts().forEach(text -> words.addAll(List.of("--define", text)));
        return words;
    }
}
