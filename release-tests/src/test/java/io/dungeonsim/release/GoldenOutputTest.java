package io.dungeonsim.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.cli.Cli;
import io.dungeonsim.cli.session.Session;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each command still prints the JSON and CSV that a release printed. It may add fields, and columns at the end. */
class GoldenOutputTest {
    record Sample(Path folder, String name, List<String> command) {
        String stored(String ending) {
            return Product.read(folder.resolve(name + ending));
        }

        boolean pinsValues() {
            return !name.startsWith("list-");
        }

        // A new key adds a row to the table of rules. Their values are pinned in JSON.
        boolean pinsRows() {
            return pinsValues() && !command.get(0).equals("rules");
        }
    }

    static Stream<Named<Sample>> samples() {
        return Product.files(Product.ROOT.resolve("release-tests/stored"), "commands.txt").stream()
                .flatMap(list -> Product.read(list)
                        .lines()
                        .filter(line -> !line.startsWith("#"))
                        .map(line -> List.of(line.split(" ")))
                        .map(words -> new Sample(list.getParent(), words.get(0), words.subList(1, words.size()))))
                .map(sample -> Named.of(sample.name(), sample));
    }

    private static String run(Sample sample, String format, Path rows) {
        List<String> words = new ArrayList<>(sample.command());
        if (words.contains("--games-csv")) {
            words.add(words.indexOf("--games-csv") + 1, rows.toString());
        }
        if (sample.pinsValues() && sample.folder().getParent().endsWith("0.1.0")) {
            // 0.1.0 had no such option, and played each game's first revision.
            words.addAll(List.of("--revision", "1"));
        }
        if (words.contains("--analyse")) {
            // 0.1.0 gave only the solver's verdict, which the playouts do not change.
            words.addAll(List.of("--samples", "5"));
        }
        words.addAll(List.of("--format", format));
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int code = Cli.run(Session.of(InputStream.nullInputStream(), out, err), words.toArray(String[]::new));
        assertThat(code).as("%s%n%s", words, err).isZero();
        return out.toString(UTF_8);
    }

    @ParameterizedTest
    @MethodSource("samples")
    void jsonKeepsEveryReleasedField(Sample sample, @TempDir Path folder) {
        String printed = run(sample, "json", folder.resolve("rows"));
        assertThat(OutputBreaks.inJson(sample.stored(".json"), printed, sample.pinsValues()))
                .as(sample.name())
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("samples")
    void csvKeepsEveryReleasedColumnInItsPlace(Sample sample, @TempDir Path folder) {
        Path rows = folder.resolve("rows");
        assertThat(OutputBreaks.inCsv(sample.stored(".csv"), run(sample, "csv", rows), sample.pinsRows()))
                .as(sample.name())
                .isEmpty();
        if (sample.command().contains("--games-csv")) {
            assertThat(OutputBreaks.inCsv(sample.stored(".games.csv"), Product.read(rows), true))
                    .as(sample.name())
                    .isEmpty();
        }
    }

    @Test
    void anAddedFieldIsNoBreakButARenamedRetypedOrChangedOneIs() {
        String released = "{\"games\": 2, \"seeds\": [\"1\"]}";
        assertThat(OutputBreaks.inJson(released, "{\"games\": 2, \"seeds\": [\"1\"], \"more\": 0}", true))
                .isEmpty();
        assertThat(OutputBreaks.inJson(released, "{\"Games\": 2, \"seeds\": [1]}", false))
                .hasSize(2);
        assertThat(OutputBreaks.inJson(released, "{\"games\": 3, \"seeds\": [\"1\", \"2\"]}", true))
                .hasSize(2);
    }

    @Test
    void aColumnAddedAtTheEndIsNoBreakButAMovedOrChangedOneIs() {
        String released = "a,b\n1,2\n";
        assertThat(OutputBreaks.inCsv(released, "a,b,c\n1,2,3\n", true)).isEmpty();
        assertThat(OutputBreaks.inCsv(released, "a,c,b\n1,3,2\n", false)).hasSize(1);
        assertThat(OutputBreaks.inCsv(released, "a,b\n1,20\n", true)).hasSize(1);
    }
}
