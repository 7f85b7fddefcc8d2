package io.dungeonsim.app.soak;

import com.google.common.base.Splitter;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.Word;
import io.dungeonsim.input.Node;
import io.dungeonsim.rules.RuleKey;
import io.dungeonsim.rules.RuleType;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.testing.RandomCards;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes random rules for a built-in game. It finds the keys with a range or a choice in the schema. */
final class RulesGenerator {
    static final String NEXT_LAYER = "---\n";

    private final GameType<?, ?, ?> type;
    private final Rules defaults;
    private final List<Word> words;
    private final List<RuleKey> gameKeys = new ArrayList<>();
    private final List<RuleKey> cardKeys = new ArrayList<>();

    RulesGenerator(GameType<?, ?, ?> type) {
        this.type = type;
        defaults = type.schema().defaults();
        words = type.words();
        for (RuleKey key : defaults.keys()) {
            boolean varies =
                    key.type().range().isPresent() || !key.type().choices().isEmpty();
            // A card's use and a tile's triangle must fit their other keys, so a change is nearly always refused.
            if (varies && !key.name().matches(".*\\.(use|triangle)")) {
                (key.name().matches(".*\\..*\\..*") ? cardKeys : gameKeys).add(key);
            }
        }
    }

    /** Returns rules files split by {@link #NEXT_LAYER}. About half have generated cards. */
    String text(long seed) {
        Rng random = new Rng(seed);
        Map<String, Object> settings = new TreeMap<>();
        for (RuleKey key : gameKeys) {
            if (random.below(3) == 0) {
                settings.put(key.name(), value(key, random));
            }
        }
        for (int left = cardKeys.isEmpty() ? 0 : random.below(4 + cardKeys.size() / 100); left > 0; left--) {
            RuleKey key = random.pick(cardKeys);
            settings.put(key.name(), value(key, random));
        }
        boolean written = random.below(2) == 0;
        switch (type.id()) {
            case "scoundrel" -> addDeck(settings, written, random);
            case "ashardalon" -> addParty(settings, random);
            default -> settings.putIfAbsent("player.hp", 5 + random.below(30));
        }
        settings.put("limits.decisions", type.id().equals("ashardalon") ? 1500 : 300);
        return (written ? cards(random.nextLong()) + NEXT_LAYER : "")
                + settings.entrySet().stream()
                        .map(setting -> setting.getKey() + ": " + setting.getValue() + "\n")
                        .collect(Collectors.joining());
    }

    /** Returns a rules file of generated cards. */
    String cards(long seed) {
        RandomCards cards = new RandomCards(
                seed, effects -> words.forEach(word -> effects.add(word.kind(), word.name(), word.example())));
        return switch (type.id()) {
            case "scoundrel" -> cards.scoundrel() + "deck.add: [joker, joker]\n";
            case "ashardalon" -> cards.ashardalon();
            default -> cards.dungeonCards();
        };
    }

    /** Lays a text's files over the revision and the preset that the seed picks. */
    Rules read(String text, long seed) {
        Rng random = new Rng(~seed);
        int newest = type.schema().revision();
        int revision = random.below(4) == 0 ? 1 + random.below(newest) : newest;
        Rules rules = type.schema().defaults(revision);
        if (random.below(2) == 0) {
            rules = rules.withPreset(
                    random.pick(List.copyOf(type.schema().presets(revision).keySet())));
        }
        for (String layer : Splitter.on(NEXT_LAYER).split(text)) {
            rules = rules.withChanges(Node.parse(layer, "random.yaml"));
        }
        return rules;
    }

    /** Returns a value that is mostly near the default, and sometimes at an end of its range. */
    private Object value(RuleKey key, Rng random) {
        if (key.type().range().isEmpty()) {
            return random.pick(key.type().choices());
        }
        RuleType.Range range = key.type().range().get();
        int usual = defaults.integer(key.name());
        int value = switch (random.below(16)) {
            case 0 -> range.min();
            case 1 -> range.max();
            case 2 -> range.min() + random.below(range.max() - range.min() + 1);
            default -> usual / 2 + random.below(Math.abs(usual) * 3 / 2 + 3);
        };
        return Math.max(range.min(), Math.min(range.max(), value));
    }

    private static void addDeck(Map<String, Object> settings, boolean written, Rng random) {
        if (random.below(3) == 0) {
            return;
        }
        int highest = random.below(6) == 0 ? 99 : 14;
        int size = 1 + random.below(random.below(20) == 0 ? 300 : 60);
        List<String> deck = new ArrayList<>(written ? List.of("6C", "5D") : List.of());
        Stream.generate(() -> (2 + random.below(highest - 1)) + random.pick(List.of("C", "S", "D", "H")))
                .limit(size)
                .forEach(deck::add);
        settings.put("deck.cards", deck);
    }

    private void addParty(Map<String, Object> settings, Rng random) {
        List<String> heroes = new ArrayList<>(defaults.ids("heroes"));
        Collections.shuffle(heroes, new Random(random.nextLong()));
        List<String> party = heroes.subList(0, 1 + random.below(heroes.size()));
        // Random moves reach the later parts of an adventure only if the heroes are hard to kill.
        boolean sturdy = random.below(4) == 0;
        for (String hero : party) {
            if (random.below(3) > 0) {
                settings.put("heroes." + hero + ".powers", "random");
            }
            if (sturdy) {
                settings.put("heroes." + hero + ".hp", 20 + random.below(200));
            }
        }
        settings.put("party.heroes", party);
        settings.put("party.first", random.pick(List.of("first", "random")));
        settings.put("adventure", 1 + random.below(13));
    }
}
