package io.dungeonsim.benchmarks.training;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.dungeoncards.DungeonCardsRules;
import io.dungeonsim.dungeoncards.DungeonCardsRules.ShieldMode;
import io.dungeonsim.rules.Rules;
import java.util.ArrayList;
import java.util.List;

/** Draws the altered rules that the Dungeon Cards expert trains on, so that it does not learn the defaults alone. */
final class DungeonCardsVariants {
    private static final List<List<String>> FAMILIES = List.of(
            List.of("slime", "rat", "bat", "goblin", "spider"),
            List.of("dagger", "sword", "axe"),
            List.of("shield"),
            List.of("potion"),
            List.of("gold"),
            List.of("skeleton", "ghost", "mimic", "dragon"),
            List.of("fireball", "teleport", "poison", "chest"),
            List.of("spike-trap", "curse", "pit"));

    private final Rng random;
    private final DungeonCardsRules expanded = DungeonCardsRules.of(DungeonCardsRules.defaults()
            .toRules()
            .withSettings(FAMILIES.stream()
                    .skip(5)
                    .flatMap(List::stream)
                    .map(id -> "cards." + id + ".weight=" + (id.equals("dragon") ? 2 : 4))
                    .toList()));

    DungeonCardsVariants(Rng random) {
        this.random = random;
    }

    DungeonCardsRules next() {
        if (oneIn(5)) {
            return DungeonCardsRules.expanded();
        }
        DungeonCardsRules rules = oneIn(3) ? expanded : DungeonCardsRules.defaults();
        int scale = oneIn(12) ? 2 + random.below(9) : 1;
        rules = rules.withHp(scale * (oneIn(2) ? 10 : 5 + random.below(oneIn(2) ? 16 : 40)))
                .withAttack(scale * (oneIn(5) ? random.below(4) : 1))
                .withShieldMode(oneIn(5) ? ShieldMode.ARMOR : ShieldMode.HEAL)
                .withFloorSteps(oneIn(4) ? 8 + random.below(23) : 15);
        List<String> changes = new ArrayList<>();
        changes.add("goal.floor=" + (oneIn(4) ? 3 + random.below(10) : 5));
        changes.add("cards.curse.power=" + (oneIn(2) ? 1 + random.below(40) : 3));
        if (oneIn(8)) {
            changes.add("cards." + random.pick(FAMILIES.get(1)) + ".charges=" + (2 + random.below(oneIn(3) ? 7 : 2)));
        }
        for (List<String> family : FAMILIES) {
            int weightPercent = oneIn(4) ? 30 + random.below(170) : 100;
            int shift = oneIn(4) ? random.below(5) - 1 : 0;
            int growthPercent = oneIn(6) ? 50 * random.below(5) : 100;
            for (String id : family) {
                Rules card = rules.toRules();
                String key = "cards." + id + ".";
                int min = Math.max(1, card.integer(key + "min") + shift);
                int max = Math.max(min, card.integer(key + "max") + shift + (oneIn(15) ? random.below(5) : 0));
                changes.add(key + "weight=" + (oneIn(30) ? 0 : rules.weight(id) * weightPercent / 100));
                changes.add(key + "min=" + scale * min);
                changes.add(key + "max=" + scale * max);
                changes.add(key + "growth=" + scale * card.integer(key + "growth") * growthPercent / 100);
            }
        }
        return DungeonCardsRules.of(rules.toRules().withSettings(changes));
    }

    private boolean oneIn(int times) {
        return random.below(times) == 0;
    }
}
