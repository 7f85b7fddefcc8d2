package io.dungeonsim.ashardalon;

import static io.dungeonsim.ashardalon.InvincibleParty.assertWon;
import static io.dungeonsim.ashardalon.InvincibleParty.chamberMonsters;
import static io.dungeonsim.ashardalon.InvincibleParty.defeated;
import static io.dungeonsim.ashardalon.InvincibleParty.drawn;
import static io.dungeonsim.ashardalon.InvincibleParty.escapes;
import static io.dungeonsim.ashardalon.InvincibleParty.rules;
import static io.dungeonsim.ashardalon.InvincibleParty.tiles;
import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.ashardalon.internal.AshardalonState;
import io.dungeonsim.ashardalon.internal.cards.Decks;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.game.State;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AdventureTest {
    /** Four tiles with no other way out than their entry. */
    private static AshardalonRules walledIn(int adventure) {
        return rules(adventure)
                .with(
                        "tiles.cell",
                        Map.of("copies", 4, "triangle", "white", "rows", List.of("####", "#S.#", "#..#", "#..#")))
                .withStackedCards("cell", "cell", "cell", "cell");
    }

    @Test
    void adventure1HasItsExitSeventhAndIsWonByLeavingPastMeerak() {
        assertThat(Play.of(rules(1), 5).deck(Decks.TILES).indexOf("tunnel-exit"))
                .isEqualTo(6);
        InvincibleParty party = InvincibleParty.in(rules(1).withHeroes("quinn"));

        Play play = party.until(now -> tiles(now).contains("tunnel-exit"));
        assertThat(play.figures()).containsExactly("meerak");

        assertWon(party.toTheEnd());
        assertThat(escapes(play)).isOne();
    }

    @Test
    void adventure1IsSoloUnlessHeroesAreListed() {
        assertThat(Play.of(AshardalonRules.defaults().withAdventure(1), 1)
                        .view()
                        .heroes())
                .hasSize(1);
        assertThat(Play.of(AshardalonRules.defaults(), 1).view().heroes()).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 6, 7, 8, 9, 10, 12})
    void aDungeonWithNoOpenEdgeAndNoWayToWinIsADeadEnd(int adventure) {
        assertThat(InvincibleParty.in(walledIn(adventure)).toTheEnd().view().lossCause())
                .contains("dead-end");
    }

    @Test
    void aClosedDungeonGoesOnWhileEnoughMonstersAreLeft() {
        assertWon(InvincibleParty.in(walledIn(2).with("adventures.monster-hunt.values.kills", 4))
                .toTheEnd());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
    void aHeroDownWithNoSurgeLeftLoses(int adventure) {
        InvincibleParty party = InvincibleParty.in(rules(adventure));
        party.play.settle();

        assertThat(party.fall().view().lossCause()).contains("no-surges");
    }

    @Test
    void adventure2IsWonByTheTwelfthKillAndUsesOneLegionDevilCard() {
        Play play = InvincibleParty.in(rules(2).withStackedCards("legion-devil", "legion-devil", "snake"))
                .toTheEnd();

        assertWon(play);
        assertThat(play.view().kills()).isEqualTo(12);
        assertThat(defeated(play).subList(0, 4))
                .containsExactly("legion-devil", "legion-devil", "legion-devil", "snake");
        assertThat(Collections.frequency(defeated(play), "legion-devil")).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource({"3, vault", "4, dire-entrance", "6, dire-entrance", "7, horrid-entrance", "9, horrid-entrance"})
    void theSpecialTileIsTheNinthToTwelfth(int adventure, String tile) {
        State<?, ?, ?> state = Ashardalon.game(rules(adventure)).newState();
        Position position = ((AshardalonState) state).position();
        Set<Integer> depths = new TreeSet<>();
        for (int seed = 1; seed <= 60; seed++) {
            state.reset(seed, null);
            depths.add(depthOf(position, tile));
            state.resample(seed);
            depths.add(depthOf(position, tile));
        }

        assertThat(depths).containsExactly(8, 9, 10, 11);
    }

    private static int depthOf(Position position, String tile) {
        int depth = 0;
        while (position.pieces.deck(Decks.TILES).peek(depth)
                != position.rules.card(tile).index()) {
            depth++;
        }
        return depth;
    }

    @Test
    void adventure3NeedsTheGearAndBothGuardians() {
        InvincibleParty party = InvincibleParty.in(rules(3).withStackedCards("vault", "orc-smasher", "grell"));

        Play play = party.untilTheChamber();
        assertThat(chamberMonsters(play)).containsExactly("orc-smasher", "grell");
        assertThat(play.tokens("gear")).hasSize(1);

        assertWon(party.toTheEnd());
        assertThat(defeated(play)).contains("orc-smasher", "grell");
        assertThat(play.view().heroes())
                .flatExtracting(AshardalonView.Hero::tokens)
                .extracting(AshardalonView.Card::id)
                .containsExactly("gear");
    }

    @Test
    void adventure3AddsAnEncounterToEachVillainPhaseOnceTheVaultIsFound() {
        InvincibleParty party =
                InvincibleParty.in(rules(3).with("encounters.lost.copies", 9).withStackedCards("vault"));

        Play play = party.untilTheChamber();
        assertThat(drawn(play, CardKind.EVENT)).hasSize(1);

        assertThat(drawn(play.endTurn(), CardKind.EVENT)).hasSize(3);
    }

    @Test
    void adventure4IsWonByTheGoalOfTheTopChamberCard() {
        Play play = InvincibleParty.in(rules(4).withStackedCards("kobold-clan-lair"))
                .toTheEnd();

        assertWon(play);
        assertThat(drawn(play, CardKind.CHAMBER)).containsExactly("kobold-clan-lair");
        assertThat(defeated(play)).contains("meerak");
    }

    @Test
    void adventure5StartsBetweenTwoDoorsAndFillsItsChamberOnlyWhenThatDoorOpens() {
        InvincibleParty party = InvincibleParty.in(rules(5).withStackedCards("horrid-entrance"));
        assertThat(party.play.view().tiles())
                .extracting(tile -> tile.id() + " " + tile.door())
                .containsExactly("ancient-battlefield OPEN", "w06 CLOSED", "w08 CLOSED");

        Play play = party.until(now -> tiles(now).contains("horrid-entrance"));
        assertThat(play.view().tiles().get(3).door()).isEqualTo(AshardalonView.DoorState.CLOSED);
        assertThat(play.view().tiles())
                .filteredOn(AshardalonView.Tile::ofChamber)
                .hasSizeGreaterThan(1);
        assertThat(play.figures()).isEmpty();

        assertThat(chamberMonsters(party.untilTheChamber())).contains("bellax").hasSizeGreaterThanOrEqualTo(3);
        assertWon(party.toTheEnd());
    }

    @Test
    void adventure7IsWonByClearingTheChamberAndClimbingOut() {
        Play play = InvincibleParty.in(rules(7)).toTheEnd();

        assertWon(play);
        assertThat(drawn(play, CardKind.CHAMBER)).containsExactly("elite-regiment");
        assertThat(tiles(play)).contains("secure-exit");
        assertThat(escapes(play)).isEqualTo(1);
    }

    @Test
    void adventure8HasAllFiveVillagersAndIsWonWhileOneLives() {
        InvincibleParty party = InvincibleParty.in(rules(8).withStackedCards("dire-entrance"));

        assertThat(drawn(party.untilTheChamber(), CardKind.VILLAGER))
                .containsExactlyInAnyOrder("alek", "brandis", "cassi", "donnel", "elizar");
        assertWon(party.toTheEnd());
        assertThat(defeated(party.play)).contains("margrath");
    }

    @Test
    void adventure8IsLostWithTheLastVillager() {
        InvincibleParty party = InvincibleParty.in(rules(8).withStackedCards("dire-entrance"));
        party.untilTheChamber();

        Play play = party.idleUntil(now -> false);

        assertThat(play.view().lossCause()).contains("villagers-died");
        assertThat(defeated(play)).contains("alek", "brandis", "cassi", "donnel", "elizar");
    }

    @Test
    void adventure9IsWonByOneHeroLeavingWithThePrize() {
        InvincibleParty party = InvincibleParty.in(rules(9).withStackedCards("horrid-entrance"));

        Play play = party.untilTheChamber();
        assertThat(play.tokens("hoard")).hasSize(4);
        assertThat(play.figures()).contains("rage-drake", "ashardalon");
        assertThat(drawn(play, CardKind.CHAMBER)).isEmpty();

        assertWon(party.toTheEnd());
        FigureId leaver = play.events(AshardalonEvent.HeroEscaped.class).get(0).hero();
        assertThat(escapes(play)).isOne();
        assertThat(play.cards(leaver.card())).contains("prize");
    }

    @Test
    void adventure10NeedsTheGateAndTheChambersMonsters() {
        InvincibleParty party = InvincibleParty.in(rules(10).withStackedCards("dire-entrance"));

        assertThat(party.untilTheChamber().view().goals())
                .extracting(AshardalonView.Goal::text)
                .containsExactly("Destroy the Vast Gate", "Defeat all the chamber's monsters");
        assertWon(party.toTheEnd());
        assertThat(chamberMonsters(party.play)).isEmpty();
    }

    @Test
    void adventure10IsLostWithTheLastTimeToken() {
        InvincibleParty party = InvincibleParty.in(rules(10).withStackedCards("dire-entrance"));
        party.untilTheChamber();

        assertThat(party.idleUntil(now -> false).view().lossCause()).contains("time-ran-out");
    }

    @Test
    void adventure11StartsBesideTheGateAndIsWonWhenEveryHeroIsOut() {
        InvincibleParty party = InvincibleParty.in(rules(11));
        Play play = party.play.settle();
        assertThat(tiles(play)).hasSize(4).allMatch(tile -> tile.startsWith("dire"));
        assertThat(play.adjacent("quinn", "vast-gate")).isTrue();
        assertThat(play.deck(Decks.ENCOUNTERS)).containsExactly("the-vast-gate-flares");

        assertWon(party.toTheEnd());
        assertThat(escapes(play)).isEqualTo(2);
    }

    @Test
    void theGateOfAdventure11FillsItsOwnTileWhenThatHasNoMonster() {
        InvincibleParty party = InvincibleParty.in(
                rules(11).with("encounters.the-vast-gate-flares.copies", 0).withStackedCards("snake"));

        Play play = party.play.settle().endTurn().endTurn();

        assertThat(play.figures()).containsExactly("vast-gate", "snake");
    }

    @Test
    void adventure12HasAnotherOverlordBeforeAshardalon() {
        Play play = InvincibleParty.in(rules(12)).toTheEnd();

        assertWon(play);
        assertThat(drawn(play, CardKind.CHAMBER)).containsExactly("unknown-overlord", "ashardalons-lair");
        assertThat(drawn(play, CardKind.VILLAIN))
                .hasSize(2)
                .doesNotHaveDuplicates()
                .endsWith("ashardalon");
    }

    @Test
    void anEscapedHeroStillRunsMonstersButDrawsNoEncounter() {
        Play play = Scenario.on("""
                        ############
                        #Q=.......V#
                        #.=.a......#
                        ############
                        """)
                .rules(
                        "adventures.flee: {goals: [{escape: all, by: w03}]}\nadventure: flee\ntiles.w03.rows: ['#..#', '#==#', '#..#', '#..#']")
                .figure('a', "orc-archer")
                .dice(1, 1)
                .start();

        play.walk(2, 1).play("escape").settle().endTurn();

        assertThat(play.hero("quinn").status()).isEqualTo(AshardalonView.HeroStatus.ESCAPED);
        assertThat(play.attacks()).extracting(attack -> attack.target().card()).containsExactly("vistra", "vistra");
        assertThat(drawn(play, CardKind.EVENT)).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {7, 8, 10, 11, 12, 13})
    void aReconstructedAdventureSaysSo(int adventure) {
        assertThat(Ashardalon.game(rules(adventure)).notes())
                .singleElement()
                .asString()
                .contains("reconstructed", "not the printed adventure");
    }
}
