package io.dungeonsim.json;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.junit.jupiter.api.Test;

class JsonFormTest {
    enum Mood {
        VERY_CROSS
    }

    sealed interface Event {}

    record CardDrawn(String type, Optional<Mood> mood) implements Event {}

    record Passed() implements Event {}

    record View(int[] dice, Set<String> seen, Map<Mood, Event> last, OptionalInt limit, double odds) {}

    @Test
    void aViewIsAnObjectOfItsComponentsInOrder() {
        View view = new View(
                new int[] {1, 6},
                Set.of("b", "c", "a"),
                Map.of(Mood.VERY_CROSS, new Passed()),
                OptionalInt.empty(),
                Double.NaN);

        assertThat(JsonForm.text(view)).isEqualTo("""
                {"dice":[1,6],"seen":["a","b","c"],"last":{"very-cross":{"type":"passed"}},"limit":null,"odds":null}""");
    }

    @Test
    void anEventAlwaysHasAType() {
        assertThat(JsonForm.text(JsonForm.event(new CardDrawn("trap", Optional.of(Mood.VERY_CROSS)))))
                .isEqualTo("{\"type\":\"card-drawn\",\"ofType\":\"trap\",\"mood\":\"very-cross\"}");
        assertThat(JsonForm.event(Mood.VERY_CROSS)).containsExactly(Map.entry("type", "very-cross"));
        assertThat(JsonForm.event("A trap!")).containsEntry("text", "A trap!").containsKey("type");
    }

    @Test
    void textIsEscaped() {
        assertThat(JsonForm.text(List.of("a\"b\\\n\u0001"))).isEqualTo("[\"a\\\"b\\\\\\n\\u0001\"]");
    }
}
