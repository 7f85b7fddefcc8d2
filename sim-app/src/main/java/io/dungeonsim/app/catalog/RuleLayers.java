package io.dungeonsim.app.catalog;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Node;
import io.dungeonsim.rules.Rules;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Rules, and the options that say them again.
 *
 * @param named the {@code --preset} and {@code --rules} options that a printed command can repeat
 * @param beneath the rules that those options give
 * @param files the rules files, read once
 * @param settings the {@code --set} values as typed
 * @param resolved the rules with every layer applied
 */
public record RuleLayers(
        List<String> named, Rules beneath, List<RulesFile> files, List<String> settings, Rules resolved) {
    public record RulesFile(Path path, Node changes) {
        public static RulesFile read(Path path) {
            return new RulesFile(path, Node.read(path));
        }

        // A pipe cannot be read again, so a printed command spells out its changes.
        boolean isRepeatable() {
            return Files.isRegularFile(path) && !path.startsWith("/dev") && !path.startsWith("/proc");
        }
    }

    public static RuleLayers of(Rules defaults, List<String> presets, List<RulesFile> files, List<String> settings) {
        List<String> named = new ArrayList<>();
        Rules rules = defaults;
        for (String preset : presets) {
            rules = rules.withPreset(preset);
            named.addAll(List.of("--preset", preset));
        }
        Rules beneath = rules;
        boolean repeatable = true;
        for (RulesFile file : files) {
            rules = rules.withChanges(file.changes());
            repeatable &= file.isRepeatable();
            if (repeatable) {
                named.addAll(List.of("--rules", file.path().toString()));
                beneath = rules;
            }
        }
        Rules resolved = settings.isEmpty() ? rules : rules.withSettings(settings);
        return new RuleLayers(List.copyOf(named), beneath, List.copyOf(files), List.copyOf(settings), resolved);
    }

    /** Returns options that give exactly some rules, as near to what the user typed as they can be. */
    List<String> arguments(Rules wanted) {
        if (gives(settings, wanted)) {
            return withSettings(named, settings);
        }
        List<String> changes = changes(beneath, wanted);
        return gives(changes, wanted)
                ? withSettings(named, changes)
                : withSettings(List.of(), changes(wanted.schema().defaults(), wanted));
    }

    private boolean gives(List<String> changes, Rules wanted) {
        try {
            return (changes.isEmpty() ? beneath : beneath.withSettings(changes)).equals(wanted);
        } catch (BadInputException doesNotFit) {
            return false;
        }
    }

    private static List<String> changes(Rules from, Rules to) {
        List<String> changes = new ArrayList<>();
        to.changesFrom(from).forEach((key, value) -> changes.add(key + "=" + value));
        return changes;
    }

    private static List<String> withSettings(List<String> start, List<String> settings) {
        List<String> arguments = new ArrayList<>(start);
        for (String setting : settings) {
            arguments.addAll(List.of("--set", setting));
        }
        return arguments;
    }
}
