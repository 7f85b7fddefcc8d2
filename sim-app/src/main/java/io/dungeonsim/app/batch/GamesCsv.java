package io.dungeonsim.app.batch;

import io.dungeonsim.app.checkpoint.RowLog;
import io.dungeonsim.app.control.OutputClosedException;
import io.dungeonsim.app.render.Csv;
import io.dungeonsim.game.Metric;
import io.dungeonsim.input.TextFiles;
import io.dungeonsim.simulation.Arm;
import io.dungeonsim.simulation.GameRow;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The file of {@code --games-csv}. Rows stream into a draft that replaces the file at the end. Under a checkpoint they
 * go to its log first, so that a resumed run has the earlier ones.
 */
final class GamesCsv implements AutoCloseable {
    private static final int BUFFER = 1 << 16;

    private final Path file;
    private Optional<RowLog> kept = Optional.empty();
    private final List<String> metrics = new ArrayList<>();
    private boolean labelled;
    private @Nullable OutputStream out;
    private @Nullable Path draft;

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
        kept = Optional.of(log);
    }

    /** Puts the rows so far in place. */
    void publish() {
        try {
            OutputStream rows = open();
            if (kept.isPresent()) {
                kept.get().copyTo(rows);
            }
            rows.close();
            if (draft != null) {
                Files.move(draft, target(), StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException problem) {
            throw failure(problem);
        }
    }

    @Override
    public void close() {
        try {
            if (draft != null) {
                Files.deleteIfExists(draft);
            }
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
        if (kept.isPresent()) {
            kept.get().append(bytes);
            return;
        }
        try {
            open().write(bytes);
        } catch (IOException problem) {
            throw failure(problem);
        }
    }

    private OutputStream open() throws IOException {
        if (out == null) {
            if (isStandardOutput()) {
                // Opened a second time, a redirected output would have two places to write at.
                out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), BUFFER) {
                    @Override
                    public void close() throws IOException {
                        flush();
                    }
                };
            } else if (Files.exists(file) && !Files.isRegularFile(file)) {
                out = new BufferedOutputStream(Files.newOutputStream(file, StandardOpenOption.APPEND), BUFFER);
            } else {
                draft = target().resolveSibling(
                                ".dungeonsim-" + ProcessHandle.current().pid() + "-" + System.nanoTime() + ".tmp");
                out = new BufferedOutputStream(Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW), BUFFER);
            }
            List<String> header = new ArrayList<>(List.of("seed", "outcome", "cause"));
            header.addAll(metrics);
            if (labelled) {
                header.add("arm");
            }
            out.write(Csv.row(header).getBytes(StandardCharsets.UTF_8));
        }
        return out;
    }

    private boolean isStandardOutput() throws IOException {
        Path standard = Path.of("/dev/stdout");
        return Files.exists(file) && Files.exists(standard) && Files.isSameFile(file, standard);
    }

    private Path target() throws IOException {
        return Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
    }

    private RuntimeException failure(IOException problem) {
        return OutputClosedException.explains(problem, file)
                ? new OutputClosedException(problem)
                : TextFiles.unwritable(file, problem);
    }
}
