package io.dungeonsim.cli.lab;

import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.render.html.ComparePage;
import io.dungeonsim.cli.batch.ExpectOption;
import io.dungeonsim.cli.batch.PrecisionOption;
import io.dungeonsim.cli.batch.RunText;
import io.dungeonsim.cli.option.HtmlOption;
import io.dungeonsim.lab.Compare;
import io.dungeonsim.lab.Comparison;
import io.dungeonsim.lab.Contrast;
import io.dungeonsim.lab.Lab;
import io.dungeonsim.lab.Trial;
import io.dungeonsim.simulation.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code dungeonsim compare}. */
@Command(
        name = "compare",
        description = "Tell what a change does, by playing the same seeds with and without it.",
        footer = {
            "  dungeonsim compare scoundrel --vs player.hp=18",
            "  dungeonsim compare scoundrel --vs 'player.hp=25 strategy=greedy' --vs preset=official",
            "  dungeonsim compare dungeoncards --vs nerf.yaml --until-decided --html report.html"
        })
public final class CompareCommand extends LabCommand<Comparison> {
    @Option(
            names = "--vs",
            order = LabCommand.FIRST,
            paramLabel = "CHANGES",
            required = true,
            description = "An arm to set against the baseline: a .yaml, .yml or .json rules file, or KEY=VALUE changes"
                    + " with spaces between. preset, strategy and strategy.OPTION count as keys. Repeatable.")
    private List<String> variants = new ArrayList<>();

    @Option(
            names = "--until-decided",
            order = LabCommand.SECOND,
            description = "Stop once each arm differs, or is the same within --precision (default 1%%). --games is then"
                    + " a limit (default 500,000).")
    private boolean untilDecided;

    @Mixin
    private PrecisionOption precision = new PrecisionOption();

    @Mixin
    private ExpectOption expect = new ExpectOption();

    @Mixin
    private HtmlOption html = new HtmlOption();

    @Override
    Comparison ask(Lab lab, Arms arms) {
        expect(expect.parse(arms.base().game()));
        Compare compare = withPrecision(lab, precision).compare();
        variants.forEach(compare::vs);
        return (untilDecided ? compare.untilDecided() : compare).run();
    }

    @Override
    void printText(Arms arms, Comparison answer) {
        Summary baseline = answer.baseline().summary();
        printHeading(arms, answer, "each arm " + RunText.seeds(baseline.firstSeed(), baseline.games()));
        if (baseline.games() > 0) {
            CompareText.print(out(), arms, answer);
        }
    }

    @Override
    void printJson(Json json, Arms arms, Comparison answer) {
        List<Json> all = new ArrayList<>(List.of(arms.json(answer.baseline())));
        answer.contrasts().forEach(contrast -> all.add(Contrasts.json(arms, contrast)));
        json.put("untilDecided", answer.isSequential()).put("arms", all);
        json.print(out());
    }

    @Override
    Sheet sheet(Arms arms, Comparison answer) {
        Sheet sheet = new Sheet(
                Stream.concat(Stream.of("arm"), Contrasts.COLUMNS.stream()).toList());
        sheet.add(row -> {
            row.put("arm", answer.baseline().variant().label());
            row.putAll(arms.columns(answer.baseline()));
        });
        for (Contrast contrast : answer.contrasts()) {
            sheet.add(row -> {
                row.put("arm", contrast.variant().label());
                Contrasts.fill(row, arms, contrast);
            });
        }
        return sheet;
    }

    @Override
    void finish(Arms arms, Comparison answer) {
        html.write(() -> ComparePage.render(context(arms), answer));
    }

    @Override
    List<Trial> trials(Comparison answer) {
        List<Trial> trials = new ArrayList<>(List.of(answer.baseline()));
        trials.addAll(answer.contrasts());
        return trials;
    }
}
