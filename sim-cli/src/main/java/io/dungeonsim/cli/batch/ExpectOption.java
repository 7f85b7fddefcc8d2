package io.dungeonsim.cli.batch;

import io.dungeonsim.cli.session.Session;
import io.dungeonsim.game.Game;
import io.dungeonsim.lab.Expectation;
import io.dungeonsim.simulation.Summary;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** {@code --expect}. */
public final class ExpectOption {
    @Option(
            names = "--expect",
            paramLabel = "RANGE",
            description = "Exit with 1 unless the win rate or a metric's mean is in a range,"
                    + " such as 'win-rate=40%%..60%%'. Repeatable.")
    private List<String> texts = new ArrayList<>();

    /** Reads the expectations. Call this before any game is played. */
    public List<Expectation> parse(Game<?, ?, ?> game) {
        List<Expectation> expectations = new ArrayList<>();
        for (String text : texts) {
            expectations.add(Expectation.parse(text, game));
        }
        return expectations;
    }

    /**
     * Reports failures and doubts on standard error, and returns the failures. A partial result is not judged.
     *
     * @param prefix starts each message, to name one arm of several
     */
    public static List<String> judge(List<Expectation> expectations, Summary summary, String prefix, Session session) {
        List<String> failures = new ArrayList<>();
        for (Expectation expectation : summary.isPartial() ? List.<Expectation>of() : expectations) {
            expectation.warning(summary).ifPresent(doubt -> session.warn(prefix + doubt));
            expectation.failure(summary).ifPresent(failure -> failures.add(prefix + failure));
        }
        failures.forEach(session::error);
        return failures;
    }
}
