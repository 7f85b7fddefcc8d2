package io.dungeonsim.scoundrel;

import static io.dungeonsim.scoundrel.StackedDeck.DEFAULTS;
import static io.dungeonsim.scoundrel.StackedDeck.OFFICIAL;
import static io.dungeonsim.scoundrel.StackedDeck.cards;
import static io.dungeonsim.scoundrel.StackedDeck.play;
import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.game.HealthTotals;
import io.dungeonsim.game.Part;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests what the game tells a designer: its parts, and warnings about the rules. */
class DesignerSupportTest {
    @Test
    void takingOutAPartRemovesEveryCopyOfItsCard() {
        var game = Scoundrel.game(DEFAULTS.withCards(cards("2C 7D 2C 4H")));
        assertThat(game.parts()).extracting(Part::kind).containsExactly("monster", "weapon", "potion");
        assertThat(ScoundrelRules.of(game.parts().get(0).removeFrom(game.rules()))
                        .cards())
                .isEqualTo(cards("7D 4H"));
        assertThat(Scoundrel.game(DEFAULTS.withCards(cards("2C 2C"))).parts()).isEmpty();
    }

    @Test
    void aDealtCardIsDrawnAndOnlyOneThatTakesEffectIsUsed() {
        var match = play(DEFAULTS, "2H 3H 7D 9C 4C 5C 6C 8C");
        List<ScoundrelEvent> events = new ArrayList<>(match.openingEvents());
        List.of("drink 2H", "drink 3H", "equip 7D").forEach(move -> events.addAll(match.playText(move)));
        List<String> drawn = new ArrayList<>();
        List<String> used = new ArrayList<>();
        events.forEach(event -> match.game().partsDrawn(event, drawn::add));
        events.forEach(event -> match.game().partsUsed(event, used::add));
        assertThat(drawn).containsExactly("2H", "3H", "7D", "9C", "4C", "5C", "6C");
        assertThat(used).containsExactly("2H", "7D");
    }

    @Test
    void aWeaponThatWasRaisedInTheRoomIsCreditedWithItsNewValue() {
        var rules = Written.rules("cards: {JD: {effect: {heal: {who: each weapon, amount: 3}}}}");
        var match = play(rules, "JD 4D 9C 2H 3C");
        List<String> dealt = new ArrayList<>();
        match.onEvent(match.game().newHealthListener(new HealthTotals() {
            @Override
            public void damagedEnemy(String part, int amount) {
                dealt.add(part + " " + amount);
            }

            @Override
            public void damagedPlayer(String part, int amount) {}

            @Override
            public void healedPlayer(String part, int amount) {}
        }));
        List.of("use JD", "equip 4D", "fight 9C").forEach(match::playText);
        assertThat(dealt).containsExactly("4D 7");
    }

    @Test
    void aPartIsDescribedInWords() {
        var game = Scoundrel.game(DEFAULTS);
        assertThat(game.describePart("10D")).contains("10 of diamonds, a weapon of value 10");
        assertThat(game.describePart("AS")).contains("ace of spades, a monster of value 14");
        assertThat(game.describePart("sword")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            flee.allowed=never flee.order=kept           | flee.order        | flee.allowed is never
            deck.cards=2C,3C,4D,5H flee.allowed=always   | flee.allowed      | the whole deck fits in one room
            deck.cards=2C,3D potions.per-room=2          | potions.per-room  | the deck has no potion
            deck.cards=2C,3H weapon.durability=unlimited | weapon.durability | the deck has no weapon
            deck.cards=2D,3H weapon.optional=true        | weapon.optional   | the deck has no monster
            """)
    void aChangedKeyWithNoEffectGetsAWarning(String settings, String key, String reason) {
        var game = Scoundrel.type().compile(DEFAULTS.toRules().withSettings(List.of(settings.split(" "))));
        assertThat(game.warnings()).containsExactly(key + " has no effect, because " + reason + ".");
    }

    @Test
    void aPresetsOwnKeysGetNoWarning() {
        for (ScoundrelRules preset : List.of(DEFAULTS, OFFICIAL)) {
            assertThat(Scoundrel.game(preset.with("flee.allowed", "never")).warnings())
                    .isEmpty();
            assertThat(Scoundrel.game(preset.withCards(cards("2C"))).warnings()).isEmpty();
        }
    }
}
