package io.dungeonsim.cli.lab;

import io.dungeonsim.cli.output.Figures;
import io.dungeonsim.cli.output.Table;
import io.dungeonsim.cli.session.Session;
import io.dungeonsim.lab.Answer;
import io.dungeonsim.lab.Expectation;
import io.dungeonsim.lab.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine.Option;

/** {@code --expect} on a command with several arms, each of which must meet it. */
final class ExpectEveryArm {
    private static final int MOST_LINES = 20;

    @Option(
            names = "--expect",
            paramLabel = "RANGE",
            description = "Exit 1 unless every result is in a range, such as 'win-rate=40%%..60%%'. Repeatable.")
    private List<String> texts = new ArrayList<>();

    private List<Expectation> expectations = List.of();

    void read(Arms arms) {
        expectations = texts.stream()
                .map(text -> Expectation.parse(text, arms.base().game()))
                .toList();
    }

    /** Reports on standard error, and returns whether all hold. An interrupted command is not judged. */
    boolean holdFor(Answer answer, List<? extends Trial> trials, Session session) {
        if (answer.isPartial()) {
            return true;
        }
        List<String> failures = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        for (Trial trial : trials) {
            String arm = trial.variant().label() + ": ";
            for (Expectation expectation : expectations) {
                expectation.failure(trial.summary()).ifPresent(reason -> failures.add(arm + reason));
                expectation.warning(trial.summary()).ifPresent(reason -> warnings.add(arm + reason));
            }
        }
        report(warnings, session::warn);
        report(failures, session::error);
        return failures.isEmpty();
    }

    private static void report(List<String> lines, Consumer<String> out) {
        lines.stream().limit(MOST_LINES).map(Table::printable).forEach(out);
        if (lines.size() > MOST_LINES) {
            out.accept("and " + Figures.count(lines.size() - MOST_LINES) + " more like it");
        }
    }
}
