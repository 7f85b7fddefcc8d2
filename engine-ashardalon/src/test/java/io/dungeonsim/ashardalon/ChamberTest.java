package io.dungeonsim.ashardalon;

import static io.dungeonsim.ashardalon.InvincibleParty.assertWon;
import static io.dungeonsim.ashardalon.InvincibleParty.chamberMonsters;
import static io.dungeonsim.ashardalon.InvincibleParty.defeated;
import static io.dungeonsim.ashardalon.InvincibleParty.drawn;
import static io.dungeonsim.ashardalon.InvincibleParty.escapes;
import static io.dungeonsim.ashardalon.InvincibleParty.tiles;
import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.ashardalon.internal.cards.Decks;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChamberTest {
    /** The first tile laid is the entrance. Further cards are stacked on their own decks. */
    private static InvincibleParty entering(String chamber, String... stacked) {
        String[] cards = Stream.concat(Stream.of("dire-entrance", chamber), Stream.of(stacked))
                .toArray(String[]::new);
        InvincibleParty party = InvincibleParty.in(InvincibleParty.rules(4).withStackedCards(cards));
        party.untilTheChamber();
        return party;
    }

    /** Lays the entrance north of the start, with nothing on its other three sides. */
    private static Play revealing(String... stacked) {
        return Scenario.on("""
                        #Q.#
                        #..#
                        #.V#
                        ####
                        """)
                .rule("adventure", 4)
                .rule("monsters.snake.tactics", "")
                .rule("monsters.grell.tactics", "")
                .stack(Stream.concat(Stream.of("dire-entrance"), Stream.of(stacked))
                        .toArray(String[]::new))
                .start()
                .endTurn();
    }

    @Test
    void anEntranceGetsATileOfItsFamilyOnEachOtherEdge() {
        Play play = revealing("dire-1", "dire-2", "dire-3", "elite-regiment");

        assertThat(play.view().tiles())
                .filteredOn(AshardalonView.Tile::ofChamber)
                .extracting(tile -> tile.id() + " " + tile.position())
                .containsExactly("dire-entrance 0,-1", "dire-1 -1,-1", "dire-2 0,-2", "dire-3 1,-1");
    }

    @Test
    void theLargeTileGetsTilesOnItsOwnEdgesToo() {
        Play play = revealing("dire-1", "dire-large", "dire-2", "dire-3", "dire-4", "elite-regiment");

        assertThat(play.view().tiles())
                .filteredOn(AshardalonView.Tile::ofChamber)
                .extracting(tile -> tile.position().toString())
                .containsExactly("0,-1", "-1,-1", "0,-2", "1,-1", "-1,-2", "1,-2");
    }

    @Test
    void eachPlayerDrawsOneMonsterForAnEmptyChamberTile() {
        Play play = revealing("endless-horde", "snake", "snake", "grell", "grell");

        assertThat(play.cards("quinn")).containsExactly("snake", "grell");
        assertThat(play.cards("vistra")).containsExactly("snake", "grell");
        assertThat(play.view().figures())
                .extracting(figure -> figure.square().tile())
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({
        "ashardalons-lair, ashardalon",
        "duergar-garrison, margrath",
        "kobold-clan-lair, meerak",
        "orc-clan-lair, kraash",
        "stables, enraged-drake",
        "evil-altar-chamber, altar",
        "gate-ceremony, vast-gate"
    })
    void aChamberWithOneTargetIsWonByDefeatingItAlone(String chamber, String target) {
        InvincibleParty party = InvincibleParty.in(InvincibleParty.rules(4)
                .with("powers.smite.action.damage.who", "each enemy not tagged reptile")
                .with("powers.smite-too.action.damage.who", "each enemy not tagged reptile")
                .withStackedCards("dire-entrance", chamber, "snake", "snake", "snake", "kobold-dragonshield"));

        Play play = party.toTheEnd();

        assertWon(play);
        assertThat(defeated(play)).contains(target);
        assertThat(chamberMonsters(play)).contains("snake");
    }

    @ParameterizedTest
    @CsvSource({
        "corrupted-guardians, grell",
        "elite-regiment, cave-bear",
        "kobold-clan-lair, snake",
        "orc-clan-lair, cave-bear",
        "orc-clan-lair, orc-smasher",
        "refuse-pit, grell",
        "stables, snake"
    })
    void aCardThatFailsTheFilterIsRedrawnOnce(String chamber, String wanted) {
        Play play = entering(chamber, wanted, "human-cultist", "human-cultist").play;

        assertThat(drawn(play, CardKind.MONSTER)).startsWith(wanted, "human-cultist", "human-cultist");
        assertThat(chamberMonsters(play)).containsOnlyOnce(wanted, "human-cultist");
    }

    @ParameterizedTest
    @CsvSource({"corrupted-guardians, 3", "elite-regiment, 2", "endless-horde, 4", "prison-guard, 3"})
    void aChamberToClearIsWonOnlyWithItsLastMonster(String chamber, int monsters) {
        InvincibleParty party = InvincibleParty.in(InvincibleParty.rules(4)
                .with("powers.smite.action.damage.who", "one enemy")
                .with("powers.smite-too.action.damage.who", "one enemy")
                .with("line-of-sight", "path")
                .with("villagers.alek.hp", 99)
                .with("villagers.brandis.hp", 99)
                .with("villagers.cassi.hp", 99)
                .with("villagers.donnel.hp", 99)
                .withStackedCards("dire-entrance", chamber, "grell", "grell", "cave-bear", "cave-bear"));
        assertThat(chamberMonsters(party.untilTheChamber())).hasSize(monsters);

        Play play = party.toTheEnd();

        assertWon(play);
        assertThat(chamberMonsters(play)).isEmpty();
    }

    @Test
    void theCeremonyIsLostAtTheFifthDrawOfItsCard() {
        InvincibleParty party = entering("gate-ceremony");
        assertThat(party.play.tokens("time")).hasSize(5);

        Play play = party.idleUntil(now -> false);

        assertThat(play.view().lossCause()).contains("time-ran-out");
        assertThat(drawn(play, CardKind.EVENT)).hasSize(5).containsOnly("ceremony-progresses");
    }

    @Test
    void thePrisonHasAVillagerForEachHeroAndIsLostWithTheLast() {
        InvincibleParty party = entering("prison-guard");
        assertThat(drawn(party.play, CardKind.VILLAGER)).hasSize(2);

        assertThat(party.idleUntil(now -> false).view().lossCause()).contains("villagers-died");
    }

    @Test
    void theRefusePitIsWonByKillingTheOtyughAndThenLeaving() {
        InvincibleParty party = entering("refuse-pit");
        assertThat(tiles(party.play)).contains("tunnel-exit");

        Play play = party.toTheEnd();

        assertWon(play);
        assertThat(defeated(play)).contains("otyugh");
        assertThat(escapes(play)).isEqualTo(1);
    }

    @Test
    void theHoardIsWonByLeavingWithEnoughGold() {
        InvincibleParty party = entering("treasure-hoard");
        long chamberTiles = party.play.view().tiles().stream()
                .filter(AshardalonView.Tile::ofChamber)
                .count();
        assertThat(party.play.tokens("treasure")).hasSize((int) chamberTiles);
        assertThat(party.play.deck(Decks.ENCOUNTERS)).containsExactly("ashardalon-arrives");

        Play play = party.toTheEnd();

        assertWon(play);
        assertThat(play.hero("quinn").gold() + play.hero("vistra").gold()).isGreaterThanOrEqualTo(2000);
        assertThat(escapes(play)).isEqualTo(1);
    }

    @Test
    void theUnknownOverlordIsWonByDefeatingWhicheverVillainItBrings() {
        InvincibleParty party = entering("unknown-overlord");
        List<String> villains = drawn(party.play, CardKind.VILLAIN);

        assertWon(party.toTheEnd());
        assertThat(villains).hasSize(1);
        assertThat(party.play.view().experiencePile()).containsAll(villains);
    }
}
