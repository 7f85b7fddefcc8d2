package io.dungeonsim.app.soak;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import io.dungeonsim.app.catalog.Catalog;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs a few seeds of each of {@link Soak}'s targets. */
class SoakTest {
    private static final Catalog CATALOG = Catalog.open(List.of());

    @AfterAll
    static void closeCatalog() {
        CATALOG.close();
    }

    private static Counts run(String name, int seeds) {
        Target target = Targets.named(name, CATALOG, 0.01);
        Counts counts = new Counts();
        long first = Long.getLong("test.seed", 42) * 1000;
        for (long seed = first; seed < first + seeds; seed++) {
            String place = name + " " + seed;
            Fault.find(target, target.input(seed), seed, counts).ifPresent(fault -> fail(place, fault.thrown()));
        }
        return counts;
    }

    @ParameterizedTest
    @CsvSource({"scoundrel, 10", "dungeoncards, 10", "ashardalon, 4"})
    void noGameCrashesUnderRandomRules(String game, int seeds) {
        assertThat(run(game, seeds).of("games by random")).isPositive();
    }

    @ParameterizedTest
    @CsvSource({
        "scoundrel-effects, 60",
        "dungeoncards-effects, 60",
        "ashardalon-effects, 30",
        "conditions, 150",
        "bot-files, 15",
        "playtest-files, 40",
        "bot-replies, 150",
        "requests, 60"
    })
    void damagedInputIsAcceptedOrClearlyRefused(String reader, int seeds) {
        Counts counts = run(reader, seeds);
        assertThat(counts.of("accepted")).isPositive();
        assertThat(counts.of("refused")).isPositive();
    }

    @Test
    void aFailingTextShrinksToThePartsThatItNeeds() {
        String text = "a: 1\nb: [one, two, three, four]\nc: 2\n";
        assertThat(TextShrinker.shrink(text, smaller -> smaller.matches("(?s).*\\[.*three.*].*")))
                .isEqualTo("[three,]");
    }
}
