package io.dungeonsim.dungeoncards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.dungeonsim.dungeoncards.DungeonCardsRules.ShieldMode;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class ExpandedCardsTest {
    @Test
    void thePresetAddsElevenCardsEachOfItsOwnKind() {
        DungeonCardsRules expanded = DungeonCardsRules.expanded();

        assertThat(expanded.cardIds())
                .filteredOn(id ->
                        expanded.weight(id) > 0 && DungeonCardsRules.defaults().weight(id) == 0)
                .allMatch(id -> expanded.toRules().text("cards." + id + ".kind").equals(id))
                .containsExactly(
                        "skeleton",
                        "ghost",
                        "mimic",
                        "dragon",
                        "fireball",
                        "teleport",
                        "poison",
                        "chest",
                        "spike-trap",
                        "curse",
                        "pit");
    }

    @Test
    void poisonHarmsEveryMonsterButASkeletonForThreeTurns() {
        DiagramMatch diagram = DiagramMatch.of("""
                .          | poison 1 | .
                .          | HERO     | .
                skeleton 6 | .        | goblin 5
                """);
        diagram.play("up");
        assertThat(diagram.view().cards().get(Cell.BOTTOM_RIGHT).poisonTurns()).isEqualTo(2);
        diagram.play("left; right; left; right");

        assertThat(diagram.at(Cell.BOTTOM_RIGHT)).isEqualTo("goblin 2");
        assertThat(diagram.at(Cell.BOTTOM_LEFT)).isEqualTo("skeleton 6");
    }

    @Test
    void aMonsterThatPoisonKillsIsReplacedByOneThatIsNotPoisoned() {
        DiagramMatch diagram = DiagramMatch.of("""
                . | poison 2 | .
                . | HERO     | .
                . | .        | ghost 2
                """, "gold", "rat 4");
        diagram.play("up; left");

        assertThat(diagram.at(Cell.BOTTOM_RIGHT)).isEqualTo("rat 4");
        assertThat(diagram.match().metrics()).containsEntry("kills", 1);
    }

    @Test
    void aGhostIgnoresTheWeaponDealsItsHpAndChangesPlaces() {
        DiagramMatch diagram = DiagramMatch.of("""
                . | axe 4 | ghost 3
                . | HERO  | .
                . | .     | .
                """);
        diagram.play("up; right");

        assertThat(diagram.at(Cell.TOP)).isEqualTo("ghost 3");
        assertThat(diagram.view().hero()).isEqualTo(Cell.TOP_RIGHT);
        assertThat(diagram.view().hp()).isEqualTo(7);
        assertThat(diagram.view().weapon()).isEmpty();
        assertThat(diagram.view().steps()).isEqualTo(1);
    }

    @Test
    void aMimicBitesFirstAndIsThenFoughtLikeAnyMonster() {
        DiagramMatch diagram = DiagramMatch.of("""
                . | mimic 3 as gold 9 | .
                . | HERO              | .
                . | .                 | .
                """);
        assertThat(diagram.at(Cell.TOP)).isEqualTo("gold 9");

        assertThat(diagram.play("up").get(0)).isInstanceOf(DungeonCardsEvent.MimicRevealed.class);
        assertThat(diagram.at(Cell.TOP)).isEqualTo("mimic 2");
        assertThat(diagram.view().hp()).isEqualTo(10 - 1 - 2);
        diagram.play("up; up");
        assertThat(diagram.view().hp()).isEqualTo(7 - 1);
        assertThat(diagram.view().gold()).isZero();
    }

    @Test
    void aMimicsBiteCanKillBeforeTheHeroStrikes() {
        DiagramMatch diagram = DiagramMatch.of(DungeonCardsRules.defaults().withHp(1), """
                . | mimic 1 | .
                . | HERO    | .
                . | .       | .
                """);
        diagram.play("up");

        assertThat(diagram.match().cause()).contains("mimic");
        assertThat(diagram.at(Cell.TOP)).isEqualTo("mimic 1");
    }

    @Test
    void aDragonBurnsAHeroWhoEndsATurnBesideIt() {
        DiagramMatch diagram = DiagramMatch.of("""
                dragon 12 | .    | .
                .         | HERO | .
                .         | .    | .
                """);

        assertThat(diagram.play("up")).contains(new DungeonCardsEvent.HeroHurt("dragon", 1, 0, 9));
        diagram.play("right");
        assertThat(diagram.view().hp()).isEqualTo(9);
    }

    @Test
    void aDragonDoesNotBreatheOnTheTurnItIsDealt() {
        DiagramMatch diagram = DiagramMatch.of("""
                . | .    | .
                . | HERO | .
                . | .    | .
                """, "dragon 12");
        diagram.play("up");
        assertThat(diagram.at(Cell.CENTRE)).isEqualTo("dragon 12");

        assertThat(diagram.view().hp()).isEqualTo(10);
    }

    @Test
    void aFireballHitsOnlyTheMonstersBesideItGhostsIncluded() {
        DiagramMatch diagram = DiagramMatch.of("""
                ghost 3 | fireball 4 | skeleton 6
                rat 2   | HERO       | .
                .       | .          | .
                """, "potion 3", "bat 3");
        diagram.play("up");

        assertThat(List.of(
                        diagram.at(Cell.TOP_LEFT),
                        diagram.at(Cell.TOP_RIGHT),
                        diagram.at(Cell.LEFT),
                        diagram.at(Cell.CENTRE)))
                .containsExactly("potion 3", "skeleton 2", "rat 2", "bat 3");
    }

    @Test
    void aTeleportSwapsTheHeroWithAnyCardWithoutAClashOrAStep() {
        DiagramMatch diagram = DiagramMatch.of("""
                .        | teleport | .
                .        | HERO     | .
                spider 5 | .        | .
                """);
        diagram.play("up");
        assertThat(diagram.match().legalMoves()).hasSize(8).allMatch(DungeonCardsMove.Swap.class::isInstance);
        assertThatThrownBy(() -> diagram.play("down")).hasMessageContaining("must first swap");
        assertThatThrownBy(() -> diagram.play("swap top")).hasMessageContaining("already stands there");
        assertThatThrownBy(() -> diagram.play("swap attic")).hasMessageContaining("no cell 'attic'");
        diagram.play("Swap Bottom Left");

        assertThat(diagram.view().hero()).isEqualTo(Cell.BOTTOM_LEFT);
        assertThat(diagram.at(Cell.TOP)).isEqualTo("spider 5");
        assertThat(diagram.view().steps()).isEqualTo(1);
        assertThat(diagram.match().legalMoves()).containsExactly(Direction.UP, Direction.RIGHT);
    }

    @Test
    void theExitStillComesOnItsStepWhenThatStepIsATeleport() {
        DiagramMatch diagram = DiagramMatch.of(DungeonCardsRules.defaults().withExitWindow(14), """
                . | teleport | .
                . | HERO     | .
                . | .        | .
                """);
        diagram.play("up; swap center");

        assertThat(diagram.at(Cell.TOP)).isEqualTo("exit");
    }

    @Test
    void aChestsLootTakesEffectAtOnce() {
        DiagramMatch diagram = DiagramMatch.of("""
                . | chest holding axe 6 | chest holding spike-trap 3
                . | HERO                | chest holding gold 20
                . | .                   | .
                """);
        diagram.play("up; right; down");

        assertThat(List.of(
                        diagram.view().attack(),
                        diagram.view().hp(),
                        diagram.view().gold()))
                .containsExactly(7, 7, 20);
    }

    @Test
    void aChestHoldsAWeaponGoldOrATrapRaisedByItsOwnValue() {
        var game = DungeonCards.game(DungeonCardsRules.expanded()
                .withRange("gold", 5, 5)
                .withRange("spike-trap", 2, 2)
                .withScriptedSpawns(List.of("gold", "chest 2")));
        Set<String> found = new TreeSet<>();
        for (int seed = 0; seed < 200; seed++) {
            for (DungeonCardsEvent event : game.start(seed).play(Direction.UP)) {
                if (event instanceof DungeonCardsEvent.ChestOpened chest) {
                    found.add(chest.loot().orElseThrow().toString());
                }
            }
        }

        assertThat(found).containsExactly("axe 6", "dagger 4", "gold 7", "spike-trap 4", "sword 5");
    }

    @Test
    void aChestIsEmptyWhereNoLootIsInPlay() {
        DungeonCardsRules bare = DungeonCardsRules.defaults()
                .withWeight("gold", 0)
                .withWeight("dagger", 0)
                .withWeight("sword", 0)
                .withWeight("axe", 0);

        assertThat(DiagramMatch.of(bare, """
                . | chest | .
                . | HERO  | .
                . | .     | .
                """).play("up")).contains(new DungeonCardsEvent.ChestOpened(Optional.empty()));
    }

    @Test
    void aSpikeTrapDealsItsValueAndLeavesTheWeapon() {
        DiagramMatch diagram = DiagramMatch.of("""
                . | sword 3 | spike-trap 3
                . | HERO    | spike-trap 7
                . | .       | .
                """);
        diagram.play("up; right");
        assertThat(List.of(
                        diagram.view().hp(),
                        diagram.view().attack(),
                        diagram.view().steps()))
                .containsExactly(7, 4, 2);
        diagram.play("down");

        assertThat(diagram.match().cause()).contains("spike-trap");
    }

    @Test
    void aCurseLowersTheNextThreeTurnsAttackButNotBelowZero() {
        DiagramMatch diagram = DiagramMatch.of("""
                . | curse 2 | slime 1
                . | HERO    | .
                . | .       | .
                """);
        diagram.play("up; right; right");
        assertThat(diagram.view().attack()).isZero();

        assertThat(diagram.play("right")).endsWith(new DungeonCardsEvent.CurseLifted());
        assertThat(diagram.view().hp()).isEqualTo(7);
        diagram.play("right");
        assertThat(diagram.view().hero()).isEqualTo(Cell.TOP_RIGHT);
    }

    @Test
    void aPitKillsOnlyBelowItsThresholdWhateverTheArmor() {
        DiagramMatch diagram = DiagramMatch.of(DungeonCardsRules.defaults().withShieldMode(ShieldMode.ARMOR), """
                . | pit 10 | shield 3
                . | HERO   | pit 11
                . | .      | .
                """);
        diagram.play("up; right");
        assertThat(diagram.view().hp()).isEqualTo(10);
        diagram.play("down");

        assertThat(diagram.match().cause()).contains("pit");
    }
}
