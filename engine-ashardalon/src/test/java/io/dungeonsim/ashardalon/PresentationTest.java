package io.dungeonsim.ashardalon;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.Part;
import io.dungeonsim.game.Preview;
import io.dungeonsim.rules.Rules;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PresentationTest {
    private static Play fight() {
        return Scenario.on("""
                        #..#
                        #Vb#
                        #a.#
                        ####
                        """)
                .figure('a', "snake")
                .figure('b', "duergar-guard")
                .give("vistra", "sure-strike", "magic-sword-1", "inspiring-advice")
                .giveFlipped("vistra", "comeback-strike")
                .dice(4)
                .start();
    }

    private static Preview preview(Play play, AshardalonMove move) {
        return play.game().preview(play.view(), move);
    }

    @Test
    void theBoardShowsTheMapThePartyAndTheMonsters() {
        Play play = fight();

        assertThat(play.game().board(play.view())).isEqualTo("""
                Monster Hunt, turn 1, hero phase
                Surges 2  XP 0  Kills 0  Tiles left 22
                Goal: Defeat 12 monsters (0 of 12)
                      0  1  2  3
                 -1      ?  ?
                  0 ###  .  .###
                  1 ###  V  6###
                  2 ###  5  .###
                  3 ############
                > V Vistra  HP 8/8  AC 17  speed 5  at 1,1
                    Powers: (Comeback Strike), Inspiring Advice, Sure Strike
                    Items: +1 Magic Sword
                    Controls: Snake, Duergar Guard
                  5 Snake  HP 1/1  AC 13  at 1,2
                  6 Duergar Guard  HP 2/2  AC 16  at 2,1
                What does Vistra do?""");
    }

    @Test
    void aTargetsPreviewGivesTheChanceToHitWithAllBonuses() {
        Play play = fight().play("use sure-strike");

        assertThat(preview(play, new AshardalonMove.ChooseFigure(play.id("a"))).effect("hit-chance"))
                .isEqualTo(100);
        assertThat(preview(play, new AshardalonMove.ChooseFigure(play.id("b"))).effect("hit-chance"))
                .isEqualTo(85);
    }

    @Test
    void aSquaresPreviewSaysWhetherItExplores() {
        Play play = fight().play("move");

        assertThat(preview(play, new AshardalonMove.ChooseSquare(new Square(1, 0)))
                        .effect("explores"))
                .isOne();
        assertThat(preview(play, new AshardalonMove.ChooseSquare(new Square(2, 2)))
                        .effect("explores"))
                .isZero();
    }

    @Test
    void eventsAreToldInSentences() {
        Play play = fight().play("use sure-strike", "choose b");

        assertThat(play.events().stream().filter(play.game()::isLogged).map(play.game()::describe))
                .endsWith(
                        "Vistra uses Sure Strike.",
                        "The attack roll is 4.",
                        "Vistra hits Duergar Guard 6 with Sure Strike: 4+12 against AC 16.",
                        "Duergar Guard 6 takes 1 damage from Sure Strike and has 1 HP.");
    }

    @ParameterizedTest
    @CsvSource({"use comeback-strike, is flipped", "use inspiring-advice, not an action", "'square 1,0', 'move'"})
    void anIllegalMoveIsExplained(String move, String reason) {
        Play play = fight();

        assertThat(play.game().whyIllegal(play.view(), move)).get().asString().contains(reason);
    }

    @Test
    void eachPartCanBeTakenOut() {
        Game<AshardalonMove, AshardalonView, AshardalonEvent> game = Ashardalon.game(AshardalonRules.defaults());
        assertThat(game.parts()).hasSize(10 + 53 + 29 + 10);

        Rules bare = game.rules();
        for (Part part : game.parts()) {
            bare = part.removeFrom(bare);
        }

        assertThat(Ashardalon.type().compile(bare).parts()).isEmpty();
    }

    @Test
    void typedRulesAreTheSameAsTheirKeys() {
        AshardalonRules typed = AshardalonRules.defaults()
                .withEncounterOnBlackTile(true)
                .withVillainPhaseOrder(AshardalonRules.VillainPhaseOrder.ENCOUNTER_FIRST)
                .withDiagonalAcrossTiles(true)
                .withLineOfSight(AshardalonRules.LineOfSight.PATH)
                .withMonsterDiscard(AshardalonRules.MonsterDiscard.OWN_FIRST)
                .withHazardsRepeat(false);

        assertThat(typed).isEqualTo(AshardalonRules.official());
        assertThat(List.of(
                        AshardalonRules.easy().surges(), AshardalonRules.hard().surges()))
                .containsExactly(3, 1);
    }
}
