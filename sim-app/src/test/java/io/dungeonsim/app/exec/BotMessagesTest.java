package io.dungeonsim.app.exec;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.app.catalog.Catalog;
import io.dungeonsim.game.GameType;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BotMessagesTest {
    private static String hello(GameType<?, ?, ?> type, String settings) {
        return BotMessages.hello(type.compile(type.schema().defaults().withSettings(List.of(settings.split(" ")))));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "scoundrel | deck.shuffle=false deck.cards=2C,9S,5H,7D,3C,KS | deck.shuffle=false deck.cards=KS,3C,7D,5H deck.add=9S,2C",
                "scoundrel | deck.shuffle=false deck.cards=2C,joker,5H,17C,3C | deck.shuffle=false deck.cards=3C,17C,5H,joker,2C",
                "dungeoncards | script.spawns=goblin,gold | script.spawns=gold,goblin",
                "ashardalon | script.dice=20,1 script.cards=cave-bear | script.dice=1,20"
            })
    void theGreetingDoesNotTellTheOrderOfAStackedDeckOrAScript(String id, String one, String other) {
        try (Catalog catalog = Catalog.open(List.of())) {
            assertThat(hello(catalog.game(id), one)).isEqualTo(hello(catalog.game(id), other));
        }
    }
}
