package io.dungeonsim.dungeoncards;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.dungeoncards.DungeonCardsRules.ShieldMode;
import io.dungeonsim.game.Preview;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PreviewTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            slime 1      | slay the slime
            goblin 4     | hit the goblin for 1, take 3 damage
            dragon 12    | hit the dragon for 1, take 11 damage and die
            ghost 2      | pass through the ghost, take 2 damage
            axe 4        | equip the axe (+4)
            potion 3     | heal 0
            gold 9       | collect 9 gold
            spike-trap 2 | spring the spike-trap, take 2 damage
            pit 10       | cross the pit
            pit 11       | fall into the pit and die
            curse 1      | lose 1 attack for 3 turns
            """)
    void aPreviewSaysWhatTheCardWillDo(String card, String summary) {
        DiagramMatch diagram = DiagramMatch.of(". | " + card + " | . \n . | HERO | . \n . | . | .");

        assertThat(diagram.preview("up").summary()).isEqualTo(summary);
    }

    @Test
    void goldWarnsOfMimicsWhereTheyAreInPlay() {
        DiagramMatch diagram = DiagramMatch.allGold(DungeonCardsRules.defaults().withWeight("mimic", 5));

        assertThat(diagram.preview("up"))
                .isEqualTo(new Preview(
                        "collect 1 gold, unless it is a mimic (20%)", Map.of("gold", 1, "mimic-chance", 20)));
    }

    @Test
    void everyPreviewComesTrueUnlessTheCardHidSomething() {
        var game = DungeonCards.game(DungeonCardsRules.expanded().withHp(25).withShieldMode(ShieldMode.ARMOR));
        Rng random = new Rng(1);
        Set<Class<?>> told = new HashSet<>();
        for (int seed = 0; seed < 150; seed++) {
            var match = game.start(seed);
            while (!match.isOver()) {
                DungeonCardsView before = match.view();
                DungeonCardsMove move = random.pick(match.legalMoves());
                Preview preview = match.preview(move);
                List<DungeonCardsEvent> events = match.play(move);
                DungeonCardsView after = match.view();
                events.forEach(event -> told.add(event.getClass()));
                assertThat(events).map(game::describe).allMatch(text -> text.matches("[A-Z].*[.!]"));
                if (events.stream().noneMatch(PreviewTest::isSurprise)) {
                    assertThat(List.of("hp", "armor", "attack", "gold", "floor", "fatal"))
                            .map(preview::effect)
                            .containsExactly(
                                    after.hp() - before.hp(),
                                    after.armor() - before.armor(),
                                    after.attack() - before.attack(),
                                    after.gold() - before.gold(),
                                    after.floor() - before.floor(),
                                    after.killedBy().isPresent() ? 1 : 0);
                }
            }
        }

        // The other events need written effects, or a win.
        assertThat(told).hasSizeGreaterThanOrEqualTo(22);
    }

    private static boolean isSurprise(DungeonCardsEvent event) {
        return event instanceof DungeonCardsEvent.MimicRevealed || event instanceof DungeonCardsEvent.ChestOpened;
    }
}
