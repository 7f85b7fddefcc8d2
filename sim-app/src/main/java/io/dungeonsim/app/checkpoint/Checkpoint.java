package io.dungeonsim.app.checkpoint;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.TextFiles;
import io.dungeonsim.simulation.Backend;
import io.dungeonsim.simulation.Batch;
import io.dungeonsim.simulation.GameRow;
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
 * sequence of batches, so running it again from the top brings it to the same place, and to the same output.
 */
public final class Checkpoint implements Backend, AutoCloseable {
    private static final long SAVE_NANOS = TimeUnit.SECONDS.toNanos(1);

    // On a slow disk, saving takes at most about a twentieth of the time.
    private static final int WORK_PER_SAVE = 20;

    private final Path file;
    private final Journal journal;
    private final Backend workers;
    private @Nullable RowLog rows;
    private int batches;
    private long games;
    private boolean stopped;
    private long nextSave = System.nanoTime() + SAVE_NANOS;

    private Checkpoint(Path file, Journal journal, Backend workers) {
        this.file = file;
        this.journal = journal;
        this.workers = workers;
    }

    /**
     * Opens or starts a checkpoint.
     *
     * @param work one word that differs between commands that must not share a checkpoint
     * @param notices takes messages for the user
     */
    public static Checkpoint open(Path file, String work, boolean withRows, Backend workers, Consumer<String> notices) {
        Journal journal = Journal.open(file, work + (withRows ? " rows" : ""));
        Checkpoint checkpoint = new Checkpoint(file, journal, workers);
        if (journal.isDamaged()) {
            notices.accept("warning: part of " + file + " is damaged, so those games are played again");
        }
        if (withRows) {
            try {
                RowLog.Mark mark = journal.batches() == 0
                        ? RowLog.Mark.START
                        : journal.read(journal.batches() - 1).rows();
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
        Tally tally = index < journal.batches() ? saved(index, batch) : Tally.empty(batch);
        monitor.progress(tally);
        if (!batch.isDoneBy(tally)) {
            if (index < journal.batches() - 1) {
                throw new BadInputException(file + " has a gap, so it cannot be resumed; name another file");
            }
            if (index == 0 && journal.batches() == 0) {
                // At once, so that the file is known for this run's however soon that is killed.
                save(index, batch, tally);
            }
            Batch rest = batch.withSeeds(batch.firstSeed() + tally.games(), batch.games() - tally.games());
            tally = tally.merge(workers.run(rest, new Saver(index, batch, tally, monitor)));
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
        try (journal) {
            if (rows != null) {
                rows.close();
            }
        } catch (IOException problem) {
            throw TextFiles.unwritable(file, problem);
        }
    }

    private Tally saved(int index, Batch batch) {
        Entry entry = journal.read(index);
        if (!entry.fingerprint().equals(batch.fingerprint())) {
            throw Journal.foreign(file, "other rules, seeds or strategies");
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
        journal.append(new Entry(index, batch.fingerprint(), mark, tally.toText()), due);
        if (due) {
            long now = System.nanoTime();
            nextSave = now + Math.max(SAVE_NANOS, WORK_PER_SAVE * (now - start));
        }
    }

    private final class Saver implements Monitor {
        private final int index;
        private final Batch batch;
        private final Tally earlier;
        private final Monitor monitor;
        private long savedGames;

        Saver(int index, Batch batch, Tally earlier, Monitor monitor) {
            this.index = index;
            this.batch = batch;
            this.earlier = earlier;
            this.monitor = monitor;
        }

        @Override
        public void progress(Tally more) {
            Tally soFar = earlier.games() == 0 ? more : earlier.merge(more);
            if (more.games() > savedGames && System.nanoTime() - nextSave >= 0 && !stopped) {
                save(index, batch, soFar);
                savedGames = more.games();
            }
            monitor.progress(soFar);
        }

        @Override
        public void row(GameRow row) {
            monitor.row(row);
        }

        @Override
        public boolean isCancelled() {
            return monitor.isCancelled();
        }
    }
}
