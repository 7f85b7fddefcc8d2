package io.dungeonsim.app.jobs;

import io.dungeonsim.app.batch.BatchRequest;
import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.catalog.TypedLine;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * What every {@link Job} is given.
 *
 * @param setup the game, its rules and who plays
 * @param precision half the width of the interval to play for, as a share
 * @param expectations ranges that the result must meet, such as {@code win-rate=40%..60%}
 * @param typedLine the command line that asked, if one did, so that a page can show how to reproduce it
 */
public record JobRequest(
        Setup<?, ?, ?> setup,
        BatchRequest batch,
        OptionalDouble precision,
        List<String> expectations,
        Optional<TypedLine> typedLine) {
    public static JobRequest of(Setup<?, ?, ?> setup, BatchRequest batch) {
        return new JobRequest(setup, batch, OptionalDouble.empty(), List.of(), Optional.empty());
    }
}
