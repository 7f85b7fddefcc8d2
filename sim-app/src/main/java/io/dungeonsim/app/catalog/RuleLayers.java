package io.dungeonsim.app.catalog;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.rules.Rules;
import java.util.ArrayList;
import java.util.List;

/**
 * Resolves the layers of rules in a request, and writes the options that give the same rules again.
 *
 * @param base the rules that the layers are laid over: the defaults, or those of a saved game
 * @param named the {@code --preset} and {@code --rules} options that a printed command can repeat
 * @param beneath the rules that {@code named} gives
 * @param settings the {@code --set} values as typed
 * @param resolved the rules with every layer applied
 */
record RuleLayers(
        Rules base, List<String> named, Rules beneath, List<RuleChanges> files, List<String> settings, Rules resolved) {
    static RuleLayers of(Rules defaults, List<String> presets, List<RuleChanges> files, List<String> settings) {
        List<String> named = new ArrayList<>();
        Rules rules = defaults;
        for (String preset : presets) {
            rules = rules.withPreset(preset);
            named.addAll(List.of("--preset", preset));
        }
        Rules beneath = rules;
        boolean repeatable = true;
        for (RuleChanges layer : files) {
            rules = rules.withChanges(layer.changes());
            repeatable &= layer.file().isPresent();
            if (repeatable) {
                named.addAll(List.of("--rules", Shell.path(layer.file().orElseThrow())));
                beneath = rules;
            }
        }
        Rules resolved = settings.isEmpty() ? rules : rules.withSettings(settings);
        return new RuleLayers(defaults, List.copyOf(named), beneath, files, settings, resolved);
    }

    /** Returns the same files and settings over other presets. */
    RuleLayers underPresets(List<String> presets) {
        return of(base, presets, files, settings);
    }

    /** Returns options that give exactly these rules. It keeps the user's own options where they fit. */
    List<String> arguments(Rules wanted) {
        if (gives(settings, wanted)) {
            return withSettings(named, settings);
        }
        List<String> changes = changes(beneath, wanted);
        return gives(changes, wanted) ? withSettings(named, changes) : withSettings(List.of(), changes(base, wanted));
    }

    /** The same, for a command that starts from the defaults even if these layers do not. */
    List<String> argumentsOverDefaults(Rules wanted) {
        Rules defaults = wanted.schema().defaults(wanted.revision());
        return (base.equals(defaults) ? this : of(defaults, List.of(), List.of(), List.of())).arguments(wanted);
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
