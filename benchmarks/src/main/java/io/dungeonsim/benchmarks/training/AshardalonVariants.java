package io.dungeonsim.benchmarks.training;

import io.dungeonsim.ashardalon.Ashardalon;
import io.dungeonsim.ashardalon.AshardalonMove;
import io.dungeonsim.ashardalon.AshardalonRules;
import io.dungeonsim.ashardalon.AshardalonView;
import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.internal.AshardalonGame;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.state.CardAttack;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Draws the rules that Ashardalon's expert trains on, so that it is not strong with one party or adventure alone. */
final class AshardalonVariants {
    static final AshardalonRules OFFICIAL = AshardalonRules.official();

    // The hunt is the home rules, and campaigns are long, so both are drawn less often.
    private static final List<Integer> ADVENTURES =
            List.of(1, 1, 2, 3, 3, 4, 4, 4, 5, 5, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12, 12, 13);
    private static final List<Integer> WITH_ONE_LANDMARK = List.of(3, 4, 5, 6, 7, 8, 10, 11, 13);
    private static final int PRINTED_COPIES = 7;
    private static final int VARIANTS = 168;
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

    /** Returns the games to practise on: half are the official adventures, and half are variants of them. */
    List<Game<AshardalonMove, AshardalonView, ?>> games() {
        List<Game<AshardalonMove, AshardalonView, ?>> games = new ArrayList<>();
        Map<Integer, Game<AshardalonMove, AshardalonView, ?>> official = new HashMap<>();
        for (int adventure : ADVENTURES) {
            games.addAll(Collections.nCopies(
                    PRINTED_COPIES,
                    official.computeIfAbsent(adventure, number -> Ashardalon.game(OFFICIAL.withAdventure(number)))));
        }
        for (int i = 0; i < VARIANTS; i++) {
            games.add(Ashardalon.game(variant(ADVENTURES.get(i % ADVENTURES.size()))));
        }
        return games;
    }

    /** Returns the games of the last stage: half are campaigns, where kills earn no items, and the rest keep the others fresh. */
    List<Game<AshardalonMove, AshardalonView, ?>> campaignGames() {
        List<Game<AshardalonMove, AshardalonView, ?>> games = new ArrayList<>();
        games.addAll(Collections.nCopies(34, Ashardalon.game(OFFICIAL.withAdventure(6))));
        games.addAll(Collections.nCopies(4, Ashardalon.game(OFFICIAL.withAdventure(13))));
        for (int adventure = 1; adventure <= 12; adventure++) {
            games.addAll(Collections.nCopies(2, Ashardalon.game(OFFICIAL.withAdventure(adventure))));
            games.add(Ashardalon.game(variant(adventure)));
        }
        return games;
    }

    /** Returns a preset with another party, and often other hands, monster numbers and a nearer goal. */
    private AshardalonRules variant(int adventure) {
        int size = adventure <= 2 && oneIn(2) ? 1 : random.pick(List.of(1, 2, 2, 2, 2, 2, 3, 3, 4, 5));
        List<String> party = new ArrayList<>(HEROES);
        for (int i = 0; i < size; i++) {
            Collections.swap(party, i, i + random.below(party.size() - i));
        }
        party = size == 2 && oneIn(3) ? HEROES.subList(0, size) : party.subList(0, size);
        AshardalonRules rules = (oneIn(3) ? AshardalonRules.defaults() : OFFICIAL)
                .withAdventure(adventure)
                .withHeroes(party.toArray(String[]::new));
        for (String hero : oneIn(2) ? party : List.<String>of()) {
            rules = rules.with("heroes." + hero + ".powers", "random");
        }
        // A nearer goal gives more practice at the fight for it.
        if (WITH_ONE_LANDMARK.contains(adventure) && oneIn(2)) {
            String key = ((AshardalonGame) Ashardalon.game(rules))
                    .compiled()
                    .adventure
                    .card()
                    .key();
            rules = rules.with(key + ".values.depth", 1 + random.below(6));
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
