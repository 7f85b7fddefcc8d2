package io.dungeonsim.app.batch;

import io.dungeonsim.app.checkpoint.Work;
import io.dungeonsim.simulation.Backend;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;

/**
 * How a job that plays many games is to play them.
 *
 * @param backend this machine's threads, or a cluster
 * @param seed the first game's seed
 * @param games how many games, unless the job is to choose
 * @param timeout how long one game may take before it counts as crashed
 * @param gamesCsv where to write a row for each game
 * @param crashFolder where to save crashed games
 */
public record BatchRequest(
        Backend backend,
        long seed,
        OptionalLong games,
        Optional<Duration> timeout,
        Optional<CheckpointFile> checkpoint,
        Optional<Path> gamesCsv,
        Path crashFolder) {
    /** Where crashed games are saved unless another folder is named. */
    public static final Path CRASH_FOLDER = Path.of("dungeonsim-crashes");

    /**
     * Where progress is saved.
     *
     * @param work tells apart jobs that must not share the file. It is asked just before
     *     the first game, when every strategy that it must cover has been compiled.
     */
    public record CheckpointFile(Path file, Supplier<Work> work) {}

    /** Returns a request with no checkpoint and no CSV. */
    public static BatchRequest of(Backend backend, long seed, OptionalLong games, Optional<Duration> timeout) {
        return new BatchRequest(backend, seed, games, timeout, Optional.empty(), Optional.empty(), CRASH_FOLDER);
    }
}
