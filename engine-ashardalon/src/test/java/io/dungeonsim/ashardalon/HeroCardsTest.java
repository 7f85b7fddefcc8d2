package io.dungeonsim.ashardalon;

import static io.dungeonsim.ashardalon.CardScenarios.assertBonuses;
import static io.dungeonsim.ashardalon.CardScenarios.conditions;
import static io.dungeonsim.ashardalon.CardScenarios.hall;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The five heroes, and the printed numbers of each power that attacks. */
class HeroCardsTest {
    @ParameterizedTest
    @CsvSource({"quinn,Q,16,8,5,4", "vistra,V,17,8,5,4", "keyleth,K,17,8,6,4", "tarak,T,14,8,6,4", "heskan,H,14,6,6,3"})
    void levelTwoAddsOneArmorTwoHitPointsAndOneToASurge(String id, char mark, int ac, int hp, int speed, int surge) {
        var novice = hall("#" + mark + ".#", "#..#").start().hero(id);
        var veteran = hall("#" + mark + ".#", "#..#").veteran(id).start().hero(id);
        assertThat(List.of(novice.armorClass(), novice.maxHp(), novice.speed(), novice.surgeValue()))
                .containsExactly(ac, hp, speed, surge);
        assertThat(List.of(veteran.armorClass(), veteran.maxHp(), veteran.speed(), veteran.surgeValue()))
                .containsExactly(ac + 1, hp + 2, speed, surge + 1);
    }

    @ParameterizedTest
    @CsvSource({
        "quinn,Q,clerics-shield,6,1,0,false",
        "quinn,Q,righteous-advance,6,1,0,false",
        "quinn,Q,sacred-flame,6,1,0,false",
        "quinn,Q,wrathful-thunder,6,3,1,true",
        "vistra,V,charge,8,1,0,false",
        "vistra,V,sure-strike,11,1,0,false",
        "vistra,V,into-the-fray,7,3,1,true",
        "vistra,V,taunting-advance,8,3,1,true",
        "keyleth,K,divine-challenge,8,1,0,false",
        "keyleth,K,holy-strike,8,2,0,false",
        "keyleth,K,valiant-strike,9,1,0,false",
        "keyleth,K,arcing-smite,9,3,1,true",
        "keyleth,K,benign-transposition,8,3,1,true",
        "keyleth,K,righteous-smite,9,3,1,true",
        "tarak,T,distracting-jab,7,1,0,false",
        "tarak,T,lucky-strike,7,1,0,false",
        "tarak,T,positioning-shot,7,1,0,false",
        "tarak,T,acrobatic-onslaught,7,2,1,true",
        "tarak,T,kings-castle,7,3,1,true",
        "heskan,H,hurled-breath,5,1,0,true",
        "heskan,H,arc-lightning,7,1,0,false",
        "heskan,H,ray-of-frost,7,1,0,false",
        "heskan,H,shock-sphere,9,2,1,true",
        "heskan,H,spectral-ram,9,3,1,true"
    })
    void aPowerHitsAndMissesAsPrinted(
            String hero, char mark, String power, int bonus, int hit, int miss, boolean flips) {
        for (int die : new int[] {19, 1}) {
            Play play = hall("#" + mark + "a#", "#..#")
                    .give(hero, power)
                    .dice(die)
                    .start()
                    .play("use " + power)
                    .settle();
            assertBonuses(play, bonus);
            assertThat(play.hp("a")).isEqualTo(9 - (die == 19 ? hit : miss));
            assertThat(play.cards(hero)).contains(flips ? "(" + power + ")" : power);
            assertThat(play.hero(hero).actionsLeft()).isEqualTo(power.equals("hurled-breath") ? 2 : 1);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "quinn,Q,sacred-flame,1",
        "tarak,T,lucky-strike,1",
        "tarak,T,positioning-shot,2",
        "tarak,T,kings-castle,2",
        "heskan,H,arc-lightning,1",
        "heskan,H,ray-of-frost,2",
        "heskan,H,shock-sphere,2",
        "heskan,H,hurled-breath,2",
        "heskan,H,spectral-ram,2",
        "heskan,H,ring-of-shooting-stars,2",
        "heskan,H,throwing-shield,2",
        "heskan,H,crossbow-of-speed,1",
        "heskan,H,wand-of-polymorph,2",
        "heskan,H,wand-of-fear,1",
        "tarak,T,distant-diversion,3"
    })
    void aRangeIsACountOfTiles(String hero, char mark, String card, int tiles) {
        for (int distance : new int[] {tiles, tiles + 1}) {
            String upper = "#" + mark + ".".repeat(4 * distance) + "a#";
            Play play = hall(upper, "#" + ".".repeat(upper.length() - 2) + "#")
                    .give(hero, card)
                    .start();
            assertThat(play.legal().contains("use " + card))
                    .as("at %d tiles", distance)
                    .isEqualTo(distance == tiles);
        }
    }

