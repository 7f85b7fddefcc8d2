package io.dungeonsim.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.cli.Cli;
import io.dungeonsim.cli.session.Session;
import io.dungeonsim.game.GameTypes;
import io.dungeonsim.simulation.Backend;
import io.dungeonsim.simulation.Tally;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A checkpoint that a release left half done resumes by the same command, and gives that release's figures. */
class HalfDoneCheckpointsTest {
    // Sentences and printed commands may be reworded. The interval of a mean has been corrected since 0.1.0.
    private static final Pattern MAY_DIFFER = Pattern.compile(
            "\\S*\\.(headline|warnings|notes|replay|command)\\b.*|\\S*\\.metrics\\.\\S*\\.(low|high) .*",
            Pattern.DOTALL);

    record Case(Path folder, String name, long seedsLeft, List<String> command) {
        Path stored(String ending) {
            return folder.resolve(name + ending);
        }
    }

    static Stream<Named<Case>> cases() {
        return Product.files(Product.ROOT.resolve("release-tests/stored"), "cases.txt").stream()
                .flatMap(list -> Product.read(list)
                        .lines()
                        .filter(line -> !line.startsWith("#"))
                        .map(line -> line.split(" \\| "))
                        .map(parts -> new Case(
                                list.getParent(), parts[0], Long.parseLong(parts[1]), List.of(parts[2].split(" ")))))
                .map(sample -> Named.of(sample.name(), sample));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void itPlaysOnlyTheSeedsThatWereLeftAndGivesTheReleasedFigures(Case sample, @TempDir Path folder)
            throws IOException {
        Path checkpoint = Files.copy(sample.stored(".checkpoint"), folder.resolve("saved"));
        Path rows = folder.resolve("games.csv");
        List<String> words = new ArrayList<>(sample.command());
        boolean hasRows = words.contains("--games-csv");
        if (hasRows) {
            Files.copy(sample.stored(".checkpoint.rows"), folder.resolve("saved.rows"));
            words.set(words.indexOf("--games-csv") + 1, rows.toString());
        }
        words.addAll(List.of("--format", "json", "--checkpoint", checkpoint.toString()));
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        AtomicLong played = new AtomicLong();
        Session session = Session.of(InputStream.nullInputStream(), out, err);
        session.useCluster(catalog -> (batch, monitor) -> {
            Tally tally = Backend.threads(1).run(batch, monitor);
            played.addAndGet(tally.games());
            return tally;
        });

        int code = Cli.run(session, words.toArray(String[]::new));

        assertThat(code).as("%s%n%s", words, err).isZero();
        assertThat(played).as(sample.name()).hasValue(sample.seedsLeft());
        assertThat(OutputBreaks.inJson(Product.read(sample.stored(".json")), out.toString(UTF_8), true))
                .as(sample.name())
                .filteredOn(MAY_DIFFER.asMatchPredicate().negate())
                .isEmpty();
        if (hasRows) {
            assertThat(rows).hasSameBinaryContentAs(sample.stored(".csv"));
        }
        if (sample.folder().getParent().endsWith("0.1.0")
                && GameTypes.find(words.get(1), getClass().getClassLoader())
                                .schema()
                                .revision()
                        > 1) {
            assertThat(err.toString(UTF_8)).contains("older versions", "revision 1");
        }
    }
}
