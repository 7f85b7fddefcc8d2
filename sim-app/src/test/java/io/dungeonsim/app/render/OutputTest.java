package io.dungeonsim.app.render;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.app.catalog.Shell;
import io.dungeonsim.app.report.Figures;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class OutputTest {
    enum Mood {
        VERY_CROSS
    }

    sealed interface Item {}

    record Sword(int edge) implements Item {}

    record OldBoot(String type) implements Item {}

    record Bag(Optional<Item> hand, OptionalInt coins, Set<String> tags, Map<Mood, Integer> moods, List<Item> items) {}

    @Test
    void aViewBecomesJsonInAFixedOrder() {
        Bag bag = new Bag(
                Optional.empty(),
                OptionalInt.of(3),
                Set.of("c", "a", "b\""),
                Map.of(Mood.VERY_CROSS, 1),
                List.of(new Sword(2), new OldBoot("left")));

        assertThat(Json.object().put("bag", bag))
                .hasToString("{\"bag\":{\"hand\":null,\"coins\":3,\"tags\":[\"a\",\"b\\\"\",\"c\"],"
                        + "\"moods\":{\"very-cross\":1},\"items\":[{\"type\":\"sword\",\"edge\":2},"
                        + "{\"type\":\"old-boot\",\"ofType\":\"left\"}]}}");
    }

    @Test
    void anEventOfAnyClassHasAType() {
        assertThat(Json.event(Mood.VERY_CROSS).fields()).containsExactly(Map.entry("type", "very-cross"));
        assertThat(Json.event("A trap!").fields())
                .containsEntry("text", "A trap!")
                .containsKey("type");
    }

    @Test
    void jsonHoldsOnlyNumbersThatJsonAllows() {
        assertThat(Json.object().put("n", List.of(0.0, 100.0, 0.1 + 0.2, 1e-30, Double.NaN, Double.NEGATIVE_INFINITY)))
                .hasToString("{\"n\":[0.0,100.0,0.3,1E-30,null,null]}");
    }

    @Test
    void noTextBecomesAFormulaButNumbersStayNumbers() {
        assertThat(Csv.row("=A1", "+x", "-1+1", "@x", " =x", "\t=x", "a;=b", "say \"hi\"", "-3", -3, -0.5, null))
                .isEqualTo("'=A1,'+x,'-1+1,'@x,' =x,\"'\t=x\",\"a;=b\",\"say \"\"hi\"\"\",-3,-3,-0.5,\n");
    }

    @Test
    void aShareNeverPassesForNoneOrAll() {
        assertThat(List.of(0.0, 0.00002, 0.0005, 0.421, 0.99996, 1.0))
                .map(Figures::percent)
                .containsExactly("0.0%", "0.002%", "0.05%", "42.1%", "99.996%", "100.0%");
        assertThat(Figures.bar(0.000001, 10)).isNotEmpty();
        assertThat(Figures.bar(0, 10)).isEmpty();
    }

    @Test
    void countsAreGroupedInThrees() {
        assertThat(List.of(0L, 999L, 1000L, -100L, -123456L))
                .map(value -> Figures.count(value))
                .containsExactly("0", "999", "1,000", "-100", "-123,456");
    }

    @Test
    void aTableAlignsItsColumnsAndDisarmsControlCharacters() {
        assertThat(new Table("Name", ">N").row("a\u001b[2J", 5).row("b", 1234)).hasToString("""
                Name           N
                ──────────  ────
                a\\u001b[2J     5
                b           1234
                """);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aShellReadsAQuotedCommandBackWordForWord() throws Exception {
        List<String> words =
                List.of("plain", "", "a b", "it's", "$HOME", "*", "~", "hp<=2", "a;b", "\"", "\\", "#", "!");
        Process shell = new ProcessBuilder("sh", "-c", "printf '%s\\n' " + Shell.command(words)).start();

        assertThat(new String(shell.getInputStream().readAllBytes(), StandardCharsets.UTF_8).lines())
                .containsExactlyElementsOf(words);
    }
}
