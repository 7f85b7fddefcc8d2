package io.dungeonsim.dungeoncards;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.game.IllegalMoveException;
import io.dungeonsim.input.BadInputException;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class FuzzTest {
    private static final Scene TELEPORTING = Scene.of("""
                . | teleport | .
                . | HERO     | .
                . | .        | .
                """);

    static {
        TELEPORTING.play("up");
    }

    @Property(tries = 500)
    void aTypedMoveIsLegalOrClearlyRefused(@ForAll("texts") String text) {
        try {
            assertThat(TELEPORTING.match().parse(text)).isIn(TELEPORTING.match().legalMoves());
        } catch (IllegalMoveException refusal) {
            assertThat(refusal.getMessage()).contains("is not a legal move").hasLineCount(1);
        }
    }

    @Property(tries = 500)
    void aScriptedCardIsDealtOrClearlyRefused(@ForAll("texts") String text) {
        try {
            var game = DungeonCards.game(DungeonCardsRules.defaults().withScriptedSpawns(List.of("gold", text)));
            assertThat(game.start(1).play(Direction.UP)).isNotEmpty();
        } catch (BadInputException refusal) {
            assertThat(refusal.getMessage()).contains("script.spawns").hasLineCount(1);
        }
    }

    @Provide
    Arbitrary<String> texts() {
        Arbitrary<String> words = Arbitraries.of(
                "swap",
                "up",
                "top",
                "LEFT",
                "bottom_right",
                "center",
                "mimic",
                "chest",
                "gold",
                "axe",
                "exit",
                "as",
                "holding",
                "0",
                "3",
                "-1",
                "9999",
                "10000",
                "\t",
                "");
        return Arbitraries.oneOf(
                words.list().ofMaxSize(5).map(list -> String.join(" ", list)),
                Arbitraries.strings().ofMaxLength(20));
    }
}