    @Test
    void savingGraceEndsAConditionOfAHeroWhoHealsOnQuinnsTile() {
        Play near = hall("#VQ....#", "#......#")
                .party("vistra", "quinn")
                .give("vistra", "potion-of-healing")
                .hp("vistra", 3)
                .condition("vistra", Condition.DAZED)
                .start()
                .play("use potion-of-healing");
        Play far = hall("#V....Q#", "#......#")
                .party("vistra", "quinn")
                .give("vistra", "potion-of-healing")
                .hp("vistra", 3)
                .condition("vistra", Condition.DAZED)
                .start()
                .play("use potion-of-healing");
        assertThat(conditions(near, "vistra")).isEmpty();
        assertThat(near.hero("vistra").actionsLeft()).isEqualTo(2);
        assertThat(conditions(far, "vistra")).containsExactly(Condition.DAZED);
    }

    @ParameterizedTest
    @CsvSource({"vistra,V,5,true", "vistra,V,4,false", "quinn,Q,10,true", "quinn,Q,9,false"})
    void poisonEndsOnTenOrOnFiveWithACastIronStomach(String hero, char mark, int die, boolean cured) {
        Play play = hall("#" + mark + ".#", "#..#")
                .condition(hero, Condition.POISONED)
                .dice(die)
                .start()
                .endTurn();
        assertThat(conditions(play, hero).isEmpty()).isEqualTo(cured);
        assertThat(play.hp(hero)).isEqualTo(cured ? 7 : 6);
    }

    @Test
    void healingHandsAddsOneToASurgeOnKeylethsTileHerOwnToo() {
        assertThat(hall("#QK....#", "#......#").hp("quinn", 0).start().hp("quinn"))
                .isEqualTo(5);
        assertThat(hall("#Q....K#", "#......#").hp("quinn", 0).start().hp("quinn"))
                .isEqualTo(4);
        assertThat(hall("#K.#", "#..#").hp("keyleth", 0).start().hp("keyleth")).isEqualTo(5);
    }

    @Test
    void brutalRecoveryRestoresFuriousAssaultOnANaturalTwentyOnTaraksTile() {
        Play near = hall("#Va....#", "#T.....#")
                .give("vistra", "sure-strike")
                .giveFlipped("tarak", "furious-assault")
                .dice(20)
                .start()
                .play("use sure-strike");
        Play far = hall("#Va....#", "#.....T#")
                .give("vistra", "sure-strike")
                .giveFlipped("tarak", "furious-assault")
                .dice(20)
                .start()
                .play("use sure-strike");
        assertThat(near.cards("tarak")).containsExactly("furious-assault");
        assertThat(far.cards("tarak")).containsExactly("(furious-assault)");
    }

    @Test
    void mageHandOpensADoorFromAnywhereOnItsTile() {
        assertThat(hall("#H.D", "#..D").start().legal()).contains("open 0,0");
        assertThat(hall("#Q.D", "#..D").start().legal()).doesNotContain("open 0,0");
    }
}
