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
        Scene scene = Scene.of("""
                . | goblin 4 | .
                . | HERO     | .
                . | .        | .
                """);
        scene.play("up");

        assertThat(scene.at(Cell.TOP)).isEqualTo("goblin 3");
        assertThat(scene.view().hp()).isEqualTo(7);
        assertThat(scene.view().hero()).isEqualTo(Cell.CENTRE);
        assertThat(scene.view().steps()).isZero();
    }

    @Test
    void aSlainMonsterCostsNothingAndANewCardFillsTheCellLeft() {
        Scene scene = Scene.of("""
                . | slime 1 | .
                . | HERO    | .
                . | .       | .
                """, "axe 4");

        assertThat(scene.play("up"))
                .map(scene.match().game()::describe)
                .containsExactly(
                        "The hero meets slime 1.",
                        "The slime takes 1 damage (0 HP left).",
                        "The slime dies.",
                        "The hero moves to top (step 1).",
                        "New card at centre: axe 4.");
        assertThat(scene.match().metrics()).contains(entry("kills", 1), entry("damage", 0));
        assertThat(scene.view().hp()).isEqualTo(10);
    }

    @Test
    void aWeaponIsUsedUpEvenByAClashThatDoesNotKill() {
        Scene scene = Scene.of("""
                . | dagger 2 | spider 5
                . | HERO     | .
                . | .        | .
                """);
        scene.play("up");
        assertThat(scene.view().attack()).isEqualTo(3);
        scene.play("right");

        assertThat(scene.at(Cell.TOP_RIGHT)).isEqualTo("spider 2");
        assertThat(scene.view().weapon()).isEmpty();
        assertThat(scene.view().attack()).isEqualTo(1);
    }

    @Test
    void aNewWeaponReplacesABetterOne() {
        Scene scene = Scene.of("""
                . | axe 4 | dagger 2
                . | HERO  | .
                . | .     | .
                """);
        scene.play("up; right");

        assertThat(scene.view().weapon().map(Card::id)).contains("dagger");
        assertThat(scene.view().attack()).isEqualTo(3);
    }

    @Test
    void shieldsAndPotionsHealUpToTheMaximum() {
        Scene scene = Scene.of("""
                . | spider 6 | .
                . | HERO     | shield 2
                . | .        | potion 6
                """);

        assertThat(scene.play("up; right")).contains(new DungeonCardsEvent.HeroHealed(2, 7));
        assertThat(scene.play("down")).contains(new DungeonCardsEvent.HeroHealed(3, 10));
    }

    @Test
    void armorAddsUpAndAbsorbsDamageFirst() {
        Scene scene = Scene.of(DungeonCardsRules.defaults().withShieldMode(ShieldMode.ARMOR), """
                . | shield 2 | shield 1
                . | HERO     | spider 5
                . | .        | .
                """);

        assertThat(scene.play("up; right")).contains(new DungeonCardsEvent.ArmorGained(1, 3));
        assertThat(scene.play("down")).contains(new DungeonCardsEvent.HeroHurt("spider", 4, 3, 9));
        assertThat(scene.view().armor()).isZero();
    }

    @Test
    void goldIsTheScore() {
        Scene scene = Scene.of("""
                gold 7 | gold 12 | .
                .      | HERO    | .
                .      | .       | .
                """);
        scene.play("up; left");

        assertThat(scene.match().metrics()).containsEntry("score", 19);
    }

    @Test
    void theCauseOfALossIsTheCardThatKilledTheHero() {
        Scene scene = Scene.of("""
                . | bat 11 | .
                . | HERO   | .
                . | .      | .
                """);

        assertThat(scene.play("up")).endsWith(new DungeonCardsEvent.HeroDied("bat"));
        assertThat(scene.match().outcome()).isEqualTo(Outcome.LOST);
        assertThat(scene.match().cause()).contains("bat");
        assertThat(scene.view().killedBy()).contains("bat");
    }

    @Test
    void theHeroCannotLeaveTheGridOrSwapWithoutATeleport() {
        Scene scene = Scene.allGold(DungeonCardsRules.defaults());
        scene.play("up; left");

        assertThat(scene.match().legalMoves()).containsExactly(Direction.DOWN, Direction.RIGHT);
        assertThatThrownBy(() -> scene.play("UP")).hasMessageContaining("edge of the grid");
        assertThatThrownBy(() -> scene.play("swap top")).hasMessageContaining("only a teleport");
    }

    @Test
    void theBoardShowsTheHeroTheCardsAndTheFloorsProgress() {
        Scene scene = Scene.of("""
                pit 5    | sword 3 | goblin 4
                potion 6 | HERO    | curse 1
                teleport | gold 15 | spike-trap 2
                """, "rat 2");
        scene.play("up");

        assertThat(scene.match().game().board(scene.view())).isEqualTo("""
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
