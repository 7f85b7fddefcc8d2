package io.dungeonsim.app.checkpoint;

import io.dungeonsim.app.catalog.Catalog;
import io.dungeonsim.app.catalog.Versions;
import io.dungeonsim.app.control.ForwardingMonitor;
import io.dungeonsim.game.GameType;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.TextFiles;
import io.dungeonsim.simulation.Backend;
import io.dungeonsim.simulation.Batch;
import io.dungeonsim.simulation.Monitor;
import io.dungeonsim.simulation.Tally;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A backend that saves tallies as they grow, and answers from them on a later run. A command is a deterministic
 * sequence of batches, so running it again asks for the same batches and prints the same output.
 */
public final class Checkpoint implements Backend, AutoCloseable {
    private static final long SAVE_NANOS = TimeUnit.SECONDS.toNanos(1);

    // On a slow disk, saving takes at most about a twentieth of the time.
    private static final int WORK_PER_SAVE = 20;

    private final Path file;
    private final CheckpointLog log;
    private final Backend workers;
    private final Runnable onResume;
    private @Nullable RowLog rows;
    private int batches;
    private long games;
    private boolean stopped;
    private long nextSave = System.nanoTime() + SAVE_NANOS;

    private Checkpoint(Path file, CheckpointLog log, Backend workers, Runnable onResume) {
        this.file = file;
        this.log = log;
        this.workers = workers;
        this.onResume = onResume;
    }

    /**
     * Pins a catalog to the revision and strategy versions under which a checkpoint began, if the file exists. Call it
     * before any rules or strategy are read.
     *
     * @throws BadInputException if the file is not a checkpoint, or is from a newer release
     */
    public static void restoreVersions(Path file, Catalog catalog, GameType<?, ?, ?> game) {
        Versions today = catalog.versions(game);
        CheckpointLog.readHeading(file)
                .map(heading -> heading.versions().orElseGet(today::inFirstRelease))
                .filter(saved -> saved.game().equals(game.id()))
                .ifPresent(saved -> {
                    if (saved.isAheadOf(today)) {
                        throw new BadInputException(
                                file + " began under rules or strategies that are newer than this"
                                        + " build's; use a newer release, or the plug-in that it began with. It was not changed");
                    }
                    catalog.pin(game, saved);
                });
    }

    /**
     * Opens or starts a checkpoint.
     *
     * @param notices takes messages for the user
     */
    public static Checkpoint open(Path file, Work work, boolean withRows, Backend workers, Consumer<String> notices) {
        Heading heading = new Heading(work.identity() + (withRows ? " rows" : ""), Optional.of(work.versions()));
        CheckpointLog log = CheckpointLog.open(file, heading);
        Checkpoint checkpoint = new Checkpoint(file, log, workers, () -> {
            if (!work.olderInUse().isEmpty()) {
                notices.accept("note: " + file + " goes on under the older versions that it began with: "
                        + String.join(", ", work.olderInUse()) + ". Name another file to use the newest");
            }
        });
        if (log.isDamaged()) {
            notices.accept("warning: part of " + file + " is damaged, so those games are played again");
        }
        if (withRows) {
            try {
                RowLog.Mark mark = log.batches() == 0
                        ? RowLog.Mark.START
                        : log.read(log.batches() - 1).rows();
                checkpoint.rows = RowLog.open(file.resolveSibling(file.getFileName() + ".rows"), mark);
            } catch (BadInputException lost) {
                checkpoint.close();
                throw lost;
            }
        }
        return checkpoint;
    }

    /** Returns where to keep the games' rows. Those of saved tallies are in it, and are not handed out again. */
    public Optional<RowLog> rows() {
        return Optional.ofNullable(rows);
    }

    /** Returns how many games are saved of the batches asked for so far, over all arms. */
    public long games() {
        return games;
    }

    @Override
    public Tally run(Batch batch, Monitor monitor) {
        int index = batches++;
        Tally tally = index < log.batches() ? saved(index, batch) : Tally.empty(batch);
        if (index == 0) {
            onResume.run();
        }
        monitor.progress(tally);
        if (!batch.isDoneBy(tally)) {
            if (index < log.batches() - 1) {
                throw new BadInputException(file + " has a gap, so it cannot be resumed; name another file");
            }
            if (index == 0 && log.batches() == 0) {
                // Saved at once, so that the file names this run even if the run is killed early.
                save(index, batch, tally);
            }
            Batch rest = batch.withSeeds(batch.firstSeed() + tally.games(), batch.games() - tally.games());
            tally = tally.merge(workers.run(rest, new SavingMonitor(index, batch, tally, monitor)));
            // Only the last batch can be incomplete. Those that a cancelled command still asks for are not saved.
            if (!stopped) {
                save(index, batch, tally);
            }
            stopped |= !batch.isDoneBy(tally);
        }
        games += tally.games() * batch.arms().size();
        return tally;
    }

    @Override
    public void close() {
        try (log) {
            if (rows != null) {
                rows.close();
            }
        } catch (IOException problem) {
            throw TextFiles.unwritable(file, problem);
        }
    }

    private Tally saved(int index, Batch batch) {
        SavedBatch entry = log.read(index);
        if (!entry.fingerprint().equals(batch.fingerprint())) {
            throw CheckpointLog.foreign(file, "other rules, seeds or strategies");
        }
        try {
            return Tally.parse(entry.tally(), batch);
        } catch (BadInputException unreadable) {
            throw new BadInputException(file + ": " + unreadable.getMessage(), unreadable);
        }
    }

    private void save(int index, Batch batch, Tally tally) {
        long start = System.nanoTime();
        boolean due = start - nextSave >= 0;
        RowLog.Mark mark = rows == null ? RowLog.Mark.START : rows.mark(true);
        log.append(new SavedBatch(index, batch.fingerprint(), mark, tally.toText()), due);
        if (due) {
            long now = System.nanoTime();
            nextSave = now + Math.max(SAVE_NANOS, WORK_PER_SAVE * (now - start));
        }
    }

    private final class SavingMonitor extends ForwardingMonitor {
        private final int index;
        private final Batch batch;
        private final Tally earlier;
        private long savedGames;

        SavingMonitor(int index, Batch batch, Tally earlier, Monitor monitor) {
            super(monitor);
            this.index = index;
            this.batch = batch;
            this.earlier = earlier;
        }

        @Override
        public void progress(Tally more) {
            Tally soFar = earlier.games() == 0 ? more : earlier.merge(more);
            if (more.games() > savedGames && System.nanoTime() - nextSave >= 0 && !stopped) {
                save(index, batch, soFar);
                savedGames = more.games();
            }
            super.progress(soFar);
        }
    }
}
