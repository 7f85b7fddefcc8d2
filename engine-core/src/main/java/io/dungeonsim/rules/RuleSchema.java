package io.dungeonsim.rules;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Node;
import io.dungeonsim.input.Spelling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** A game's keys, and the defaults and presets of each revision of its rules. It is immutable. */
public final class RuleSchema {
    static final String DECISION_LIMIT = "limits.decisions";
    // A replay of the longest game must stay within the limits on files.
    private static final int MOST_DECISIONS = 100_000;

    private final RuleGroup root;
    private final int revision;
    private final Map<String, Preset> presets;
    private final Node defaults;
    private final Map<Integer, EarlierRevision> earlier;
    private final Map<Integer, Rules> earlierDefaults = new ConcurrentHashMap<>();

    private RuleSchema(Builder builder) {
        root = builder.keys
                .copy()
                .key(
                        DECISION_LIMIT,
                        RuleType.integer(1, MOST_DECISIONS),
                        builder.decisionLimit,
                        "a game still going after this many moves ends as unfinished");
        revision = builder.revision;
        presets = new LinkedHashMap<>(builder.presets);
        earlier = Map.copyOf(builder.earlier);
        if (revision < 1 || earlier.keySet().stream().anyMatch(number -> number < 1 || number >= revision)) {
            throw new IllegalArgumentException("revisions count from 1, and an earlier one is below " + revision);
        }
        Node values = root.blank(Node.of(""));
        for (Node content : builder.content) {
            values = RuleMerger.apply(root, values, content);
        }
        defaults = values;
    }

    /** Starts a schema with some keys. It adds {@code limits.decisions} itself. */
    public static Builder builder(RuleGroup keys) {
        return new Builder(keys);
    }

    /** Returns the rules with nothing changed. */
    public Rules defaults() {
        return new Rules(this, revision, defaults);
    }

    /**
     * Returns the rules of a revision with nothing changed, as it was released. {@link Rules#withPreset} then gives
     * that revision's presets.
     *
     * @throws BadInputException if there is no such revision
     */
    public Rules defaults(int revision) {
        checkRevision(revision);
        if (revision == this.revision) {
            return defaults();
        }
        Rules next = defaults(revision + 1);
        return earlierDefaults.computeIfAbsent(
                revision, number -> differences(number).defaults(new Rules(this, number, next.toNode())));
    }

    /** Returns each preset's name and description. */
    public Map<String, String> presets() {
        return presets(revision);
    }

    /**
     * Returns the name and description of each preset of a revision.
     *
     * @throws BadInputException if there is no such revision
     */
    public Map<String, String> presets(int revision) {
        checkRevision(revision);
        Map<String, String> described = new LinkedHashMap<>();
        presetsOf(revision).forEach((name, preset) -> described.put(name, preset.description()));
        return Collections.unmodifiableMap(described);
    }

    /** Returns the game's present rules revision. */
    public int revision() {
        return revision;
    }

    /**
     * Returns rules that were saved in full. They replace the defaults: content added since stays out, and a key added
     * since takes its declared default, which must therefore mean the old behaviour.
     *
     * @throws BadInputException if they are not valid, or are of a later revision
     */
    public Rules restore(Node saved, int savedRevision) {
        if (savedRevision > revision) {
            throw saved.named("")
                    .error("these rules are of revision " + savedRevision + ", but this build knows up to " + revision
                            + "; use a newer release");
        }
        return new Rules(this, savedRevision, RuleMerger.apply(root, root.blank(Node.of("")), saved));
    }

    RuleGroup root() {
        return root;
    }

    Node preset(String name, int revision) {
        Map<String, Preset> known = presetsOf(revision);
        Preset preset = known.get(Spelling.fold(name));
        if (preset == null) {
            throw new BadInputException(
                    presets.containsKey(Spelling.fold(name))
                            ? "the preset " + Spelling.quote(name) + " came after revision " + revision
                            : Spelling.unknown("preset", name, known.keySet()));
        }
        return preset.changes().get();
    }

    private Map<String, Preset> presetsOf(int wanted) {
        Map<String, Preset> known = new LinkedHashMap<>(presets);
        for (int number = revision - 1; number >= wanted; number--) {
            differences(number).changePresets(known);
        }
        return known;
    }

    private EarlierRevision differences(int number) {
        return earlier.getOrDefault(number, new EarlierRevision());
    }

    private void checkRevision(int wanted) {
        if (wanted < 1 || wanted > revision) {
            throw new BadInputException("there is no revision " + wanted + " of these rules; this build has "
                    + (revision == 1 ? "only revision 1" : "revisions 1 to " + revision));
        }
    }

    /** Declares a schema. */
    public static final class Builder {
        private final RuleGroup keys;
        private final List<Node> content = new ArrayList<>();
        private final Map<String, Preset> presets = new LinkedHashMap<>();
        private final Map<Integer, EarlierRevision> earlier = new HashMap<>();
        private int revision = 1;
        private int decisionLimit = 10_000;

        private Builder(RuleGroup keys) {
            this.keys = keys;
        }

        /**
         * Sets the newest revision, from 1. Raise it with any change to released play, built-in content or presets. The
         * game's code keeps the old play by {@link Rules#revision()}, and {@link #earlier} keeps the old data.
         */
        public Builder revision(int revision) {
            this.revision = revision;
            return this;
        }

        /** Says how a revision's data differ from the next one's. A revision that is not given has the same data. */
        public Builder earlier(int revision, EarlierRevision differences) {
            if (earlier.putIfAbsent(revision, differences) != null) {
                throw new IllegalArgumentException("revision " + revision + " is given twice");
            }
            return this;
        }

        /** Sets the default of {@code limits.decisions}, far above real play: 10,000 unless set, 100,000 at most. */
        public Builder decisionLimit(int decisions) {
            decisionLimit = decisions;
            return this;
        }

        /** Adds built-in entries of tables to the defaults, written as a rules file would write them. */
        public Builder content(Node entries) {
            content.add(entries);
            return this;
        }

        /** Adds a preset whose changes are read only when it is used. */
        public Builder preset(String name, String description, Supplier<Node> changes) {
            presets.put(name, new Preset(description, changes));
            return this;
        }

        /** Adds a preset whose changes are written {@code KEY=VALUE}. */
        public Builder preset(String name, String description, String... settings) {
            List<String> kept = List.of(settings);
            return preset(name, description, () -> Settings.parse(kept));
        }

        /** Returns the schema. */
        public RuleSchema build() {
            return new RuleSchema(this);
        }
    }
}
