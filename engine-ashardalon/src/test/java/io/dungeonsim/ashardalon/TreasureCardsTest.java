package io.dungeonsim.ashardalon;

import static io.dungeonsim.ashardalon.CardScenarios.DUMMY;
import static io.dungeonsim.ashardalon.CardScenarios.assertBonuses;
import static io.dungeonsim.ashardalon.CardScenarios.conditions;
import static io.dungeonsim.ashardalon.CardScenarios.hall;
import static io.dungeonsim.ashardalon.CardScenarios.tileOf;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every item. */
class TreasureCardsTest {
    private static Scenario armed(String... items) {
        return hall("#Qa...b#", "#......#").give("quinn", "sacred-flame").give("quinn", items);
    }

    @ParameterizedTest
    @CsvSource({
        "magic-sword-1,1,0",
        "magic-sword-2,2,0",
        "dragontooth-pick,1,0",
        "dwarven-hammer,1,0",
        "vorpal-sword,2,0",
        "staff-of-the-elements,2,2"
    })
    void aWeaponAddsItsBonusWithinItsReach(String item, int adjacent, int oneTileOff) {
        assertBonuses(armed(item).start().play("use sacred-flame", "choose a"), 6 + adjacent);
        assertBonuses(armed(item).start().play("use sacred-flame", "choose b"), 6 + oneTileOff);
    }

    @ParameterizedTest
    @CsvSource({
        "dragontooth-pick,b,19,2",
        "dragontooth-pick,b,18,1",
        "vorpal-sword,b,18,2",
        "vorpal-sword,b,17,1",
        "gauntlets-of-ogre-power,a,9,2",
        "gauntlets-of-ogre-power,b,9,1",
        "gauntlets-of-ogre-power,a,8,0"
    })
    void anItemAddsDamageOnItsOwnTerms(String item, String target, int die, int damage) {
        assertThat(armed(item)
                        .dice(die)
                        .start()
                        .play("use sacred-flame", "choose " + target)
                        .hp(target))
                .isEqualTo(9 - damage);
    }

    @ParameterizedTest
    @CsvSource({"amulet-of-protection,1", "shield-of-protection,1", "blessed-shield,2", "throwing-shield,2"})
    void armorRaisesItsOwnersArmorClass(String item, int bonus) {
        assertThat(armed(item).start().hero("quinn").armorClass()).isEqualTo(16 + bonus);
    }

    @ParameterizedTest
    @CsvSource({"ring-of-shooting-stars,8,16", "throwing-shield,6,18"})
    void aThrownItemAttacksForFreeAndFlips(String item, int bonus, int armorClass) {
        Play play = armed(item).dice(15).start().play("use " + item, "choose b");
        assertBonuses(play, bonus);
        assertThat(List.of(
                        play.hp("b"),
                        play.hero("quinn").actionsLeft(),
                        play.hero("quinn").armorClass()))
                .containsExactly(8, 2, armorClass);
        assertThat(play.legal()).doesNotContain("use " + item);
    }

    @Test
    void onlyTheBestAttackAndDefenceBonusesCountButDamageAddsUp() {
        Play play = armed(
                        "magic-sword-1",
                        "vorpal-sword",
                        "gauntlets-of-ogre-power",
                        "amulet-of-protection",
                        "blessed-shield")
                .dice(18)
                .start()
                .play("use sacred-flame", "choose a");
        assertBonuses(play, 8);
        assertThat(List.of(play.hp("a"), play.hero("quinn").armorClass())).containsExactly(6, 18);
    }

    @Test
    void theBlessedShieldCoversItsTileAndCompetesWithOtherArmor() {
        Play play = hall("#QV...K#", "#......#")
                .give("quinn", "blessed-shield")
                .give("vistra", "amulet-of-protection")
                .start();
        assertThat(List.of(
                        play.hero("vistra").armorClass(), play.hero("keyleth").armorClass()))
                .containsExactly(19, 17);
    }

    @Test
    void bootsOfStridingAddOneSquare() {
        Play play = hall("#Q.........#", "#..........#")
                .give("quinn", "boots-of-striding")
                .start()
                .play("move");
        assertThat(play.legal()).contains("square 7,1").doesNotContain("square 8,1");
    }

