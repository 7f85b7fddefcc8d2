package io.dungeonsim.app.exec;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.app.catalog.Catalog;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.Preview;
import io.dungeonsim.json.JsonForm;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FastJsonFormTest {
    private static final Path RULES = Path.of(Files.exists(Path.of("examples")) ? "." : "..", "examples/rules");

    private final FastJsonForm json = new FastJsonForm();

    private sealed interface Shape {}

    private record Empty() implements Shape {}

    private record Typed(String type, Optional<Shape> inner) implements Shape {}

    private record Clashing(int type, int ofType) implements Shape {}

    private record Untyped(String type, Object other) {}

    @ParameterizedTest
    @CsvSource({"scoundrel,", "scoundrel, scoundrel-town.yaml", "dungeoncards, dungeoncards-shop.yaml", "ashardalon,"})
    void aGamesViewsEventsAndPreviewsAreWrittenAsEverywhereElse(String id, String file) {
        try (Catalog catalog = Catalog.open(List.of())) {
            GameType<?, ?, ?> type = catalog.game(id);
            var rules = type.schema().defaults();
            playAndCompare(type.compile(file == null ? rules : rules.withFile(RULES.resolve(file))));
        }
    }

    @Test
    void soAreAPlugInsUnusualValues() {
        List<Object> values = List.of(
                new Empty(),
                new Typed("a \"b\"", Optional.of(new Empty())),
                new Typed("c", Optional.empty()),
                new Clashing(1, 2),
                new Untyped("d", List.of(Double.NaN, 1L, 'x', OptionalInt.empty(), new int[] {1})),
                new Untyped("e", Map.of(Thread.State.NEW, Set.of(3, 1, 2))),
                Thread.State.TIMED_WAITING,
                "text");

        values.forEach(this::compare);
        compare(new Untyped("all", values));
    }

    private <M, V, E> void playAndCompare(Game<M, V, E> game) {
        Match<M, V, E> match = game.start(1);
        Rng random = new Rng(1);
        match.openingEvents().forEach(this::compare);
        while (!match.isOver() && match.decisions() < 20) {
            M move = random.pick(match.legalMoves());
            Preview preview = game.preview(match.view(), move);
            compare(List.of(preview, preview));
            compare(match.view());
            match.play(move).forEach(this::compare);
        }
    }

    private void compare(Object value) {
        StringBuilder text = new StringBuilder("before ");
        json.writeView(value, text);
        json.writeEvent(value, text);

        assertThat(text).hasToString("before " + JsonForm.text(value) + JsonForm.text(JsonForm.event(value)));
    }
}
