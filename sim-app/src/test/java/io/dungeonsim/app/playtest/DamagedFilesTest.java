package io.dungeonsim.app.playtest;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.app.catalog.Catalog;
import io.dungeonsim.app.play.PlaytestFile;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.Match;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

/** Fuzzes the reader of playtest files, from a fixed seed. */
class DamagedFilesTest {
    private static final Catalog CATALOG = Catalog.open(List.of());
    private static final String HEAD = "{\"format\": 1, \"kind\": \"playtest\", \"games\": [\n";
    private static final List<String> SCRAPS = List.of(
            "{",
            "}",
            "[",
            "]",
            "\"",
            ",",
            ":",
            "\\",
            "\n",
            "null",
            "-1",
            "1e999",
            "99999999999999999999",
            "\u001b",
            "\ud800",
            "[".repeat(600),
            "\"undos\": ",
            "\"seats\": [7], ",
            "\"redraws\": [1], ",
            "/*",
            "");
    private static final List<String> GAMES = List.of(entry(1), entry(2), entry(3));

    private final Rng random = new Rng(Long.getLong("test.seed", 1));

    @AfterAll
    static void closeCatalog() {
        CATALOG.close();
    }

    private static String entry(long seed) {
        return "{\"undos\": 0, \"hints\": 0, \"replay\": " + threeMoves(CATALOG.game("scoundrel"), seed) + "}";
    }

    private static <M> String threeMoves(GameType<M, ?, ?> type, long seed) {
        Match<M, ?, ?> match = type.compile(type.schema().defaults()).start(seed);
        while (match.decisions() < 3 && !match.isOver()) {
            match.play(match.legalMoves().get(0));
        }
        return match.save();
    }

    private static String file(List<String> games) {
        return HEAD + String.join(",\n", games) + "\n]}\n";
    }

    private static GameCollection read(String text) {
        GameCollection collection = new GameCollection(CATALOG, 0);
        PlaytestFile.parse(text, "sent.json", collection);
        assertThat(collection.damage())
                .as(text)
                .allSatisfy(message -> assertThat(message).contains("sent.json").doesNotContain("Exception"));
        return collection;
    }

    private static List<Long> seeds(GameCollection collection) {
        List<Long> seeds = new ArrayList<>();
        collection
                .ruleSets()
                .forEach(set ->
                        set.all().forEach(played -> seeds.add(played.match().seed())));
        return seeds;
    }

    private String damaged(String text) {
        // Half of the damage goes to the start, where the keys of the format are.
        int from = random.below(random.below(2) == 0 ? Math.min(200, text.length()) : text.length());
        int to = Math.min(text.length(), from + random.below(random.below(4) == 0 ? 200 : 3));
        return text.substring(0, from) + random.pick(SCRAPS) + text.substring(to);
    }

    @Test
    void damageToOneGameLosesNoOtherAndIsNamed() {
        for (int round = 0; round < 400; round++) {
            int hurt = random.below(GAMES.size());
            List<String> games = new ArrayList<>(GAMES);
            games.set(hurt, damaged(games.get(hurt)));
            GameCollection read = read(file(games));

            assertThat(seeds(read)).as(games.get(hurt)).contains((hurt + 1L) % 3 + 1, (hurt + 2L) % 3 + 1);
            assertThat(seeds(read).size() == 3 || !read.damage().isEmpty())
                    .as(games.get(hurt))
                    .isTrue();
        }
    }

    @Test
    void aFileThatIsCutOffKeepsItsWholeGames() {
        String whole = file(GAMES);
        for (int round = 0; round < 100; round++) {
            String start = whole.substring(0, random.below(whole.length() - 1));
            GameCollection read = read(start);

            assertThat(seeds(read))
                    .hasSize((int) GAMES.stream().filter(start::contains).count());
            assertThat(read.damage()).isNotEmpty();
        }
    }

    @Test
    void noDamageAnywhereThrows() {
        for (int round = 0; round < 300; round++) {
            assertThat(seeds(read(damaged(damaged(damaged(file(GAMES))))))).hasSizeLessThanOrEqualTo(3);
        }
    }

    @Test
    void aNewerFormatIsRefusedByName() {
        GameCollection read = read(file(GAMES).replaceFirst("1", "2"));

        assertThat(seeds(read)).isEmpty();
        assertThat(read.damage()).singleElement().asString().contains("format 2", "newer release");
    }

    @Test
    void theLimitsOnAReplayHoldForEachGameAndNotForTheFile() {
        String padded = GAMES.get(0).replaceFirst("\"replay\"", "\"later\": [" + "0,".repeat(200_000) + "0], $0");
        GameCollection read = read(file(List.of(padded, padded, GAMES.get(1))));

        assertThat(read.damage()).isEmpty();
        assertThat(seeds(read)).containsExactly(1L, 2L);
    }
}