    @Test
    void caltropsOutliveTheirBoxAndHurtAMonsterSetOnOne() {
        Play play = hall("#Q....m#", "#......#")
                .figure('m', "orc-smasher")
                .give("quinn", "box-of-caltrops")
                .dice(1)
                .start();
        play.play("use box-of-caltrops", "square 2,1", "square 2,2", "square 1,2")
                .endTurn();
        assertThat(play.hp("m")).isEqualTo(1);
        assertThat(play.tokens("caltrop")).hasSize(2);
        assertThat(play.cards("quinn")).doesNotContain("box-of-caltrops");
    }

    @Test
    void bracersOfDefenseTakeOneOffAnAttack() {
        Play play = hall("#Qm#", "#..#")
                .figure('m', "cave-bear")
                .give("quinn", "bracers-of-defense")
                .dice(19)
                .start()
                .play("end", "use bracers-of-defense");
        assertThat(play.hp("quinn")).isEqualTo(7);
        assertThat(play.cards("quinn")).contains("(bracers-of-defense)");
    }

    @Test
    void theCrossbowShootsInPlaceOfAMove() {
        Play play = armed("crossbow-of-speed")
                .dice(11, 9)
                .start()
                .play("use crossbow-of-speed", "choose b", "use sacred-flame", "choose b");
        assertBonuses(play, 4, 6);
        assertThat(play.hp("b")).isEqualTo(7);
    }

    @Test
    void theDwarvenHammerGivesThreeForAPhaseWithoutMoving() {
        Play play = armed("dwarven-hammer").start().play("use dwarven-hammer");
        assertThat(play.legal()).doesNotContain("move");
        assertBonuses(play.play("use sacred-flame", "choose a"), 9);
        assertThat(armed("dwarven-hammer").start().walk(1, 2).legal()).doesNotContain("use dwarven-hammer");
    }

    @Test
    void theElvenCloakHandsANewMonsterToTheLeft() {
        Play play = hall("#V.Q", "#K..")
                .give("quinn", "elven-cloak")
                .stack("w03", DUMMY)
                .start()
                .play("end", "use elven-cloak");
        assertThat(play.cards("vistra")).containsExactly(DUMMY);
        assertThat(play.cards("quinn")).containsExactly("(elven-cloak)");
    }

    @Test
    void theFlyingCarpetCarriesThoseWhoStandOnIt() {
        Play play = hall("#QV....#", "#..K...#")
                .give("quinn", "flying-carpet")
                .start()
                .play("use flying-carpet", "tile 0,0", "use carpet")
                .settle();
        assertThat(List.of(tileOf(play, "quinn"), tileOf(play, "vistra"), tileOf(play, "keyleth")))
                .containsExactly(1, 1, 0);
        assertThat(play.hero("quinn").actionsLeft()).isEqualTo(1);
    }

    @Test
    void aLuckyCharmRerollsAMonstersDieAndIsDiscarded() {
        Play play = hall("#Qm#", "#..#")
                .figure('m', "orc-smasher")
                .give("quinn", "lucky-charm")
                .dice(19, 1)
                .start()
                .play("end", "use lucky-charm");
        assertThat(play.hp("quinn")).isEqualTo(8);
        assertThat(play.cards("quinn")).doesNotContain("lucky-charm");
    }

    @Test
    void thePearlRestoresAPowerOrAnItemAndFlips() {
        Play play = armed("pearl-of-power")
                .giveFlipped("quinn", "command", "wand-of-fear")
                .start()
                .play("use pearl-of-power", "card wand-of-fear");
        assertThat(play.cards("quinn")).contains("(pearl-of-power)", "wand-of-fear", "(command)");
    }

    @Test
    void aPotionOfRejuvenationRestoresOnlyAPower() {
        Play play = armed("potion-of-rejuvenation")
                .giveFlipped("quinn", "command", "wand-of-fear")
                .start()
                .play("use potion-of-rejuvenation");
        assertThat(play.cards("quinn")).contains("(wand-of-fear)", "command").doesNotContain("potion-of-rejuvenation");
    }

