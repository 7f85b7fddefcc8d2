package io.dungeonsim.cli.batch;

import com.google.common.hash.Hashing;
import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.record.Playthrough;
import io.dungeonsim.app.record.Recorder;
import io.dungeonsim.app.render.Table;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.cli.session.ExitCode;
import io.dungeonsim.cli.session.Session;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.TextFiles;
import io.dungeonsim.simulation.Summary;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Saves the first crashed games of a command as replay files, and says so on standard error. */
public final class Crashes {
    private static final int MOST_SAVED = 10;

    private final Session session;
    private final Path folder;
    private int saved;
    private boolean any;

    Crashes(Session session, Path folder) {
        this.session = session;
        this.folder = folder;
    }

    /** Saves the crashed games of one arm, if it has any. */
    public <M, V, E> Crashes save(Setup<M, V, E> setup, Summary summary) {
        long crashed = summary.count(Outcome.CRASHED);
        any |= crashed > 0;
        if (crashed == 0 || saved == MOST_SAVED) {
            return this;
        }
        session.error(Figures.count(crashed, "game") + " of " + Setup.describe(setup.strategy()) + " crashed");
        for (long seed : summary.crashedSeeds()) {
            if (saved < MOST_SAVED && !session.interrupt().isRequested()) {
                saved++;
                save(Recorder.ofStrategy(setup.game(), setup.strategy(), seed, Integer.MAX_VALUE));
            }
        }
        return this;
    }

    /** Returns 1 if any game crashed, and otherwise 0. */
    public int exitCode() {
        return any ? ExitCode.FAILED : ExitCode.DONE;
    }

    private void save(Playthrough<?, ?, ?> played) {
        String problem = played.crash()
                .map(Throwable::toString)
                .orElse("it does not crash alone, so something carries over from game to game");
        session.err().println("  seed " + played.seed() + ": " + Table.printable(problem));
        String text = played.replay().toJson();
        // The hash keeps apart the same seed under other rules or strategies.
        Path file = folder.resolve(played.game().type().id() + "-seed-" + played.seed() + "-"
                + Hashing.crc32().hashString(text, StandardCharsets.UTF_8) + ".json");
        try {
            Files.createDirectories(folder);
            TextFiles.write(file, text);
            session.err().println("    saved as " + file);
        } catch (IOException | BadInputException unsaved) {
            session.warn("cannot write " + file + "; choose another folder with --crash-dir");
        }
    }
}
