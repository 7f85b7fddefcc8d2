package io.dungeonsim.app.catalog;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a user asks to play. The layers of rules apply in the order of the components.
 *
 * @param revision the revision of the rules, if not the newest
 * @param changes rules files, or changes that came parsed
 * @param settings changes written {@code KEY=VALUE}
 * @param strategy {@code NAME[@VERSION][:OPTION=VALUE,...]} or a source file, if not the game's standard strategy
 */
public record SetupRequest(
        String game,
        OptionalInt revision,
        List<String> presets,
        List<RuleChanges> changes,
        List<String> settings,
        Optional<String> strategy) {
    public SetupRequest {
        presets = List.copyOf(presets);
        changes = List.copyOf(changes);
        settings = List.copyOf(settings);
    }
}
