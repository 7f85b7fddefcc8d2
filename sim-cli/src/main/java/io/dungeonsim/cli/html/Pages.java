package io.dungeonsim.cli.html;

import io.dungeonsim.cli.option.Setup;
import io.dungeonsim.cli.option.Subcommand;
import io.dungeonsim.cli.replay.Analysis;
import io.dungeonsim.cli.replay.Playthrough;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.simulation.Summary;
import java.util.Optional;

/** The pages behind {@code --html}. */
public final class Pages {
    private Pages() {}

    public static String run(Subcommand command, Setup<?, ?, ?> setup, Summary summary) {
        throw new BadInputException("--html is not available for run");
    }

    public static <M, V, E> String replay(
            Subcommand command, Playthrough<M, V, E> played, Optional<Analysis> analysis) {
        throw new BadInputException("--html is not available for replay");
    }
}
