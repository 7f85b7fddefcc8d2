package io.dungeonsim.ashardalon;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays the example files, and holds the words that go by hit points. */
class ExampleRulesTest {
    private static final String ROOM = """
            #..#
            #Qa#
            #V.#
            ####
            """;

    private static Scenario with(String example, String map) throws IOException {
        return Scenario.on(map).rules(Files.readString(Path.of("../examples/rules/ashardalon-" + example + ".yaml")));
    }

    @Test
    void aStalkerPassesAHealthyHeroToBiteTheWeakest() throws IOException {
        Play play = with("stalker", """
                        #####..#########
                        #aQ............#
                        #.............V#
                        ################
                        """)
                .figure('a', "cave-stalker")
                .hp("vistra", 3)
                .dice(19)
                .start()
                .endTurn();
        assertThat(play.attacks()).isEmpty();
        assertThat(play.tile("a")).isEqualTo(new TilePosition(2, 0));
        play.endTurn().endTurn();
        assertThat(List.of(play.hp("quinn"), play.hp("vistra"))).containsExactly(8, 2);
    }

    @Test
    void aStalkerLeavesADownedHeroAlone() throws IOException {
        Play play = with("stalker", ROOM)
                .figure('a', "cave-stalker")
                .hp("vistra", 0)
                .start()
                .endTurn();
        assertThat(play.attacks()).extracting(AshardalonEvent.Attacked::target).containsExactly(play.id("quinn"));
    }

    @ParameterizedTest
    @CsvSource({"6, maul, 1, 16", "5, sweep, 2, 14"})
    void aWarlordChangesTacticsAtHalfItsHitPoints(int hp, String attack, int targets, int armorClass)
            throws IOException {
        Play play = with("warlord", ROOM)
                .figure('a', "ogre-warlord")
                .hp("a", hp)
                .start()
                .endTurn();
        assertThat(play.attacks())
                .hasSize(targets)
                .allMatch(made -> made.attack().equals(attack));
        assertThat(play.view().figures().get(0).armorClass()).isEqualTo(armorClass);
    }

    @Test
    void theWarlordComesOnceAfterEnoughKills() throws IOException {
        Play play = with("warlord", ROOM)
                .rule("adventures.the-warlord.values.kills", 1)
                .start();
        assertThat(play.figures()).isEmpty();
        play.position().party.countKill();
        assertThat(play.endTurn().endTurn().figures()).containsExactly("ogre-warlord");
    }

    @Test
    void relicsGoByHitPoints() throws IOException {
        Play play = with("relics", ROOM)
                .figure('a', "duergar-guard")
                .give("quinn", "last-stand-banner", "troll-draught", "sacred-flame")
                .hp("quinn", 3)
                .start();
        AshardalonMove flame = new AshardalonMove.Use("sacred-flame");
        assertThat(play.game().preview(play.view(), flame).effect("damage")).isEqualTo(2);
        assertThat(play.play("use troll-draught").hp("quinn")).isEqualTo(6);
        assertThat(play.game().preview(play.view(), flame).effect("damage")).isOne();
    }

    @Test
    void aBloodPriceFallsOnTheHeroThatThePlayerChooses() throws IOException {
        Play play = with("relics", ROOM)
                .stack("blood-price")
                .hp("vistra", 4)
                .start()
                .play("end", "option reel");
        assertThat(play.hero("vistra").conditions()).containsExactly(Condition.DAZED);
        assertThat(play.events().stream().map(play.game()::describe)).contains("Quinn chooses 'reel' for Blood Price.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hp                                 | 8
            hp of each hero                    | 11
            hp of weakest hero                 | 3
            max-hp of weakest hero - 1         | 7
            hp of nearest monster              | 2
            hp of villain + 1                  | 1
            (hp of vistra + 1) * 3 % 7         | 5
            monster tagged orc/goblin + $a/b   | 4
            weakest + 1                        | 1
            """)
    void aNumberHasItsValue(String number, int value) {
        Scenario scenario = Scenario.on(ROOM)
                .rule("monsters.duergar-guard.tags", "[orc/goblin]")
                .rules("treasures.gauge: {price: 1, use: free, action: {token: {add: blade, on: self, count: " + number
                        + "}}}");
        if (number.contains("$")) {
            scenario.rules("treasures.gauge.values: {a/b: 3}");
        }
        if (number.startsWith("weakest")) {
            scenario.rules("monsters.weakest: {ac: 1, hp: 1, xp: 1}");
        }
        Play play = scenario.figure('a', "duergar-guard")
                .give("quinn", "gauge")
                .hp("vistra", 3)
                .start();
        assertThat(play.play("use gauge").hero("quinn").tokens()).hasSize(value);
    }
}
