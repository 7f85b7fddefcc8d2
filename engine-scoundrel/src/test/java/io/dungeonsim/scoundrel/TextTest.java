package io.dungeonsim.scoundrel;

import static io.dungeonsim.scoundrel.StackedDeck.DEFAULTS;
import static io.dungeonsim.scoundrel.StackedDeck.OFFICIAL;
import static io.dungeonsim.scoundrel.StackedDeck.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.IllegalMoveException;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.input.BadInputException;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the text that the game parses and prints: cards, moves, previews, events and the board. */
class TextTest {
    @ParameterizedTest
    @ValueSource(strings = {"10S", "10s", " 10S ", "10\u2660", "10\u2664", "10\u2660\uFE0F"})
    void aCardIsReadInAnyCaseAndWithSymbols(String text) {
        assertThat(Card.parse(text)).isEqualTo(new Card(10, Suit.SPADES));
    }

    @Test
    void everyCardReadsBackFromItsTextAndItsSymbol() {
        for (Suit suit : Suit.values()) {
            for (int value = 1; value <= 99; value++) {
                Card card = new Card(value, suit);
                assertThat(Card.parseAll(card + ",\t" + card.rank() + suit.symbol()))
                        .containsExactly(card, card);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1X", "0S", "100S", "S", "10", "", "S10", "02S"})
    void whatIsNotACardIsRefusedByName(String text) {
        assertThatThrownBy(() -> Card.parse(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("'" + text + "'");
    }

    @Test
    void aDeckWithoutCommasIsToldToUseThem() {
        assertThatThrownBy(() -> DEFAULTS.with("deck.cards", "2S 3S")).hasMessageContainingAll("deck.cards", "commas");
    }

    @Provide
    Arbitrary<String> typing() {
        Arbitrary<String> piece = Arbitraries.oneOf(
                Arbitraries.of("flee", "equip ", "drink ", "fight ", "barehand ", "7D", "10", "s", "\u2665", " ", ","),
                Arbitraries.strings().ofMaxLength(3));
        Arbitrary<String> nearlyValid = Combinators.combine(
                        Arbitraries.of("", "equip ", "DRINK ", "barehand "),
                        Arbitraries.of("7D", "10s", "10\u2665", "1C"))
                .as(String::concat);
        return Arbitraries.oneOf(nearlyValid, piece.list().ofMaxSize(4).map(pieces -> String.join("", pieces)));
    }

    @Property
    @StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
    void anyTextIsACardOrAClearError(@ForAll("typing") String text) {
        try {
            Card card = Card.parse(text);
            assertThat(Card.parse(card.toString())).isEqualTo(card);
            expectBothResults(true);
        } catch (BadInputException refusal) {
            assertThat(refusal).hasMessageContaining("is not a card");
            expectBothResults(false);
        }
    }

    @Property
    @StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
    void anyTextIsALegalMoveOrAClearErrorThatChangesNothing(@ForAll("typing") String text) {
        var match = play(DEFAULTS, "7D 10S 10H 2C 3C");
        String before = match.checksum();
        try {
            match.playText(text);
            assertThat(match.decisions()).isOne();
            expectBothResults(true);
        } catch (IllegalMoveException refusal) {
            assertThat(refusal).hasMessageContaining("is not a legal move");
            assertThat(match.checksum()).isEqualTo(before);
            expectBothResults(false);
        }
    }

    /** Fails the property unless some texts were accepted and some refused. */
    private static void expectBothResults(boolean accepted) {
        Statistics.collect(accepted);
        Statistics.coverage(results -> {
            results.check(true).count(count -> count > 0);
            results.check(false).count(count -> count > 0);
        });
    }

    @Test
    void aMoveIsReadInAnyCaseAndWithSymbols() {
        assertThat(play(DEFAULTS, "7D 2C").parse("  EQUIP   7\u2666"))
                .isEqualTo(new ScoundrelMove.Equip(Card.parse("7D")));
    }

    @ParameterizedTest
    @CsvSource({
        "fight 9S, you have no weapon",
        "drink 2H, 2H is not in the room",
        "drink 7D, 7D is a weapon",
        "equip 7D; barehand 9S, the weapon must be used",
        "equip 7D; fight 5C; fight 9S, your weapon fights up to 4",
        "equip 7D; flee, once a card of the room is played",
        "flee; flee, two rooms in a row"
    })
    void anIllegalMoveIsToldTheRule(String moves, String reason) {
        assertThatThrownBy(() -> play(DEFAULTS, "7D 9S 5C 4H 2C", moves.split(";")))
                .isInstanceOf(IllegalMoveException.class)
                .hasMessageContaining(reason);
    }

    @Provide
    Arbitrary<ScoundrelRules> rules() {
        return RandomRules.withUpTo(30, 60);
    }

    @Property(tries = 150)
    void aPreviewIsWhatThenHappens(@ForAll("rules") ScoundrelRules rules, @ForAll long seed) {
        var match = Scoundrel.game(rules).start(seed);
        Rng random = new Rng(seed);
        while (!match.isOver()) {
            ScoundrelMove move = random.pick(match.legalMoves());
            var preview = match.preview(move);
            ScoundrelView before = match.view();
            match.play(move);
            ScoundrelView after = match.view();
            assertThat(after.hp()).isEqualTo(before.hp() + preview.effect("hp"));
            assertThat(after.weaponLimit()).isEqualTo(before.weaponLimit() + preview.effect("limit"));
            assertThat(after.weapon().map(Card::value).orElse(0))
                    .isEqualTo(before.weapon().map(Card::value).orElse(0) + preview.effect("weapon"));
            assertThat(preview.effect("fatal") == 1).isEqualTo(match.outcome() == Outcome.LOST);
        }
    }

    @Test
    void aPreviewSaysWhatAFightDoesToTheWeapon() {
        var match = play(DEFAULTS, "7D 10S 2C 3C", "equip 7D");
        assertThat(match.preview(match.parse("fight 10S")).summary())
                .isEqualTo("take 3 damage; weapon then fights up to 9");
    }

    @Test
    void theBoardAndEventsReadAsPlainText() {
        var match = play(OFFICIAL, "AC AS KC KS 7D 10S 4H 2H 3C", "flee", "equip 7D");
        assertThat(match.playText("fight 10S").stream().map(match.game()::describe))
                .containsExactly("You fight 10S with 7D and take 3 damage (HP 17).");
        assertThat(match.game().board(match.view())).isEqualTo("""
                HP 17/20   Weapon 7D fights up to 10   Deck 5
                Room 2: [4H potion 4] [2H potion 2]   play 1
                Under the deck: AC AS KC KS""");
    }
}
