package io.dungeonsim.cli.option;

import io.dungeonsim.input.BadInputException;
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
 * @param settings the {@code --set} values as typed
 * @param resolved the rules with every layer applied
 */
record RuleLayers(List<String> named, Rules beneath, List<String> settings, Rules resolved) {
    static RuleLayers of(Rules defaults, List<String> presets, List<Path> files, List<String> settings) {
        List<String> named = new ArrayList<>();
        Rules rules = defaults;
        for (String preset : presets) {
            rules = rules.withPreset(preset);
            named.addAll(List.of("--preset", preset));
        }
        Rules beneath = rules;
        boolean repeatable = true;
        for (Path file : files) {
            rules = rules.withFile(file);
            // A pipe cannot be read again, so its changes are spelt out.
            repeatable &= Files.isRegularFile(file) && !file.startsWith("/dev") && !file.startsWith("/proc");
            if (repeatable) {
                named.addAll(List.of("--rules", file.toString()));
                beneath = rules;
            }
        }
        return new RuleLayers(
                List.copyOf(named),
                beneath,
                List.copyOf(settings),
                settings.isEmpty() ? rules : rules.withSettings(settings));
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
