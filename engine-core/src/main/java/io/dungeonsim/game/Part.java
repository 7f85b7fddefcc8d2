package io.dungeonsim.game;

import io.dungeonsim.rules.Rules;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A card, power, item or other piece of content that can be taken out of a game to measure its impact.
 *
 * @param id a name that is unique in the game, such as {@code monsters.cave-bear}
 * @param kind the sort of part, such as {@code monster}
 * @param removal the rule changes that take it out, as keys and the text that {@link Rules#with} takes
 */
public record Part(String id, String kind, Map<String, String> removal) {
    /** Copies the changes, keeping their order. */
    public Part {
        removal = Collections.unmodifiableMap(new LinkedHashMap<>(removal));
    }

    /** Returns the rules with this part taken out. */
    public Rules removeFrom(Rules rules) {
        Rules changed = rules;
        for (Map.Entry<String, String> change : removal.entrySet()) {
            changed = changed.with(change.getKey(), change.getValue());
        }
        return changed;
    }
}
