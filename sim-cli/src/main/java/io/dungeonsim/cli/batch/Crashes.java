package io.dungeonsim.cli.batch;

import io.dungeonsim.app.batch.CrashSaver;
import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.cli.session.ExitCode;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.simulation.Summary;

/** A {@link CrashSaver} with an exit code. */
public final class Crashes {
    private final CrashSaver saver;
    private boolean any;

    Crashes(CrashSaver saver) {
        this.saver = saver;
    }

    public Crashes save(Setup<?, ?, ?> setup, Summary summary) {
        any |= summary.count(Outcome.CRASHED) > 0;
        saver.save(setup, summary);
        return this;
    }

    public int exitCode() {
        return any ? ExitCode.FAILED : ExitCode.DONE;
    }
}
