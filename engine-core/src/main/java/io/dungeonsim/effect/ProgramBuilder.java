package io.dungeonsim.effect;

import io.dungeonsim.input.Node;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.rules.Rules;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Compiles the effects of one set of rules, whose schema has the {@link EffectKeys}. Each mistake is a
 * {@link io.dungeonsim.input.BadInputException} with the file, line and key.
 *
 * @param <S> the game's mutable state
 */
public final class ProgramBuilder<S> {
    private static final int MOST_COUNTERS = 64;
    private static final int MOST_TRIGGERS = 100;
    private static final List<String> RESERVED = List.of("amount", "no", "of", "who");

    private final Vocabulary<S> words;
    private final Rules rules;
    private final List<String> counters;
    private final int[] starts;
    private final List<Effect<S>> effects = new ArrayList<>();
    private final List<Script> scripts = new ArrayList<>();
    private final List<Script> houseRules = new ArrayList<>();
    private Usage used = Usage.NONE;

    /** Reads the counters and compiles the house rules. The vocabulary must not change after this. */
    public ProgramBuilder(Vocabulary<S> words, Rules rules) {
        this.words = words;
        this.rules = rules;
        Node written = rules.node(EffectKeys.COUNTERS);
        counters = written.keys();
        if (counters.size() > MOST_COUNTERS) {
            throw written.error("there can be at most " + MOST_COUNTERS + " counters");
        }
        starts = counters.stream()
                .mapToInt(name -> start(name, written.get(name)))
                .toArray();
        for (String id : rules.ids(EffectKeys.HOUSE_RULES)) {
            String key = EffectKeys.HOUSE_RULES + "." + id;
            Node entry = rules.node(key);
            if (entry.get("triggers").isEmpty()) {
                List<String> others = new ArrayList<>(rules.ids(EffectKeys.HOUSE_RULES));
                others.remove(id);
                throw entry.error("a house rule needs triggers"
                        + Spelling.nearest(id, others)
                                .map(near -> "; did you mean '" + near + "'?")
                                .orElse(""));
            }
            Script rule = compile(key, id, entry, List.of(), arguments -> {});
            if (entry.get("enabled").flag()) {
                scripts.add(rule);
                houseRules.add(rule);
            }
        }
    }

    /** Compiles a card from its entry in a table, such as {@code rules.node("cards.shop")}. */
    public Script card(String id, Node entry) {
        return card(id, entry, List.of(), arguments -> {});
    }

    /**
     * Compiles a card that has more than the usual keys.
     *
     * @param builtInValues the names of values that may go unused, since the game wrote them
     * @param ownKeys compiles the game's own keys that hold numbers, conditions or effects
     */
    public Script card(String id, Node entry, Collection<String> builtInValues, Consumer<Arguments<S>> ownKeys) {
        Script card = compile(id, id, entry, builtInValues, ownKeys);
        scripts.add(card);
        return card;
    }

    /** Returns the program. */
    public Program<S> build() {
        List<String> warnings = new ArrayList<>();
        for (String name : counters) {
            if (!used.reads().contains(name) && !used.writes().contains(name)) {
                warnings.add(rules.node(EffectKeys.COUNTERS).get(name).place() + "no effect uses this counter");
            }
        }
        return new Program<>(words, effects, scripts, houseRules, counters, starts, warnings);
    }

    private int start(String name, Node value) {
        if (!Grammar.isPlainName(name) || !Character.isLetter(name.codePointAt(0))) {
            throw value.error("a counter's name is up to 64 letters, digits and hyphens, and starts with a letter");
        }
        if (RESERVED.contains(name)
                || words.numbers.containsKey(name)
                || words.cardNumbers.containsKey(name)
                || words.selectorWords().contains(name)) {
            throw value.error(Spelling.quote(name) + " is already a word of this game; give the counter another name");
        }
        return value.integer(-Grammar.MOST, Grammar.MOST);
    }

    private Script compile(
            String id, String shortId, Node entry, Collection<String> builtInValues, Consumer<Arguments<S>> ownKeys) {
        Values values = new Values(entry);
        ScriptReader<S> reader = new ScriptReader<>(words, counters, effects, values);
        List<String> sentences = new ArrayList<>();
        Optional<Effect<S>> effect = written(entry, "effect").map(reader::effect);
        effect.ifPresent(compiled -> sentences.add(EffectText.sentence(compiled.toString())));
        List<Node> written = written(entry, "triggers").map(Node::items).orElse(List.of());
        if (written.size() > MOST_TRIGGERS) {
            throw entry.get("triggers").error("a list of triggers is limited to " + MOST_TRIGGERS);
        }
        List<Integer> triggers = new ArrayList<>();
        for (Node node : written) {
            String moment = node.get("on").choice(words.moments.keySet());
            Effect<S> trigger = reader.triggered(node, moment);
            triggers.add(Objects.requireNonNull(words.moments.get(moment)));
            triggers.add(trigger.index);
            sentences.add(EffectText.sentence(trigger.toString()));
        }
        ownKeys.accept(new Arguments<>(reader));
        values.refuseUnused(builtInValues);
        used = used.and(reader.usage());
        return new Script(
                scripts.size(),
                id,
                written(entry, "name").map(Node::text).orElse(shortId),
                written(entry, "text")
                        .map(text -> values.fill(text.text(), Map.of()))
                        .orElse(String.join(" ", sentences)),
                reader.usage(),
                effect.map(compiled -> compiled.index).orElse(Script.NO_EFFECT),
                triggers);
    }

    private static Optional<Node> written(Node entry, String key) {
        return entry.find(key).filter(node -> !node.isEmpty());
    }
}
