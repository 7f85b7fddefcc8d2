package io.dungeonsim.app.checkpoint;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.app.catalog.Versions;
import io.dungeonsim.game.Metric;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.simulation.Arm;
import io.dungeonsim.simulation.Backend;
import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.simulation.Summary;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A checkpoint that the first release wrote, after 20 of 50 seeds. Later releases must resume it. */
class StoredCheckpointTest {
    /** Wins on every third seed. Unlike a real game's, its definition never gains a rule. */
    record Thirds() implements Arm {
        @Override
        public String definition() {
            return "thirds";
        }

        @Override
        public List<Metric> metrics() {
            return List.of(Metric.DECISIONS);
        }

        @Override
        public String scoreMetric() {
            return Metric.DECISIONS.name();
        }

        @Override
        public Worker newWorker() {
            return (seed, result) -> {
                result.metrics()[0] = (int) seed;
                if (seed % 3 == 0) {
                    result.won();
                } else {
                    result.lost("remainder");
                }
            };
        }
    }

    @Test
    void theSampleOfFormatOneResumesWhereItStopped(@TempDir Path folder) throws IOException {
        for (String name : List.of("format-1.checkpoint", "format-1.checkpoint.rows")) {
            try (InputStream stored = getClass().getResourceAsStream(name)) {
                Files.copy(stored, folder.resolve(name));
            }
        }
        List<String> notices = new ArrayList<>();
        ByteArrayOutputStream allRows = new ByteArrayOutputStream();
        Summary summary;
        try (Checkpoint checkpoint = Checkpoint.open(
                folder.resolve("format-1.checkpoint"),
                new Work("sample", new Versions("thirds", 1, Map.of()), List.of()),
                true,
                Backend.threads(1),
                notices::add)) {
            RowLog rows = checkpoint.rows().orElseThrow();
            summary = Simulation.of(new Thirds())
                    .seeds(1, 50)
                    .backend(checkpoint)
                    .onGame(row -> rows.append(("new " + row.seed() + "\n").getBytes(StandardCharsets.UTF_8)))
                    .run();
            rows.copyTo(allRows);
        }

        assertThat(notices).isEmpty();
        assertThat(summary.count(Outcome.WON)).isEqualTo(16);
        assertThat(summary.metric("decisions").mean()).isEqualTo(25.5);
        assertThat(allRows.toString(StandardCharsets.UTF_8).lines())
                .containsExactlyElementsOf(LongStream.rangeClosed(1, 50)
                        .mapToObj(seed -> (seed <= 20 ? "old " : "new ") + seed)
                        .toList());
    }
}
