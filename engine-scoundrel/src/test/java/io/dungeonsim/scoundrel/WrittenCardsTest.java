package io.dungeonsim.scoundrel;

import static io.dungeonsim.scoundrel.StackedDeck.cards;
import static io.dungeonsim.scoundrel.StackedDeck.legal;
import static io.dungeonsim.scoundrel.Written.example;
import static io.dungeonsim.scoundrel.Written.log;
import static io.dungeonsim.scoundrel.Written.play;
import static io.dungeonsim.scoundrel.Written.rules;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.dungeonsim.game.Outcome;
import io.dungeonsim.game.Part;
import io.dungeonsim.game.Preview;
import io.dungeonsim.input.BadInputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The cards of {@code examples/rules}, and other ideas that the effect language must be able to say. */
class WrittenCardsTest {
    private static final ScoundrelRules TOWN = example("town");
    private static final ScoundrelRules MONSTERS = example("monsters");

    @Test
    void aBlacksmithAMerchantAndASecondLifePlayAsWorkedOutByHand() {
        var match = Scoundrel.game(example("house")).start(1);
        List<Integer> hp = new ArrayList<>();
        for (String move : List.of(
                "equip 5D",
                "fight 3C",
                "use JD",
                "fight 9S",
                "use joker",
                "accept",
                "barehand AS",
                "barehand 17C",
                "drink 2H")) {
            match.playText(move);
            hp.add(match.view().hp());
        }
        assertThat(hp).containsExactly(20, 20, 20, 16, 16, 20, 6, 5, 7);
        assertThat(match.outcome()).isEqualTo(Outcome.WON);
        assertThat(match.view().counters()).containsEntry("lives", 0);
    }

    @Test
    void aMerchantAsksNothingOfAnUnarmedPlayerAndCanBeRefused() {
        assertThat(play(TOWN, "joker 5D 2C 3C", "use joker").view().question()).isEmpty();
        var match = play(TOWN, "joker 5D 2C 3C", "equip 5D; use joker");
        assertThat(legal(match)).containsExactly("accept", "skip");
        assertThatThrownBy(() -> match.playText("fight 2C")).hasMessageContaining("Merchant is waiting for an answer");
        assertThat(log(match, "skip")).containsExactly("You decline the offer of Merchant (joker).");
        assertThat(match.view().weapon()).contains(Card.parse("5D"));
    }

    @Test
    void aSecondLifeSavesOnlyOnce() {
        var match = play(MONSTERS, "AS AC KS 2H", "barehand AS; barehand AC; barehand KS");
        assertThat(match.cause()).contains("no-weapon");
        assertThat(match.view().defeated()).isEqualTo(cards("AS AC"));
    }

    @Test
    void potionsHealUpToAMaximumAboveTheStartingHp() {
        var match = play(rules("player: {hp: 10, max-hp: 15}"), "9H 2C", "");
        assertThat(match.view().hp()).isEqualTo(10);
        match.playText("drink 9H");
        assertThat(match.view().hp()).isEqualTo(15);
    }

    @Test
    void valuesRunFrom1To99() {
        var match = play(ScoundrelRules.official(), "90D 99S 1C 1H", "equip 90D; fight 99S; fight 1C; drink 1H");
        assertThat(match.view().hp()).isEqualTo(12);
        assertThat(match.outcome()).isEqualTo(Outcome.WON);
    }

    @Test
    void acesAreLowByTheirValueOrByChangingTheDeck() {
        assertThat(play(rules("cards: {AS: {value: 1}}"), "AS 2C", "barehand AS")
                        .view()
                        .hp())
                .isEqualTo(19);
        assertThat(example("run").deck())
                .hasSize(44)
                .containsAll(cards("1C 1S"))
                .doesNotContainAnyElementsOf(cards("AC AS"));
    }

    @Test
    void aShieldLosesAPointWithEachUseAndThenBreaks() {
        var match = play(TOWN, "QD 4C 4S 5C 2C 3C", "use QD");
        assertThat(legal(match)).doesNotContain("use QD");
        List<Integer> hp = new ArrayList<>();
        for (String monster : List.of("4C", "4S", "5C", "2C")) {
            match.playText("barehand " + monster);
            hp.add(match.view().hp());
        }
        assertThat(hp).containsExactly(13, 11, 7, 5);
        assertThat(match.view().pack()).isEmpty();
    }

    @Test
    void aPotionKeptForLaterIsDrunkWithoutTouchingTheRoom() {
        var match = play(TOWN, "JH 4C 3C 2C 5C 6C 7C 8C", "use JH; option keep; barehand 4C; barehand 3C; use JH");
        assertThat(match.view().hp()).isEqualTo(12);
        assertThat(match.view().pack()).isEmpty();
        assertThat(match.view().cardsToPlay()).isEqualTo(3);
        assertThat(match.view().canFlee()).isTrue();
    }

