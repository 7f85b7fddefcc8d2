package io.dungeonsim.ashardalon;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Generates rules: any adventure, party, hand and mix of switches. */
final class AnyRules {
    static final List<String> HEROES = List.of("quinn", "vistra", "keyleth", "tarak", "heskan");

    private static final List<String> SWITCHES = List.of(
            "encounter.on-black-tile=true",
            "villain-phase.order=encounter-first",
            "movement.diagonal-across-tiles=true",
            "line-of-sight=path",
            "monsters.discard=own-first",
            "hazards.repeat=false",
            "explore.from=tile",
            "party.first=random",
            "party.starting-items=4",
            "party.surges=12",
            "experience.cancel-cost=1",
            "experience.level-cost=0",
            "monsters.cave-bear.size=2",
            "monsters.snake.figures=4",
            "monsters.kobold-dragonshield.copies=12");

    private AnyRules() {}

    static Arbitrary<AshardalonRules> rules() {
        return Combinators.combine(
                        Arbitraries.of(IntStream.rangeClosed(1, 13).boxed().toList()),
                        Arbitraries.shuffle(HEROES),
                        Arbitraries.of(1, 2, 3, 4, 5),
                        Arbitraries.of(SWITCHES).list().uniqueElements().ofMaxSize(10))
                .as((adventure, heroes, size, switches) -> AshardalonRules.of(
                                withRandomPowers().toRules().withSettings(switches))
                        .withAdventure(adventure)
                        .with("party.heroes", heroes.subList(0, size)));
    }

    static AshardalonRules withRandomPowers() {
        return AshardalonRules.of(AshardalonRules.defaults()
                .toRules()
                .withSettings(HEROES.stream()
                        .map(hero -> "heroes." + hero + ".powers=random")
                        .toList()));
    }
}
