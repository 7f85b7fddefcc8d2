package io.dungeonsim.dungeoncards;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** The example in docs/dungeoncards.md. */
class ManualTest {
    @Test
    void aScriptedBoardPlaysAsTheManualSays() {
        var rules = DungeonCardsRules.expanded().withScriptedSpawns(List.of("goblin 4", "sword"));
        var match = DungeonCards.game(rules).start(1);
        match.play(Direction.UP); // the sword lies in the second cell
        var preview = match.preview(Direction.LEFT); // "slay the goblin"

        assertThat(preview.summary()).isEqualTo("slay the goblin");
    }
}
