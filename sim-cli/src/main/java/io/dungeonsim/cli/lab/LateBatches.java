package io.dungeonsim.cli.lab;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.cli.batch.Batches;
import io.dungeonsim.lab.Variant;
import io.dungeonsim.simulation.Arm;
import io.dungeonsim.simulation.Backend;
import io.dungeonsim.simulation.Batch;
import io.dungeonsim.simulation.GameRow;
import io.dungeonsim.simulation.Monitor;
import io.dungeonsim.simulation.Progress;
import io.dungeonsim.simulation.Tally;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Opens a command's batches only when the first is run. By then the lab has checked every arm, so a mistake touches no
 * file, and has compiled every strategy that a checkpoint must know of.
 */
final class LateBatches implements Backend, AutoCloseable {
    private final Supplier<Batches> opener;
    private @Nullable Batches opened;
    private @Nullable Function<Batches, BiConsumer<String, GameRow>> rowWriter;
    private BiConsumer<String, GameRow> rows = (label, row) -> {};

    LateBatches(Supplier<Batches> opener) {
        this.opener = opener;
    }

    @Override
    public Tally run(Batch batch, Monitor monitor) {
        return batches().run(batch, monitor);
    }

    void showProgress(Progress progress) {
        batches().showProgress(progress);
    }

    /** Returns what writes the rows of {@code --games-csv}. */
    <M, V, E> BiConsumer<Variant, GameRow> rows(Setup<M, V, E> base, boolean labelled) {
        Arm arm = Arm.of(base.game(), base.strategy());
        rowWriter = batches -> {
            if (labelled) {
                return batches.labelledRows(arm).orElseThrow();
            }
            Consumer<GameRow> plain = batches.rows(arm).orElseThrow();
            return (label, row) -> plain.accept(row);
        };
        return (variant, row) -> rows.accept(variant.label(), row);
    }

    @Override
    public void close() {
        if (opened != null) {
            opened.close();
        }
    }

    private Batches batches() {
        if (opened == null) {
            opened = opener.get();
            if (rowWriter != null) {
                rows = rowWriter.apply(opened);
            }
        }
        return opened;
    }
}
