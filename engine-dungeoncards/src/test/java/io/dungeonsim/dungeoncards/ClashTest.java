package io.dungeonsim.dungeoncards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import io.dungeonsim.dungeoncards.DungeonCardsRules.ShieldMode;
import io.dungeonsim.game.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClashTest {
    @Test
    void theHeroStartsInTheCentreAmongEightCards() {
        var match = DungeonCards.game(DungeonCardsRules.defaults()).start(7);
        DungeonCardsView view = match.view();

        assertThat(view.hero()).isEqualTo(Cell.CENTRE);
        assertThat(view.cards()).hasSize(8).doesNotContainKey(Cell.CENTRE);
        assertThat(List.of(view.hp(), view.attack(), view.gold(), view.floor())).containsExactly(10, 1, 0, 1);
        assertThat(match.legalMoves()).containsExactly(Direction.values());
        assertThat(match.openingEvents()).hasSize(9).startsWith(new DungeonCardsEvent.FloorStarted(1));
    }

    @Test
    void aSurvivingMonsterKeepsItsReducedHpAndDealsThatMuch() {
        DiagramMatch diagram = DiagramMatch.of("""
                . | goblin 4 | .
                . | HERO     | .
                . | .        | .
                """);
        diagram.play("up");

        assertThat(diagram.at(Cell.TOP)).isEqualTo("goblin 3");
        assertThat(diagram.view().hp()).isEqualTo(7);
        assertThat(diagram.view().hero()).isEqualTo(Cell.CENTRE);
        assertThat(diagram.view().steps()).isZero();
    }

    @Test
    void aSlainMonsterCostsNothingAndANewCardFillsTheCellLeft() {
        DiagramMatch diagram = DiagramMatch.of("""
                . | slime 1 | .
                . | HERO    | .
                . | .       | .
                """, "axe 4");

        assertThat(diagram.play("up"))
                .map(diagram.match().game()::describe)
                .containsExactly(
                        "The hero meets slime 1.",
                        "The slime takes 1 damage (0 HP left).",
                        "The slime dies.",
                        "The hero moves to top (step 1).",
                        "New card at centre: axe 4.");
        assertThat(diagram.match().metrics()).contains(entry("kills", 1), entry("damage", 0));
        assertThat(diagram.view().hp()).isEqualTo(10);
    }

    @Test
    void aWeaponIsUsedUpEvenByAClashThatDoesNotKill() {
        DiagramMatch diagram = DiagramMatch.of("""
                . | dagger 2 | spider 5
                . | HERO     | .
                . | .        | .
                """);
        diagram.play("up");
        assertThat(diagram.view().attack()).isEqualTo(3);
        diagram.play("right");

        assertThat(diagram.at(Cell.TOP_RIGHT)).isEqualTo("spider 2");
        assertThat(diagram.view().weapon()).isEmpty();
        assertThat(diagram.view().attack()).isEqualTo(1);
    }

    @Test
    void aNewWeaponReplacesABetterOne() {
        DiagramMatch diagram = DiagramMatch.of("""
                . | axe 4 | dagger 2
                . | HERO  | .
                . | .     | .
                """);
        diagram.play("up; right");

        assertThat(diagram.view().weapon().map(Card::id)).contains("dagger");
        assertThat(diagram.view().attack()).isEqualTo(3);
    }

    @Test
    void shieldsAndPotionsHealUpToTheMaximum() {
        DiagramMatch diagram = DiagramMatch.of("""
                . | spider 6 | .
                . | HERO     | shield 2
                . | .        | potion 6
                """);

        assertThat(diagram.play("up; right")).contains(new DungeonCardsEvent.HeroHealed(2, 7));
        assertThat(diagram.play("down")).contains(new DungeonCardsEvent.HeroHealed(3, 10));
    }

    @Test
    void armorAddsUpAndAbsorbsDamageFirst() {
        DiagramMatch diagram = DiagramMatch.of(DungeonCardsRules.defaults().withShieldMode(ShieldMode.ARMOR), """
                . | shield 2 | shield 1
                . | HERO     | spider 5
                . | .        | .
                """);

        assertThat(diagram.play("up; right")).contains(new DungeonCardsEvent.ArmorGained(1, 3));
        assertThat(diagram.play("down")).contains(new DungeonCardsEvent.HeroHurt("spider", 4, 3, 9));
        assertThat(diagram.view().armor()).isZero();
    }

    @Test
    void goldIsTheScore() {
        DiagramMatch diagram = DiagramMatch.of("""
                gold 7 | gold 12 | .
                .      | HERO    | .
                .      | .       | .
                """);
        diagram.play("up; left");

        assertThat(diagram.match().metrics()).containsEntry("score", 19);
    }

    @Test
    void theCauseOfALossIsTheCardThatKilledTheHero() {
        DiagramMatch diagram = DiagramMatch.of("""
                . | bat 11 | .
                . | HERO   | .
                . | .      | .
                """);

        assertThat(diagram.play("up")).endsWith(new DungeonCardsEvent.HeroDied("bat"));
        assertThat(diagram.match().outcome()).isEqualTo(Outcome.LOST);
        assertThat(diagram.match().cause()).contains("bat");
        assertThat(diagram.view().killedBy()).contains("bat");
    }

    @Test
    void theHeroCannotLeaveTheGridOrSwapWithoutATeleport() {
        DiagramMatch diagram = DiagramMatch.allGold(DungeonCardsRules.defaults());
        diagram.play("up; left");

        assertThat(diagram.match().legalMoves()).containsExactly(Direction.DOWN, Direction.RIGHT);
        assertThatThrownBy(() -> diagram.play("UP")).hasMessageContaining("edge of the grid");
        assertThatThrownBy(() -> diagram.play("swap top")).hasMessageContaining("only a teleport");
    }

    @Test
    void theBoardShowsTheHeroTheCardsAndTheFloorsProgress() {
        DiagramMatch diagram = DiagramMatch.of("""
                pit 5    | sword 3 | goblin 4
                potion 6 | HERO    | curse 1
                teleport | gold 15 | spike-trap 2
                """, "rat 2");
        diagram.play("up");

        assertThat(diagram.match().game().board(diagram.view())).isEqualTo("""
                HP 10/10  Attack 4 (sword +3)  Gold 0
                Floor 1 (goal 5)  Exit: 1/15 [#..............]
                +------------+------------+------------+
                | pit        | HERO       | goblin     |
                | needs 5 HP | 10 HP      | 4 HP       |
                +------------+------------+------------+
                | potion     | rat        | curse      |
                | +6         | 2 HP       | -1 ATK     |
                +------------+------------+------------+
                | teleport   | gold       | spike-trap |
                |            | +15        | 2 damage   |
                +------------+------------+------------+""");
    }
}
