package io.dungeonsim.dungeoncards;

import io.dungeonsim.input.Node;
import java.nio.file.Files;
import java.nio.file.Path;

/** Rules with written cards, for tests. */
final class Written {
    private Written() {}

    static DungeonCardsRules rules(String yaml) {
        return over(DungeonCardsRules.defaults(), yaml);
    }

    static DungeonCardsRules over(DungeonCardsRules base, String yaml) {
        return DungeonCardsRules.of(base.toRules().withChanges(Node.parse(yaml, "house.yaml")));
    }

    /** Reads the files {@code examples/rules/dungeoncards-NAME.yaml}. */
    static DungeonCardsRules examples(DungeonCardsRules base, String... names) {
        Path folder = Path.of(Files.isDirectory(Path.of("examples")) ? "." : "..", "examples", "rules");
        var rules = base.toRules();
        for (String name : names) {
            rules = rules.withFile(folder.resolve("dungeoncards-" + name + ".yaml"));
        }
        return DungeonCardsRules.of(rules);
    }

    static DungeonCardsRules example(String name) {
        return examples(DungeonCardsRules.defaults(), name);
    }
}
