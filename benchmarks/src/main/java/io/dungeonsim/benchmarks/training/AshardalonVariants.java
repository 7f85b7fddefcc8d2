package io.dungeonsim.benchmarks.training;

import io.dungeonsim.ashardalon.Ashardalon;
import io.dungeonsim.ashardalon.AshardalonRules;
import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.AshardalonGame;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.state.CardAttack;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.chance.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Draws the rules that Ashardalon's expert trains on, so that it is not strong with one party or adventure alone. */
final class AshardalonVariants {
    // The shipped weights were trained on revision 1, so the same seed reproduces them only there.
    static final AshardalonRules DEFAULTS =
            AshardalonRules.of(Ashardalon.type().schema().defaults(1));
    static final AshardalonRules OFFICIAL =
            AshardalonRules.of(DEFAULTS.toRules().withPreset("official"));

    // A campaign is a run of dungeons like that of adventure 4, which stands in for it.
    private static final List<Integer> ADVENTURES = List.of(1, 2, 2, 2, 3, 4, 4, 4, 4, 5, 7, 8, 9, 10, 11, 12);
    private static final List<String> HEROES = List.of("quinn", "vistra", "keyleth", "tarak", "heskan");

    private final Rng random;
    private final CompiledRules compiled = ((AshardalonGame) Ashardalon.game(OFFICIAL)).compiled();
    private final List<Card> monsters;

    AshardalonVariants(Rng random) {
        this.random = random;
        monsters = Arrays.stream(compiled.cards)
                .filter(card -> card.kind() == CardKind.MONSTER)
                .toList();
    }

    /** Returns a preset with another adventure and party, and often other hands and monster numbers. */
    AshardalonRules next() {
        int adventure = random.pick(ADVENTURES);
        int size = adventure == 1 && oneIn(2) ? 1 : random.pick(List.of(1, 2, 2, 2, 2, 3, 3, 4, 4, 5));
        List<String> party = new ArrayList<>(HEROES);
        for (int i = 0; i < size; i++) {
            Collections.swap(party, i, i + random.below(party.size() - i));
        }
        party = size <= 2 && oneIn(3) ? HEROES.subList(0, size) : party.subList(0, size);
        AshardalonRules rules =
                (oneIn(3) ? DEFAULTS : OFFICIAL).withAdventure(adventure).withHeroes(party.toArray(String[]::new));
        for (String hero : oneIn(2) ? party : List.<String>of()) {
            rules = rules.with("heroes." + hero + ".powers", "random");
        }
        // A large party wins the hunt too easily to learn from it.
        int changes = adventure == 2 && size > 2 ? 3 * size : oneIn(3) ? 1 + random.below(4) : 0;
        for (int i = 0; i < changes; i++) {
            rules = withOtherNumber(rules, random.pick(monsters));
        }
        return rules;
    }

    private AshardalonRules withOtherNumber(AshardalonRules rules, Card monster) {
        CardAttack.Numbers attack =
                random.pick(compiled.abilities(monster).attacks()).numbers();
        return switch (random.below(3)) {
            case 0 -> rules.with(monster.key() + ".hp", 1 + random.below(4));
            case 1 -> rules.with(monster.key() + ".ac", monster.stats().armorClass() - 2 + random.below(6));
            default -> rules.with(monster.key() + ".attacks." + attack.name() + ".damage", 1 + random.below(3));
        };
    }

    private boolean oneIn(int cases) {
        return random.below(cases) == 0;
    }
}
