package io.dungeonsim.ashardalon;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.ashardalon.internal.cards.Decks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AdventureEncounterTest {
    private static final String HALL = """
            ################
            #Q...V....g.....
            #...............
            ################
            """;

    private static Scenario drawing(String... cards) {
        return Scenario.on(HALL).rule("villains.ashardalon.tactics", "").stack(cards);
    }

    @Test
    void ashardalonArrivesOnTheNearestOpenTileWithHisBreathInTheTopFour() {
        Play play = drawing("ashardalon-arrives")
                .rule("villains.ashardalon.effect.insert.under", 1)
                .start()
                .endTurn();

        assertThat(play.tile("ashardalon")).isEqualTo(new TilePosition(3, 0));
        assertThat(InvincibleParty.drawn(play, CardKind.EVENT)).containsExactly("ashardalon-arrives", "calm");
        assertThat(play.deck(Decks.ENCOUNTERS).subList(0, 4)).contains("ashardalon-breathes");
        assertThat(play.view().decks().get(Decks.ENCOUNTERS).discards()).containsExactly("calm");
    }

    @Test
    void hisBreathAttacksEachHeroWithinOneTileOfHimAndIsMixedBack() {
        Play play = drawing("ashardalon-breathes")
                .figure('g', "ashardalon")
                .dice(8)
                .start()
                .endTurn();

        assertThat(play.attacks()).singleElement().matches(attack -> attack.bonus() == 9);
        assertThat(play.hp("vistra")).isEqualTo(5);
        assertThat(play.deck(Decks.ENCOUNTERS).subList(0, 4)).contains("ashardalon-breathes");
    }

    @Test
    void theCeremonyTakesATokenDrawsAgainAndGoesBackOnTop() {
        Play play = drawing("ceremony-progresses")
                .figure('g', "vast-gate")
                .token("time", 10, 1)
                .token("time", 10, 1)
                .start()
                .endTurn();

        assertThat(play.tokens("time")).hasSize(1);
        assertThat(InvincibleParty.drawn(play, CardKind.EVENT)).containsExactly("ceremony-progresses", "calm");
        assertThat(play.deck(Decks.ENCOUNTERS)).startsWith("ceremony-progresses");
    }

    @Test
    void theGateFlaresWithTheFirstAberrantInTheDeck() {
        Play play = drawing("the-vast-gate-flares", "snake", "cave-bear", "grell")
                .figure('g', "vast-gate")
                .start()
                .endTurn();

        assertThat(play.figures()).containsExactly("vast-gate", "grell");
        assertThat(play.adjacent("grell", "g")).isTrue();
        assertThat(play.view().decks().get(Decks.MONSTERS).discards()).containsExactlyInAnyOrder("snake", "cave-bear");
        assertThat(play.deck(Decks.ENCOUNTERS).subList(0, 4)).contains("the-vast-gate-flares");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ceremony-progresses", "the-vast-gate-flares", "ashardalon-breathes"})
    void withoutItsPieceACardDoesNothingAndCannotBeCancelled(String card) {
        Play play = drawing(card)
                .experience("cave-bear", "gibbering-mouther")
                .start()
                .play("end");

        assertThat(play.question()).isEqualTo(Question.ACTION);
        assertThat(play.figures()).isEmpty();
        assertThat(play.attacks()).isEmpty();
        assertThat(play.deck(Decks.ENCOUNTERS)).doesNotContain(card);
    }

    @Test
    void anObjectIsAttackedLikeAMonsterAndEarnsNothing() {
        Play play = Scenario.on(HALL.replace("V....g", "V.g..."))
                .party("vistra", "quinn")
                .rule("treasure.per-turn", 1)
                .figure('g', "altar")
                .hp("g", 1)
                .give("vistra", "charge")
                .dice(4)
                .start();

        play.play("use charge", "skip");

        assertThat(play.attacks()).singleElement().matches(attack -> attack.armorClass() == 12);
        assertThat(play.figures()).isEmpty();
        assertThat(play.view().kills() + play.view().experience()).isZero();
        assertThat(InvincibleParty.drawn(play, CardKind.TREASURE)).isEmpty();
    }

    @Test
    void aTokenIsPickedUpInPassingForNoAction() {
        Play play = Scenario.on(HALL).token("treasure", 3, 2).stack("gold-300").start();
        assertThat(play.legal()).containsExactly("move", "end");

        play.walk(2, 1).play("pick-up 3,2").walk(6, 1);

        assertThat(play.hero("quinn").gold()).isEqualTo(300);
        assertThat(play.hero("quinn").actionsLeft()).isOne();
    }
}