    @Test
    void aHouseRuleKeepsEveryWastedPotion() {
        var saving = rules("house-rules: {save: {triggers: [{on: potion-wasted, do: {keep: self}}]}}");
        var match = play(saving, "2H 6H 9C 2C 3C", "drink 2H; drink 6H; barehand 9C; drink 6H");
        assertThat(match.view().hp()).isEqualTo(17);
    }

    @Test
    void aSpiderPoisonsOnlyIfItHurts() {
        assertThat(play(MONSTERS, "8S 9D 2D 2C 3C", "equip 9D; fight 8S; equip 2D")
                        .view()
                        .hp())
                .isEqualTo(20);
        var match = play(MONSTERS, "8S 9D 2D 2C 3C", "barehand 8S; equip 9D; equip 2D");
        assertThat(match.view().hp()).isEqualTo(11);
        assertThat(match.view().counters()).containsEntry("poison", 2);
    }

    @Test
    void aThiefStealsOnlyTheWeaponThatItIsFoughtWith() {
        assertThat(play(MONSTERS, "JS 9D 2C", "equip 9D; fight JS").view().weapon())
                .isEmpty();
        assertThat(play(MONSTERS, "JS 9D 2C", "equip 9D; barehand JS").view().weapon())
                .isPresent();
    }

    @Test
    void aSlimeSplitsAndItsHalvesMustBePlayedToo() {
        var match = play(MONSTERS, "10C 2H 3H 4H 5H", "barehand 10C");
        assertThat(match.view().room()).isEqualTo(cards("2H 3H 4H 3C 3C"));
        assertThat(match.view().cardsToPlay()).isEqualTo(4);
    }

    @Test
    void aWardenStopsAFlee() {
        assertThat(legal(play(MONSTERS, "QC 2H 3H 4H 5H", ""))).doesNotContain("flee");
    }

    @Test
    void aBowSlaysTheChosenMonsterAndSetsOffItsTriggers() {
        var both = Written.with(TOWN, "cards: {5C: {triggers: [{on: monster-slain, do: {heal: amount}}]}}");
        var match = play(both, "KD 9S 5C 9S", "use KD");
        assertThat(legal(match)).containsExactly("option 9S", "option 5C", "option 9S-2");
        assertThat(log(match, "option 5C")).endsWith("Bow (KD) slays 5C.");
        assertThat(match.view().hp()).isEqualTo(19);
        match.undo();
        match.playText("option 9S-2");
        assertThat(match.view().roomFaces()).extracting(CardFace::value).containsExactly(9, 5, 3);
    }

    @Test
    void theGameIsWonWithOneCardLeftOver() {
        var match = play(example("run").withDungeons(1), "2C 3C 99S", "barehand 2C; barehand 3C; accept");
        assertThat(match.outcome()).isEqualTo(Outcome.WON);
        assertThat(match.view().room()).isEqualTo(cards("99S"));
    }

    @Test
    void aRunCarriesHpOverIntoAHarderDeck() {
        var match = play(example("run"), "4C", "barehand 4C; option train; barehand 4C");
        assertThat(match.view().dungeon()).isEqualTo(3);
        assertThat(List.of(match.view().hp(), match.view().maxHp())).containsExactly(11, 25);
        match.playText("option rest");
        match.playText("barehand 4C");
        assertThat(match.view().hp()).isEqualTo(15);
        assertThat(match.outcome()).isEqualTo(Outcome.WON);
    }

    @Test
    void aHeldWeaponHearsOnlyTheFightsThatItIsUsedIn() {
        var vampiric = rules("cards: {5D: {triggers: [{on: monster-slain, do: {heal: 2}}]}}");
        assertThat(play(vampiric, "5D 9C 2C", "equip 5D; fight 9C").view().hp()).isEqualTo(18);
        assertThat(play(vampiric, "5D 9C 2C", "equip 5D; barehand 9C").view().hp())
                .isEqualTo(11);
    }

    @Test
    void aMonsterThatIsBribedAsTheFightBeginsDoesNotHit() {
        var bribes = rules("house-rules: {bribe: {triggers: [{on: attacked, optional: true, do: {bury: self}}]}}");
        var match = play(bribes, "AS 2C 3C", "barehand AS; accept");
        assertThat(match.view().hp()).isEqualTo(20);
        assertThat(match.view().fled()).containsExactly(cards("AS"));
    }

    @Test
    void anEffectCanLoseTheGameAndIsNamed() {
        var match =
                play(rules("house-rules: {brave: {triggers: [{on: fled, do: {lose: game}}]}}"), "2C 3C 4C 5C 6C", "");
        assertThat(log(match, "flee")).last().asString().startsWith("The rule brave ends your game.");
        assertThat(match.cause()).contains("effect");
    }

