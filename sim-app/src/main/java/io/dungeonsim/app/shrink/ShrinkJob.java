package io.dungeonsim.app.shrink;

import com.google.common.base.Stopwatch;
import io.dungeonsim.app.catalog.TypedLine;
import io.dungeonsim.app.control.JobMonitor;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.game.GameType;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.replay.Replay;
import io.dungeonsim.shrink.Shrinker;
import io.dungeonsim.shrink.Shrunk;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.IntPredicate;

/**
 * Shrinks one recorded game.
 *
 * @param source what messages call the game
 * @param save where the short game goes
 */
public record ShrinkJob<M, V, E>(
        GameType<M, V, E> type, Replay original, String source, ShrinkRequest<M, V> request, Optional<Path> save) {
    private static final int SECONDS_BETWEEN_REPORTS = 10;

    /** Returns the shortest game found, also if the job is cancelled. */
    public ShrinkResult<M, V, E> run(TypedLine typed, JobMonitor monitor) {
        Shrinker<M, V, E> shrinker = request.applyTo(Shrinker.of(type, original));
        if (request.isAboutAnEngineCrash() && !shrinker.showsFault()) {
            throw new BadInputException(source + ": this game does not crash; say what a shorter one must show"
                    + " with --where, --check, or the --strategy that crashed");
        }
        monitor.gamesStarted();
        Shrunk<M, V, E> shrunk;
        try {
            shrunk = shrinker.run(reportingTo(monitor));
        } finally {
            monitor.gamesEnded();
        }
        Replay written = Replay.parse(shrunk.replay().toJson(), "the shrunk game");
        if (!request.applyTo(Shrinker.of(type, written)).showsFault()) {
            throw new BadInputException("the shrunk game does not show the fault when it is read back, so the game"
                    + " does not repeat; 'check " + type.id() + "' can find out why");
        }
        return new ShrinkResult<>(this, shrunk, typed);
    }

    // The search cannot know how long it will take, so it shows its best so far in place of a progress bar.
    private static IntPredicate reportingTo(JobMonitor monitor) {
        Stopwatch quiet = Stopwatch.createStarted();
        return length -> {
            if (quiet.elapsed(TimeUnit.SECONDS) >= SECONDS_BETWEEN_REPORTS) {
                quiet.reset().start();
                monitor.inform("the shortest so far has " + Figures.count(length, "move") + "; Ctrl-C keeps it");
            }
            return monitor.isCancelled();
        };
    }
}
