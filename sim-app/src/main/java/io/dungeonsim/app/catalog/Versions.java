package io.dungeonsim.app.catalog;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a command means where it names no revision and no strategy version. A checkpoint records this, so that the same
 * command means the same games in a later release.
 *
 * @param strategies the version that each bare name means
 */
public record Versions(String game, int revision, Map<String, Integer> strategies) {
    private static final List<String> CORE_STRATEGIES = List.of("random", "mcts");
    private static final Map<String, List<String>> FIRST_RELEASE = Map.of(
            "scoundrel", List.of("greedy", "expert", "oracle"),
            "dungeoncards", List.of("greedy", "expert"),
            "ashardalon", List.of("greedy", "expert"));

    public Versions {
        strategies = Collections.unmodifiableMap(new LinkedHashMap<>(strategies));
    }

    /** Returns whether the revision or the version of some strategy is higher here than in other versions. */
    public boolean isAheadOf(Versions other) {
        return revision > other.revision
                || strategies.entrySet().stream()
                        .anyMatch(own -> own.getValue() > other.strategies.getOrDefault(own.getKey(), own.getValue()));
    }

    /**
     * Returns the versions of this game under release 0.1.0, whose checkpoints record none. Everything built in was at 1.
     * A plug-in's game stays as it is, because a checkpoint only resumes with the same plug-in.
     */
    public Versions inFirstRelease() {
        List<String> builtIn = FIRST_RELEASE.get(game);
        Map<String, Integer> then = new LinkedHashMap<>();
        if (builtIn == null) {
            then.putAll(strategies);
        } else {
            builtIn.forEach(name -> then.put(name, 1));
        }
        CORE_STRATEGIES.forEach(name -> then.put(name, 1));
        return new Versions(game, builtIn == null ? revision : 1, then);
    }
}
