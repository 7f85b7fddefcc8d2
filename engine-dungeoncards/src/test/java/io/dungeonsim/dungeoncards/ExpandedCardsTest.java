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
        Scene scene = Scene.of("""
                .          | poison 1 | .
                .          | HERO     | .
                skeleton 6 | .        | goblin 5
                """);
        scene.play("up");
        assertThat(scene.view().cards().get(Cell.BOTTOM_RIGHT).poisonTurns()).isEqualTo(2);
        scene.play("left; right; left; right");

        assertThat(scene.at(Cell.BOTTOM_RIGHT)).isEqualTo("goblin 2");
        assertThat(scene.at(Cell.BOTTOM_LEFT)).isEqualTo("skeleton 6");
    }

    @Test
    void aMonsterThatPoisonKillsIsReplacedByOneThatIsNotPoisoned() {
        Scene scene = Scene.of("""
                . | poison 2 | .
                . | HERO     | .
                . | .        | ghost 2
                """, "gold", "rat 4");
        scene.play("up; left");

        assertThat(scene.at(Cell.BOTTOM_RIGHT)).isEqualTo("rat 4");
        assertThat(scene.match().metrics()).containsEntry("kills", 1);
    }

    @Test
    void aGhostIgnoresTheWeaponDealsItsHpAndChangesPlaces() {
        Scene scene = Scene.of("""
                . | axe 4 | ghost 3
                . | HERO  | .
                . | .     | .
                """);
        scene.play("up; right");

        assertThat(scene.at(Cell.TOP)).isEqualTo("ghost 3");
        assertThat(scene.view().hero()).isEqualTo(Cell.TOP_RIGHT);
        assertThat(scene.view().hp()).isEqualTo(7);
        assertThat(scene.view().weapon()).isEmpty();
        assertThat(scene.view().steps()).isEqualTo(1);
    }

    @Test
    void aMimicBitesFirstAndIsThenFoughtLikeAnyMonster() {
        Scene scene = Scene.of("""
                . | mimic 3 as gold 9 | .
                . | HERO              | .
                . | .                 | .
                """);
        assertThat(scene.at(Cell.TOP)).isEqualTo("gold 9");

        assertThat(scene.play("up").get(0)).isInstanceOf(DungeonCardsEvent.MimicRevealed.class);
        assertThat(scene.at(Cell.TOP)).isEqualTo("mimic 2");
        assertThat(scene.view().hp()).isEqualTo(10 - 1 - 2);
        scene.play("up; up");
        assertThat(scene.view().hp()).isEqualTo(7 - 1);
        assertThat(scene.view().gold()).isZero();
    }

    @Test
    void aMimicsBiteCanKillBeforeTheHeroStrikes() {
        Scene scene = Scene.of(DungeonCardsRules.defaults().withHp(1), """
                . | mimic 1 | .
                . | HERO    | .
                . | .       | .
                """);
        scene.play("up");

        assertThat(scene.match().cause()).contains("mimic");
        assertThat(scene.at(Cell.TOP)).isEqualTo("mimic 1");
    }

    @Test
    void aDragonBurnsAHeroWhoEndsATurnBesideIt() {
        Scene scene = Scene.of("""
                dragon 12 | .    | .
                .         | HERO | .
                .         | .    | .
                """);

        assertThat(scene.play("up")).contains(new DungeonCardsEvent.HeroHurt("dragon", 1, 0, 9));
        scene.play("right");
        assertThat(scene.view().hp()).isEqualTo(9);
    }

    @Test
    void aDragonDoesNotBreatheOnTheTurnItIsDealt() {
        Scene scene = Scene.of("""
                . | .    | .
                . | HERO | .
                . | .    | .
                """, "dragon 12");
        scene.play("up");

        assertThat(scene.view().hp()).isEqualTo(10);
    }

    @Test
    void aFireballHitsOnlyTheMonstersBesideItGhostsIncluded() {
        Scene scene = Scene.of("""
                ghost 3 | fireball 4 | skeleton 6
                rat 2   | HERO       | .
                .       | .          | .
                """, "potion 3", "bat 3");
        scene.play("up");

        assertThat(List.of(
                        scene.at(Cell.TOP_LEFT), scene.at(Cell.TOP_RIGHT), scene.at(Cell.LEFT), scene.at(Cell.CENTRE)))
                .containsExactly("potion 3", "skeleton 2", "rat 2", "bat 3");
    }

    @Test
    void aTeleportSwapsTheHeroWithAnyCardWithoutAClashOrAStep() {
        Scene scene = Scene.of("""
                .        | teleport | .
                .        | HERO     | .
                spider 5 | .        | .
                """);
        scene.play("up");
        assertThat(scene.match().legalMoves()).hasSize(8).allMatch(DungeonCardsMove.Swap.class::isInstance);
        assertThatThrownBy(() -> scene.play("down")).hasMessageContaining("must first swap");
        assertThatThrownBy(() -> scene.play("swap top")).hasMessageContaining("already stands there");
        assertThatThrownBy(() -> scene.play("swap attic")).hasMessageContaining("no cell 'attic'");
        scene.play("Swap Bottom Left");

        assertThat(scene.view().hero()).isEqualTo(Cell.BOTTOM_LEFT);
        assertThat(scene.at(Cell.TOP)).isEqualTo("spider 5");
        assertThat(scene.view().steps()).isEqualTo(1);
        assertThat(scene.match().legalMoves()).containsExactly(Direction.UP, Direction.RIGHT);
    }

    @Test
    void theExitStillComesOnItsStepWhenThatStepIsATeleport() {
        Scene scene = Scene.of(DungeonCardsRules.defaults().withExitWindow(14), """
                . | teleport | .
                . | HERO     | .
                . | .        | .
                """);
        scene.play("up; swap center");

        assertThat(scene.at(Cell.TOP)).isEqualTo("exit");
    }

    @Test
    void aChestsLootTakesEffectAtOnce() {
        Scene scene = Scene.of("""
                . | chest holding axe 6 | chest holding spike-trap 3
                . | HERO                | chest holding gold 20
                . | .                   | .
                """);
        scene.play("up; right; down");

        assertThat(List.of(
                        scene.view().attack(), scene.view().hp(), scene.view().gold()))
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

        assertThat(Scene.of(bare, """
                . | chest | .
                . | HERO  | .
                . | .     | .
                """).play("up")).contains(new DungeonCardsEvent.ChestOpened(Optional.empty()));
    }

    @Test
    void aSpikeTrapDealsItsValueAndLeavesTheWeapon() {
        Scene scene = Scene.of("""
                . | sword 3 | spike-trap 3
                . | HERO    | spike-trap 7
                . | .       | .
                """);
        scene.play("up; right");
        assertThat(List.of(
                        scene.view().hp(), scene.view().attack(), scene.view().steps()))
                .containsExactly(7, 4, 2);
        scene.play("down");

        assertThat(scene.match().cause()).contains("spike-trap");
    }

    @Test
    void aCurseLowersTheNextThreeTurnsAttackButNotBelowZero() {
        Scene scene = Scene.of("""
                . | curse 2 | slime 1
                . | HERO    | .
                . | .       | .
                """);
        scene.play("up; right; right");
        assertThat(scene.view().attack()).isZero();

        assertThat(scene.play("right")).endsWith(new DungeonCardsEvent.CurseLifted());
        assertThat(scene.view().hp()).isEqualTo(7);
        scene.play("right");
        assertThat(scene.view().hero()).isEqualTo(Cell.TOP_RIGHT);
    }

    @Test
    void aPitKillsOnlyBelowItsThresholdWhateverTheArmor() {
        Scene scene = Scene.of(DungeonCardsRules.defaults().withShieldMode(ShieldMode.ARMOR), """
                . | pit 10 | shield 3
                . | HERO   | pit 11
                . | .      | .
                """);
        scene.play("up; right");
        assertThat(scene.view().hp()).isEqualTo(10);
        scene.play("down");

        assertThat(scene.match().cause()).contains("pit");
    }
}
