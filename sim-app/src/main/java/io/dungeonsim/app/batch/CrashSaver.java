package io.dungeonsim.app.batch;

import com.google.common.hash.Hashing;
import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.control.GameGuard;
import io.dungeonsim.app.control.JobMonitor;
import io.dungeonsim.app.exec.OutsideBot;
import io.dungeonsim.app.exec.OutsideBotException;
import io.dungeonsim.app.files.Folders;
import io.dungeonsim.app.record.Playthrough;
import io.dungeonsim.app.record.Recorder;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.TextFiles;
import io.dungeonsim.lab.Answer;
import io.dungeonsim.lab.Trial;
import io.dungeonsim.lab.Variant;
import io.dungeonsim.simulation.Batch;
import io.dungeonsim.simulation.Summary;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;

/** Plays a job's first crashed games again, saves them as replay files, and tells the monitor where they are. */
public final class CrashSaver {
    private static final int MOST_SAVED = 10;

    private final Path folder;
    private final JobMonitor job;
    private final GameGuard guard;
    private int saved;
    private boolean shrinkShown;

    public CrashSaver(BatchRequest request, JobMonitor job) {
        folder = request.crashFolder();
        this.job = job;
        guard = new GameGuard(request.timeout(), job);
    }

    /** Saves the crashed games of one arm, if it has any. */
    public void save(Setup<?, ?, ?> setup, Summary summary) {
        save("", setup, summary.count(Outcome.CRASHED), summary.crashedSeeds());
    }

    /**
     * Saves the crashed games of a lab's answer.
     *
     * @param trials the runs that the answer shows. A search also meets crashes in runs that it does not show.
     */
    public void save(Answer answer, List<? extends Trial> trials, Function<Variant, Setup<?, ?, ?>> setups) {
        Set<Variant> reported = new HashSet<>();
        for (Answer.Crash crash : answer.crashes()) {
            Optional<Summary> shown = trials.stream()
                    .filter(trial -> trial.variant().equals(crash.variant()))
                    .map(Trial::summary)
                    .filter(summary -> summary.crashedSeeds().contains(crash.seed()))
                    .findFirst();
            if (shown.isEmpty() || reported.add(crash.variant())) {
                save(
                        "in " + crash.variant().label() + ": ",
                        setups.apply(crash.variant()),
                        shown.map(summary -> summary.count(Outcome.CRASHED)).orElse(1L),
                        shown.map(Summary::crashedSeeds).orElse(List.of(crash.seed())));
            }
        }
    }

    private <M, V, E> void save(String place, Setup<M, V, E> setup, long crashed, List<Long> seeds) {
        if (crashed == 0 || saved == MOST_SAVED) {
            return;
        }
        job.inform(place + Figures.count(crashed, "game") + " of " + Setup.describe(setup.strategy()) + " crashed");
        boolean botFailureShown = false;
        for (long seed : seeds) {
            if (saved < MOST_SAVED && !job.isCancelled()) {
                saved++;
                Playthrough<M, V, E> played = Recorder.ofSetup(setup, seed, Integer.MAX_VALUE, guard);
                if (played.outcome() != Outcome.IN_PROGRESS) {
                    write(setup, seed, played);
                }
                botFailureShown |= played.crash().orElse(null) instanceof OutsideBotException;
            }
        }
        if (!botFailureShown) {
            OutsideBot.firstFailure(setup.strategy()).ifPresent(job::inform);
        }
    }

    private String describeCrash(Playthrough<?, ?, ?> played) {
        if (played.crash().isEmpty()) {
            return "it does not crash alone, so something carries over from game to game"
                    + (guard.timeout().isPresent() ? ", or it was only just too slow for --timeout" : "");
        }
        Throwable crash = played.crash().get();
        if (!(crash instanceof TimeoutException)) {
            return crash.toString();
        }
        return Arrays.stream(crash.getStackTrace())
                .filter(frame -> !"java.base".equals(frame.getModuleName()))
                .findFirst()
                .map(frame -> Batch.TIMEOUT + " in " + frame)
                .orElse(Batch.TIMEOUT);
    }

    // One command is enough, since the crashes of a batch usually have one cause.
    private String howToShrink(Setup<?, ?, ?> setup, Playthrough<?, ?, ?> played, Path file) {
        boolean threw = played.crash()
                .filter(crash -> !(crash instanceof TimeoutException))
                .isPresent();
        if (shrinkShown || !threw || played.replay().moves().isEmpty()) {
            return "";
        }
        shrinkShown = true;
        boolean byStrategy =
                played.replay().checksums().size() == played.replay().moves().size();
        return "\n    shorten it: " + setup.shrinkCommand(file, byStrategy);
    }

    private void write(Setup<?, ?, ?> setup, long seed, Playthrough<?, ?, ?> played) {
        String problem = "seed " + seed + ": " + describeCrash(played);
        String text = played.replay().toJson();
        // The hash keeps apart the same seed under other rules or strategies.
        Path file = folder.resolve(played.game().type().id() + "-seed-" + seed + "-"
                + Hashing.crc32().hashString(text, StandardCharsets.UTF_8) + ".json");
        try {
            Folders.create(folder);
            TextFiles.write(file, text);
            job.inform(problem + "\n    saved as " + file + howToShrink(setup, played, file));
        } catch (BadInputException unsaved) {
            job.inform(problem);
            job.warn("cannot write " + file + "; choose another folder with --crash-dir");
        }
    }
}
