package io.dungeonsim.ashardalon;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.ashardalon.internal.cards.Decks;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.game.Checksum;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DeckTest {
    private static final String ROOM = """
            ####
            #Q.#
            #..#
            ####
            """;

    private static Set<List<String>> sampledTops(Play play, int deck, int count) {
        Set<List<String>> tops = new HashSet<>();
        for (int seed = 0; seed < 60; seed++) {
            play.state().resample(seed);
            tops.add(play.deck(deck).subList(0, count));
        }
        return tops;
    }

    @Test
    void removingACardLeavesTheOthersInOrder() {
        AshardalonRules fewer = AshardalonRules.defaults()
                .with("monsters.grell.copies", 0)
                .with("encounters.pit.copies", 0)
                .with("tiles.b03.copies", 0);
        Play full = Play.of(AshardalonRules.defaults(), 9);
        Play less = Play.of(fewer, 9);

        for (int deck : List.of(Decks.MONSTERS, Decks.ENCOUNTERS, Decks.TILES)) {
            assertThat(less.deck(deck))
                    .isEqualTo(full.deck(deck).stream()
                            .filter(card -> !List.of("grell", "pit", "b03").contains(card))
                            .toList());
        }
    }

    @Test
    void theBoxHasThePrintedCounts() {
        CompiledRules rules = Play.of(AshardalonRules.defaults().with("party.heroes", AnyRules.HEROES), 1)
                .position()
                .rules;
        Map<String, Integer> counts = new HashMap<>();
        Stream.of(rules.cards)
                .forEach(card ->
                        counts.merge(card.key().substring(0, card.key().indexOf('.')), card.copies(), Integer::sum));

        assertThat(counts)
                .containsAllEntriesOf(Map.of(
                        "powers", 50, "treasures", 33, "encounters", 57, "monsters", 30, "villains", 7, "tiles", 41));
        assertThat(counts)
                .containsAllEntriesOf(
                        Map.of("chambers", 14, "boons", 6, "villagers", 5, "treasure-tokens", 33, "doors", 8));
    }

    @Test
    void aSampleKeepsFilteredMonstersOnTopInAnyOrder() {
        Play play = Scenario.on(ROOM)
                .stack("hall-of-the-orcs", "snake", "orc-archer", "grell", "orc-smasher", "snake")
                .start()
                .endTurn();

        assertThat(sampledTops(play, Decks.MONSTERS, 2))
                .containsExactlyInAnyOrder(List.of("orc-archer", "orc-smasher"), List.of("orc-smasher", "orc-archer"));
    }

    @Test
    void aSampleFollowsASpecialTileAsTheStackChanges() {
        Play play = Scenario.on(ROOM)
                .stack("lost")
                .then(now -> now.position().pieces.insert(now.spare("vault"), 2, 1))
                .start()
                .endTurn();

        assertThat(sampledTops(play, Decks.TILES, 4))
                .hasSizeGreaterThan(1)
                .allMatch(top -> top.get(3).equals("vault"));
    }

    @Test
    void aSampleIgnoresScriptedDiceAndStackedCards() {
        Play play = Scenario.on(ROOM).stack("grell").dice(1, 1, 1).start();

        assertThat(sampledTops(play, Decks.MONSTERS, 1)).hasSizeGreaterThan(5);
        assertThat(List.of(
                        play.position().dice.roll(),
                        play.position().dice.roll(),
                        play.position().dice.roll()))
                .isNotEqualTo(List.of(1, 1, 1));
    }

    @Test
    void aSampleOwesNothingToWhichCopyWasDrawnOrToTheTrueOrder() {
        List<Play> twins = Stream.of(1, 2)
                .map(seed -> Scenario.on(ROOM)
                        .seed(seed)
                        .stack("kobold-warren", "snake", "grell", "snake", "cave-bear", "grell")
                        .start()
                        .endTurn())
                .toList();
        assertThat(twins.get(0).deck(Decks.MONSTERS)).isNotEqualTo(twins.get(1).deck(Decks.MONSTERS));

        twins.forEach(twin -> twin.state().resample(7));

        assertThat(Checksum.of(twins.get(0).state()))
                .isEqualTo(Checksum.of(twins.get(1).state()));
    }
}
