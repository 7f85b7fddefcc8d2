package io.dungeonsim.app.batch;

import io.dungeonsim.app.checkpoint.RowLog;
import io.dungeonsim.app.control.OutputClosedException;
import io.dungeonsim.app.render.Csv;
import io.dungeonsim.game.Metric;
import io.dungeonsim.input.OutputFile;
import io.dungeonsim.input.TextFiles;
import io.dungeonsim.simulation.Arm;
import io.dungeonsim.simulation.GameRow;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The file of {@code --games-csv}. Rows stream into a draft that replaces the file at the end. Under a checkpoint they
 * go to its log first, so that a resumed run has the earlier ones.
 */
final class GamesCsv implements AutoCloseable {
    private final Path file;
    private final List<String> metrics = new ArrayList<>();
    private boolean labelled;
    private @Nullable RowLog kept;
    private @Nullable OutputFile out;

    GamesCsv(Path file) {
        this.file = file;
    }

    /** Takes the columns from an arm's metrics, and adds a last one for each row's label if it is wanted. */
    void chooseColumns(Arm arm, boolean withLabels) {
        labelled = withLabels;
        if (metrics.isEmpty()) {
            arm.metrics().forEach(metric -> metrics.add(metric.name()));
            if (metrics.remove(Metric.DECISIONS.name())) {
                metrics.add(0, Metric.DECISIONS.name());
            }
        }
    }

    void keepIn(RowLog log) {
        kept = log;
    }

    /** Puts the rows so far in place. */
    void publish() {
        try {
            OutputFile rows = open();
            if (kept != null) {
                kept.copyTo(rows);
            }
            rows.publish();
        } catch (IOException problem) {
            throw failure(problem);
        }
    }

    @Override
    public void close() {
        try {
            if (out != null) {
                out.close();
            }
        } catch (IOException alreadyReported) {
            out = null;
        }
    }

    void write(String label, GameRow row) {
        StringBuilder line = new StringBuilder();
        line.append(row.seed()).append(',').append(row.outcome()).append(',').append(Csv.cell(row.cause()));
        Map<String, Integer> values = row.metrics();
        for (String metric : metrics) {
            Integer value = values.get(metric);
            line.append(',').append(value == null ? "" : value);
        }
        if (labelled) {
            line.append(',').append(Csv.cell(label));
        }
        byte[] bytes = line.append('\n').toString().getBytes(StandardCharsets.UTF_8);
        if (kept != null) {
            kept.append(bytes);
            return;
        }
        try {
            open().write(bytes);
        } catch (IOException problem) {
            throw failure(problem);
        }
    }

    private OutputFile open() throws IOException {
        if (out == null) {
            out = OutputFile.open(file);
            List<String> header = new ArrayList<>(List.of("seed", "outcome", "cause"));
            header.addAll(metrics);
            if (labelled) {
                header.add("arm");
            }
            out.write(Csv.row(header).getBytes(StandardCharsets.UTF_8));
        }
        return out;
    }

    private RuntimeException failure(IOException problem) {
        return OutputClosedException.explains(problem, file)
                ? new OutputClosedException(problem)
                : TextFiles.unwritable(file, problem);
    }
}