    @Test
    void aPotionOfHealingHealsItsOwnerOrANeighbour() {
        Play play = hall("#QV....#", "#..K...#")
                .give("quinn", "potion-of-healing")
                .hp("quinn", 1)
                .hp("vistra", 1)
                .hp("keyleth", 1)
                .start()
                .play("use potion-of-healing");
        assertThat(play.legal()).containsExactly("choose quinn", "choose vistra");
        assertThat(play.play("choose vistra").hp("vistra")).isEqualTo(3);
        assertThat(play.cards("quinn")).isEmpty();
    }

    @Test
    void aPotionOfRecoveryWorksInTheVillainPhaseToo() {
        Play play = hall("#Qm#", "#..#")
                .figure('m', "snake")
                .give("quinn", "potion-of-recovery")
                .dice(19)
                .start()
                .play("end", "use potion-of-recovery")
                .settle();
        assertThat(conditions(play, "quinn")).isEmpty();
        assertThat(play.hp("quinn")).isEqualTo(8);
    }

    @Test
    void aPotionOfSpeedIsAFreeMove() {
        Play play = hall("#Q.....#", "#......#")
                .give("quinn", "potion-of-speed")
                .start()
                .play("use potion-of-speed", "square 6,1");
        assertThat(play.square("quinn")).isEqualTo(new Square(6, 1));
        assertThat(play.hero("quinn").actionsLeft()).isEqualTo(2);
    }

    @Test
    void theScrollTurnsAMonsterOnAnotherInPlaceOfItsTactics() {
        Play play = hall("#Qm...a#", "#......#")
                .figure('m', "orc-smasher")
                .give("quinn", "scroll-of-monster-control")
                .dice(6)
                .start();
        play.play("end", "skip", "use scroll-of-monster-control", "tile 1,0", "square 5,1");
        assertBonuses(play, 9);
        assertThat(List.of(play.hp("a"), play.hp("quinn"))).containsExactly(8, 8);
    }

    @Test
    void thievesToolsAddFourToDisabling() {
        for (int die : new int[] {6, 5}) {
            Play play = armed("thieves-tools")
                    .token("rolling-boulder", 2, 2)
                    .dice(die)
                    .start()
                    .play("disable rolling-boulder");
            assertThat(play.tokens("rolling-boulder").isEmpty()).isEqualTo(die == 6);
        }
    }

    @Test
    void theTomeOfExperienceLevelsUpWithoutExperience() {
        Play play = armed("tome-of-experience").start().play("use tome-of-experience", "card cause-fear");
        assertThat(play.hero("quinn").level()).isEqualTo(2);
        assertThat(play.cards("quinn")).contains("cause-fear").doesNotContain("tome-of-experience");
        assertThat(armed("tome-of-experience").veteran("quinn").start().legal())
                .doesNotContain("use tome-of-experience");
    }

    @Test
    void theWandOfFearScattersATile() {
        Play play = hall("#Qab.......#", "#....S...S.#")
                .give("quinn", "wand-of-fear")
                .start()
                .play("use wand-of-fear", "tile 2,0", "tile 1,0");
        assertThat(List.of(
                        tileOf(play, "a"), tileOf(play, "b"), play.hero("quinn").actionsLeft()))
                .containsExactly(2, 1, 1);
    }

    @Test
    void theWandOfPolymorphSwapsAMonsterForNoExperience() {
        Play play = hall("#Q...m.#", "#......#")
                .figure('m', "cave-bear")
                .give("quinn", "wand-of-polymorph")
                .stack("snake")
                .start()
                .play("use wand-of-polymorph");
        assertThat(play.figures()).containsExactly("snake");
        assertThat(play.square("snake")).isEqualTo(new Square(5, 1));
        assertThat(play.view().experience()).isZero();
    }

    @Test
    void aDownedHeroCannotUseAnItem() {
        Play play = hall("#Qm#", "#V.#")
                .figure('m', "orc-smasher")
                .give("vistra", "lucky-charm")
                .hp("vistra", 0)
                .dice(19)
                .start()
                .play("end");
        assertThat(play.question()).isEqualTo(Question.ACTION);
        assertThat(play.hp("quinn")).isEqualTo(7);
    }
}
