package io.dungeonsim.ashardalon;

import static io.dungeonsim.ashardalon.CardScenarios.encounters;
import static io.dungeonsim.ashardalon.CardScenarios.hall;
import static io.dungeonsim.ashardalon.CardScenarios.targets;
import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.rules.Rules;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds each rule that revision 2 corrected, and the play that revision 1 keeps. */
class RevisionsTest {
    private static Rules rules(int revision) {
        return Ashardalon.type().schema().defaults(revision);
    }

    @ParameterizedTest
    @CsvSource({"1, 2", "2, 1"})
    void aHeroWhoClimbsOutOfThePitIsSparedItsNextRepeat(int revision, int attacks) {
        Play play = hall(revision, "#Q.....#", "#......#")
                .give("quinn", "potion-of-healing")
                .stack("pit")
                .dice(15, 10, 15)
                .start()
                .endTurn()
                .endTurn();

        assertThat(play.attacks()).hasSize(attacks);
        assertThat(play.legal().contains("move")).isEqualTo(revision == 2);
    }

    @Test
    void thePitSparesAClimberOnlyOnceWhoeverControlsIt() {
        Play play = hall("#QV....#", "#......#")
                .give("vistra", "potion-of-healing")
                .stack("pit")
                .dice(1, 15, 10, 1, 1, 1)
                .start()
                .endTurn();
        assertThat(play.endTurn().cards("vistra")).contains("out-of-the-pit");
        assertThat(targets(play.endTurn())).containsExactly("quinn", "vistra", "quinn");

        assertThat(targets(play.endTurn().endTurn())).hasSize(5).endsWith("quinn", "vistra");
    }

    @ParameterizedTest
    @CsvSource({
        "1, a-day-in-the-life-of-a-hero find-the-secret-tunnel refuse-pit the-vast-gate-opens treasure-hoard",
        "2, the-vast-gate-opens"
    })
    void onlyAdventureElevenNeedsEveryHeroOut(int revision, String expected) {
        Position position = Play.of(AshardalonRules.of(rules(revision)), 1).position();

        assertThat(Stream.of(position.rules.cards)
                        .filter(card -> position.abilities(card).goals().stream()
                                .anyMatch(goal -> goal.text().startsWith("Every hero")))
                        .map(card -> card.id()))
                .containsExactlyInAnyOrder(expected.split(" "));
    }

    @ParameterizedTest
    @CsvSource({"1, encounter-last, true", "2, encounter-last, false", "2, encounter-first, true"})
    void theVaultsExtraEncounterComesWhenThePhaseDrawsEncounters(int revision, String order, boolean beforeMonsters) {
        Play play = hall(revision, "#Q....a#", "#.......")
                .rule("adventure", 3)
                .rule("villain-phase.order", order)
                .inPlay("vault")
                .start()
                .endTurn();

        assertThat(encounters(play)).hasSize(2);
        AshardalonEvent drawn = play.events(AshardalonEvent.CardDrawn.class).get(0);
        AshardalonEvent acted =
                play.events(AshardalonEvent.FigureActivated.class).get(0);
        assertThat(play.events().indexOf(drawn) < play.events().indexOf(acted)).isEqualTo(beforeMonsters);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void theVaultsExtraEncounterComesEvenIfATileWasLaid(int revision) {
        Play play = hall(revision, "#......Q", "#.......")
                .rule("adventure", 3)
                .inPlay("vault")
                .stack("w03", "dummy")
                .start()
                .endTurn();

        assertThat(play.events(AshardalonEvent.TileLaid.class)).hasSize(1);
        assertThat(encounters(play)).hasSize(1);
    }

    private static Play walkingPastTheGear(int revision, String card) {
        return hall(revision, "#V.........#", "#......a...#")
                .give("vistra", card)
                .token("gear", 4, 2)
                .start()
                .play("use " + card, "square 3,1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"charge", "taunting-advance", "potion-of-speed"})
    void aHeroPicksUpInPassingDuringACardsWalkAndWalksOn(String card) {
        assertThat(walkingPastTheGear(1, card).question()).isNotEqualTo(Question.WALK);

        Play play = walkingPastTheGear(2, card).play("pick-up 4,2");

        assertThat(play.cards("vistra")).contains("gear");
        assertThat(play.legal()).contains("square 6,1", "skip").doesNotContain("square 7,1", "pick-up 4,2");
        assertThat(play.play("square 6,1").settle().attacks()).hasSize(card.startsWith("potion") ? 0 : 1);
    }

    @ParameterizedTest
    @CsvSource({"1, false", "2, true"})
    void aHeroWhomAnotherLetsWalkPicksUpToo(int revision, boolean offered) {
        Play play = hall(revision, "#QV....#", "#a.....#")
                .give("quinn", "righteous-advance")
                .token("gear", 5, 1)
                .dice(1)
                .start()
                .play("use righteous-advance", "choose vistra", "square 4,1");

        assertThat(play.legal().contains("pick-up 5,1")).isEqualTo(offered);
    }

    @ParameterizedTest
    @CsvSource({"charge, 1, false", "charge, 2, true", "taunting-advance, 1, false", "taunting-advance, 2, true"})
    void aPowerThatStartsWithAWalkHasNoRangeLimit(String power, int revision, boolean offered) {
        Play play = hall(revision, "#V.....................#", "#.....................a#")
                .rule("heroes.vistra.speed", 20)
                .give("vistra", power)
                .start();

        assertThat(play.legal().contains("use " + power)).isEqualTo(offered);
    }

    @ParameterizedTest
    @CsvSource({"1, 3", "2, 18"})
    void aLuckyCharmRollsAgainADieThatWasAlreadyRolledAgain(int revision, int die) {
        Play play = hall(revision, "#Va#", "#..#")
                .give("vistra", "sure-strike", "inspiring-advice", "lucky-charm")
                .dice(2, 3, 18)
                .start()
                .play("use sure-strike", "skip", "use inspiring-advice", "use lucky-charm");

        assertThat(play.attacks()).extracting(AshardalonEvent.Attacked::die).containsExactly(die);
    }
}
