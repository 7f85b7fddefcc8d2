package io.dungeonsim.scoundrel;

import static io.dungeonsim.scoundrel.StackedDeck.DEFAULTS;
import static io.dungeonsim.scoundrel.StackedDeck.OFFICIAL;
import static io.dungeonsim.scoundrel.StackedDeck.cards;
import static io.dungeonsim.scoundrel.StackedDeck.legal;
import static io.dungeonsim.scoundrel.StackedDeck.play;
import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.game.Outcome;
import io.dungeonsim.scoundrel.ScoundrelRules.Durability;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CardRulesTest {
    @Test
    void theUsualDeckHasNoRedFacesOrRedAces() {
        List<Card> deck = DEFAULTS.cards();
        assertThat(deck).hasSize(44).doesNotHaveDuplicates().allMatch(card -> card.isMonster() || card.value() <= 10);
    }

    @Test
    void bareHandsTakeTheMonstersWholeValue() {
        assertThat(play(DEFAULTS, "AC 2C 3C 4C", "barehand AC").view().hp()).isEqualTo(6);
    }

    @Test
    void aWeaponTakesItsValueOffTheDamageAndNeverHeals() {
        var match = play(DEFAULTS, "7D 10S 3C 4C", "equip 7D", "fight 10S");
        assertThat(match.view().hp()).isEqualTo(17);
        match.playText("fight 3C");
        assertThat(match.view().hp()).isEqualTo(17);
        assertThat(match.view().weaponKills()).isEqualTo(cards("10S 3C"));
    }

    @ParameterizedTest
    @CsvSource({
        "WEAKER, fight 8C; barehand 9C; barehand 10C",
        "WEAKER_OR_EQUAL, fight 8C; fight 9C; barehand 10C",
        "UNLIMITED, fight 8C; fight 9C; fight 10C"
    })
    void durabilityDecidesWhatAUsedWeaponCanFight(Durability durability, String moves) {
        var match =
                play(DEFAULTS.withDurability(durability).withRoomSize(5), "7D 9S 8C 9C 10C", "equip 7D", "fight 9S");
        assertThat(String.join("; ", legal(match))).isEqualTo(moves);
    }

    @Test
    void anOptionalWeaponIsSparedByBareHands() {
        var match = play(OFFICIAL, "7D 2S AC 4H", "equip 7D");
        assertThat(legal(match)).containsExactly("fight 2S", "barehand 2S", "fight AC", "barehand AC", "drink 4H");
        match.playText("barehand 2S");
        assertThat(match.view().weaponLimit()).isEqualTo(14);
        assertThat(match.view().weaponKills()).isEmpty();
        assertThat(match.view().defeated()).isEqualTo(cards("2S"));
    }

    @Test
    void aNewWeaponIsFreshEvenIfItIsWorse() {
        var match = play(DEFAULTS, "9D 3S 2D AC", "equip 9D", "fight 3S", "equip 2D");
        assertThat(match.view().weapon()).contains(Card.parse("2D"));
        assertThat(match.view().weaponKills()).isEmpty();
        assertThat(legal(match)).containsExactly("fight AC");
    }

    @Test
    void aPotionHealsNoHigherThanTheStart() {
        assertThat(play(DEFAULTS, "3C 9H 2C 4C", "barehand 3C", "drink 9H")
                        .view()
                        .hp())
                .isEqualTo(20);
    }

    @ParameterizedTest
    @CsvSource({"0, 6", "1, 8", "2, 11", "6, 15"})
    void potionsOverTheLimitHealNothing(int limit, int hp) {
        var match = play(
                DEFAULTS.withPotionsPerRoom(limit), "AC 2H 3H 4H", "barehand AC", "drink 2H", "drink 3H", "drink 4H");
        assertThat(match.view().hp()).isEqualTo(hp);
    }

    @Test
    void aPotionAtFullHpUsesUpTheLimit() {
        var match = play(DEFAULTS, "2H 9C 5H 2C", "drink 2H", "barehand 9C");
        assertThat(match.playText("drink 5H")).containsExactly(new ScoundrelEvent.PotionWasted(Card.parse("5H")));
        assertThat(match.view().hp()).isEqualTo(11);
    }

    @Test
    void thePotionLimitResetsWithEachDeal() {
        var match = play(DEFAULTS, "9C 2H 2D 5H 2C", "barehand 9C", "drink 2H", "equip 2D", "drink 5H");
        assertThat(match.view().hp()).isEqualTo(18);
    }

    @Test
    void redFacesAreStrongWeaponsAndPotions() {
        var match = play(DEFAULTS, "AS KD AC QH", "barehand AS", "equip KD", "fight AC", "drink QH");
        assertThat(match.view().hp()).isEqualTo(17);
    }

    @ParameterizedTest
    @CsvSource({
        "barehand AC, no-weapon",
        "equip 2D; fight AC, weapon-too-weak",
        "equip 2D; fight 2C; barehand AC, weapon-worn",
        "equip 2D; barehand AC, weapon-unused"
    })
    void aLossNamesWhyTheWeaponDidNotSaveThePlayer(String moves, String cause) {
        var match = play(OFFICIAL.withHp(5), "2D 2C AC 3H", moves.split(";"));
        assertThat(match.cause()).contains(cause);
        assertThat(match.game().describeCause(cause)).isPresent();
    }

    @Test
    void aWinScoresTheHpLeft() {
        var match = play(DEFAULTS, "5C 3H", "barehand 5C", "drink 3H");
        assertThat(match.outcome()).isEqualTo(Outcome.WON);
        assertThat(match.metrics()).containsEntry("score", 18);
    }

    @Test
    void aLastPotionAtFullHpAddsItsValueEvenIfWasted() {
        assertThat(play(DEFAULTS, "2C 3H", "barehand 2C", "drink 3H").metrics()).containsEntry("score", 23);
        assertThat(play(DEFAULTS, "2H 9H", "drink 2H", "drink 9H").metrics()).containsEntry("score", 29);
    }

    @Test
    void aLossSubtractsTheMonstersInTheDeckAndOptionallyTheRoom() {
        String deck = "AC 3C 9H 9D 5S 8H 6S";
        ScoundrelRules frail = DEFAULTS.withHp(10);
        assertThat(play(frail, deck, "barehand AC").metrics())
                .containsEntry("hp", -4)
                .containsEntry("score", -15);
        assertThat(play(frail.withScoreCountsRoom(true), deck, "barehand AC").metrics())
                .containsEntry("score", -18);
    }

    @Test
    void dyingOnTheLastCardIsALoss() {
        var match = play(DEFAULTS.withHp(5), "5C", "barehand 5C");
        assertThat(match.outcome()).isEqualTo(Outcome.LOST);
        assertThat(match.view().defeated()).isEmpty();
    }
}
