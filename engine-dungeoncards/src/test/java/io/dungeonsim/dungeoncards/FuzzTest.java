package io.dungeonsim.dungeoncards;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.game.IllegalMoveException;
import io.dungeonsim.input.BadInputException;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

class FuzzTest {
    private static final DiagramMatch TELEPORTING = DiagramMatch.of("""
                . | teleport | .
                . | HERO     | .
                . | .        | .
                """);

    static {
        TELEPORTING.play("up");
    }

    @Property(tries = 500)
    @StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
    void aTypedMoveIsLegalOrClearlyRefused(@ForAll("texts") String text) {
        try {
            assertThat(TELEPORTING.match().parse(text)).isIn(TELEPORTING.match().legalMoves());
            expectBothResults(true);
        } catch (IllegalMoveException refusal) {
            assertThat(refusal.getMessage()).contains("is not a legal move").hasLineCount(1);
            expectBothResults(false);
        }
    }

    @Property(tries = 500)
    @StatisticsReport(StatisticsReport.StatisticsReportMode.OFF)
    void aScriptedCardIsDealtOrClearlyRefused(@ForAll("texts") String text) {
        try {
            var game = DungeonCards.game(DungeonCardsRules.defaults().withScriptedSpawns(List.of("gold", text)));
            assertThat(game.start(1).play(Direction.UP)).isNotEmpty();
            expectBothResults(true);
        } catch (BadInputException refusal) {
            assertThat(refusal.getMessage()).contains("script.spawns").hasLineCount(1);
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
        Arbitrary<String> nearlyValid = Combinators.combine(
                        Arbitraries.of("swap ", "SWAP bottom ", "mimic ", "chest holding "),
                        Arbitraries.of("left", "center", "3", "axe"))
                .as(String::concat);
        return Arbitraries.oneOf(
                nearlyValid,
                words.list().ofMaxSize(5).map(list -> String.join(" ", list)),
                Arbitraries.strings().ofMaxLength(20));
    }
}
