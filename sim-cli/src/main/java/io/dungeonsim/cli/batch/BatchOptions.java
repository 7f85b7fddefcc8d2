package io.dungeonsim.cli.batch;

import io.dungeonsim.app.batch.BatchRequest;
import io.dungeonsim.cli.option.Subcommand;
import io.dungeonsim.cli.option.TimeoutOption;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.simulation.Backend;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What every command that plays many games takes: the seeds, the threads, the time limit and the checkpoint. */
public final class BatchOptions {
    private static final int MOST_THREADS = 1024;

    @Option(names = "--seed", paramLabel = "N", description = "The first game's seed; the rest count up. Default: 1.")
    private long seed = 1;

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "How many games. Default: the strategy's own number, which 'strategies GAME' lists;"
                    + " at most 10,000 for each arm of a comparison.")
    private @Nullable Long games;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Default: one for each processor. The result is the same on any number.")
    private @Nullable Integer threads;

    @Option(
            names = "--checkpoint",
            paramLabel = "FILE",
            description = "Save progress in this file, and resume from it if it exists.")
    private @Nullable Path checkpoint;

    @Option(
            names = "--crash-dir",
            paramLabel = "DIR",
            description = "Where crashed games are saved. Default: dungeonsim-crashes.")
    private Path crashFolder = BatchRequest.CRASH_FOLDER;

    @Mixin
    private TimeoutOption timeout = new TimeoutOption();

    public long seed() {
        return seed;
    }

    /** Returns {@code --games}, if it was given. */
    public OptionalLong games() {
        return games == null
                ? OptionalLong.empty()
                : OptionalLong.of(Subcommand.within("--games", games, 1, Long.MAX_VALUE));
    }

    public Optional<Path> checkpoint() {
        return Optional.ofNullable(checkpoint);
    }

    /** Returns the number of threads for work that stays on this machine. */
    public int threads() {
        return threads == null
                ? Math.min(Runtime.getRuntime().availableProcessors(), MOST_THREADS)
                : (int) Subcommand.within("--threads", threads, 1, MOST_THREADS);
    }

    /** Returns what these options ask for. It touches no file. */
    public BatchRequest request(Subcommand command, GamesCsvOption gamesCsv) {
        return new BatchRequest(
                backend(command),
                seed,
                games(),
                timeout.limit(),
                checkpoint().map(file -> new BatchRequest.CheckpointFile(file, () -> WorkIdentity.work(command))),
                gamesCsv.file(),
                crashFolder);
    }

    private Backend backend(Subcommand command) {
        if (command.session().cluster().isPresent()) {
            if (threads != null) {
                throw new BadInputException("--threads cannot be used on a cluster, which has its own settings");
            }
            return command.session().cluster().get().apply(command.catalog());
        }
        return Backend.threads(threads());
    }
}
