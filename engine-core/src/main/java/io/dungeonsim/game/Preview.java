package io.dungeonsim.game;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a move is known to do before it is made.
 *
 * @param summary a short phrase such as {@code take 3 damage}, or empty where nothing is known
 * @param effects named figures, such as {@code hp} for the change in hit points; each game's manual lists its own
 */
public record Preview(String summary, Map<String, Integer> effects) {
    /** The preview of a move with no known effect. */
    public static final Preview NONE = new Preview("", Map.of());

    /** Copies the effects, sorted by name. */
    public Preview {
        effects = Collections.unmodifiableMap(new TreeMap<>(effects));
    }

    /** Returns a named figure, or 0 where the move has no such effect. */
    public int effect(String name) {
        return effects.getOrDefault(name, 0);
    }
}