    @Test
    void aPreviewCountsEveryEffectButOwesNothingToChance() {
        var match = play(MONSTERS, "8S 2C", "");
        assertThat(match.preview(match.parse("barehand 8S")))
                .isEqualTo(new Preview("take 8 damage; poison +3", Map.of("hp", -8, "poison", 3)));
        var gamble =
                play(rules("cards: {joker: {effect: {chance: {one-in: 2, success: {damage: 5}}}}}"), "joker 2C", "");
        assertThat(gamble.preview(gamble.parse("use joker")).effects()).containsOnlyKeys("chance");
    }

    @Test
    void writtenCardsAndHouseRulesArePartsAndCanBeLookedUp() {
        var game = Scoundrel.game(Written.with(MONSTERS, "deck: {add: [20S]}"));
        assertThat(game.findCard("10C").orElseThrow().name()).isEqualTo("Slime");
        assertThat(game.findCard("20S").orElseThrow().number("value")).isEqualTo(20);
        assertThat(game.findCard("house-rules.poison").orElseThrow().text()).startsWith("When a room is dealt");
        assertThat(game.parts()).extracting(Part::id).contains("20S", "house-rules.second-life");
        for (Part part : game.parts()) {
            assertThat(Scoundrel.type().compile(part.removeFrom(game.rules())).parts())
                    .hasSize(game.parts().size() - 1);
        }
    }

    @Test
    void aCounterMayTakeTheNameOfALesserWord() {
        var counted = rules("{counters: {kept: 4, dungeon: 1}, cards: {joker: {effect: {damage: kept + dungeon}}}}");
        assertThat(play(counted, "joker 2C", "use joker").view().hp()).isEqualTo(15);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            cards: {JD: {effect: {hael: 2}}}                      | did you mean 'heal'?
            cards: {JD: {effect: {heal: wepon}}}                  | did you mean 'weapon'?
            cards: {JD: {triggers: [{on: fleed, do: {heal: 1}}]}} | did you mean 'fled'?
            cards: {jokr: {effect: {heal: 1}}}                    | did you mean 'joker'?
            cards: {merchant: {effect: {heal: 1}}}                | as in joker: {name: merchant}
            cards: {JD: {effect: {spawn: 3X}}}                    | '3X' is not a card
            cards: {JD: {name: A}, 11D: {name: B}}                | a second entry for JD
            deck: {remove: [JD]}                                  | deck.cards has no JD
            """)
    void aMistakeIsRefusedWithItsFileAndLine(String yaml, String message) {
        assertThatThrownBy(() -> Scoundrel.game(rules("\n" + yaml)))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("cards.yaml:2: ")
                .hasMessageContaining(message);
    }

    @Test
    void aTriggerOrBlockThatCanNeverHappenGetsAWarning() {
        String thirsty = "KS: {triggers: [{on: potion-drunk, do: {damage: 1}}]}";
        assertThat(Scoundrel.game(rules("cards: {" + thirsty + ", QS: {effect: {block: 2}}}"))
                        .warnings())
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("The trigger of cards.KS on potion-drunk never fires"),
                        second -> assertThat(second).startsWith("The block of cards.QS has no effect"));
        assertThat(Scoundrel.game(rules("cards: {" + thirsty + ", QS: {effect: {keep: one monster}}}"))
                        .warnings())
                .isEmpty();
    }

    @Test
    void aMadeWeaponThatIsDealtBesideItsTwinGivesOneMove() {
        var smith = rules("cards: {joker: {effect: [{set: {weapon: 5}}, {bury: held}, {draw: 1}]}}");
        assertThat(play(smith, "joker 5D 2H", "use joker").legalMoves())
                .map(String::valueOf)
                .containsExactly("equip 5D", "drink 2H");
    }

    @Test
    void aWrittenCardOutsideTheDeckAndABlankJokerGetWarnings() {
        assertThat(Scoundrel.game(rules("{cards: {JD: {effect: {heal: 1}}}, deck: {add: [joker]}}"))
                        .warnings())
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("cards.JD has no effect"),
                        second -> assertThat(second).contains("joker does nothing"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {triggers: [{on: hurt-hero, do: [{heal: 5}, {damage: 1}]}]}                | never end
            {triggers: [{on: hurt-hero, do: {repeat: 5000, shuffle-in: 3C}}]}          | grow without bound
            {triggers: [{on: hurt-hero, do: {repeat: 99, add: {max-hp: max-hp}}}]}     | grow without bound
            """)
    void runawayEffectsStopWithAnErrorThatNamesTheCard(String card, String problem) {
        var match = play(rules("cards: {2C: " + card + "}"), "2C 3H", "");
        assertThatThrownBy(() -> match.playText("barehand 2C")).hasMessageContaining("the effects of '2C' " + problem);
    }
}
