package io.dungeonsim.cli.lab;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.render.Plain;
import io.dungeonsim.app.render.Table;
import io.dungeonsim.app.render.html.TunePage;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.cli.batch.ExpectOption;
import io.dungeonsim.cli.batch.PrecisionOption;
import io.dungeonsim.cli.batch.RunText;
import io.dungeonsim.cli.option.HtmlOption;
import io.dungeonsim.lab.Lab;
import io.dungeonsim.lab.Measure;
import io.dungeonsim.lab.Trial;
import io.dungeonsim.lab.Tune;
import io.dungeonsim.lab.Tuning;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.statistics.Estimate;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code dungeonsim tune}. */
@Command(
        name = "tune",
        description = "Find the values that give a target win rate or mean, and confirm them on fresh seeds.",
        footer = {
            "  dungeonsim tune scoundrel --vary player.hp=10..30 --target 50%%",
            "  dungeonsim tune scoundrel --vary player.hp=10..60 --target decisions=30 --strategy greedy",
            "  dungeonsim tune scoundrel --vary player.hp=10..30 --vary preset=none,official --target 40%% --save hard.yaml"
        })
public final class TuneCommand extends LabCommand<Tuning> {
    private static final int CANDIDATES_SHOWN = 10;

    @Mixin
    private VaryOption vary = new VaryOption();

    @Option(
            names = "--target",
            order = LabCommand.SECOND,
            paramLabel = "VALUE",
            required = true,
            description = "A win rate such as 50%%, or a metric's mean such as score=30.")
    private String target = "";

    @Option(names = "--save", paramLabel = "FILE", description = "Write the tuned rules as a rules file.")
    private @Nullable Path save;

    @Mixin
    private PrecisionOption precision = new PrecisionOption();

    @Mixin
    private ExpectOption expect = new ExpectOption();

    @Mixin
    private HtmlOption html = new HtmlOption();

    @Override
    Tuning ask(Lab lab, Arms arms) {
        expect(expect.parse(arms.base().game()));
        Tune tune = withPrecision(lab, precision).tune().target(target);
        vary.axes().forEach(tune::vary);
        return tune.run();
    }

    @Override
    boolean listsSeveralArms() {
        return false;
    }

    @Override
    boolean variesStrategy(Tuning answer) {
        return VaryOption.variesStrategy(answer.axes());
    }

    @Override
    void printText(Arms arms, Tuning answer) {
        long games =
                answer.candidates().stream().mapToLong(Tuning.Candidate::games).sum();
        printHeading(
                arms,
                answer,
                Figures.count(answer.candidates().size(), "candidate") + " in " + Figures.count(games, "game"));
        Trial confirmation = answer.confirmation();
        out().println(Table.printable(answer.headline() + Shown.clairvoyance(confirmation.variant())));
        out().println();
        out().println("The closest in the search");
        closest(answer).print(out());
        Summary summary = confirmation.summary();
        if (summary.games() > 0) {
            Setup<?, ?, ?> chosen = arms.of(confirmation.variant());
            String again = chosen.command(
                    "run",
                    "--seed",
                    Long.toString(summary.firstSeed()),
                    "--games",
                    Long.toString(summary.games()),
                    "--strategy",
                    chosen.strategyArgument());
            out().println();
            out().println("Confirmed on " + RunText.seeds(summary.firstSeed(), summary.games())
                    + ". See them in full:");
            out().println("  " + Table.printable(again));
        }
    }

    @Override
    void printJson(Json json, Arms arms, Tuning answer) {
        json.put("measure", answer.measure().name())
                .put("target", answer.target())
                .put("reach", answer.reach())
                .put(
                        "best",
                        VaryOption.json(answer.axes(), List.copyOf(answer.best().values())))
                .put("confirmation", arms.json(answer.confirmation()))
                .put(
                        "candidates",
                        answer.candidates().stream()
                                .map(candidate -> Json.object()
                                        .put("values", VaryOption.json(answer.axes(), candidate.values()))
                                        .put("games", candidate.games())
                                        .put("result", candidate.estimate()))
                                .toList());
        json.print(out());
    }

    @Override
    Sheet sheet(Arms arms, Tuning answer) {
        List<String> columns = new ArrayList<>(VaryOption.keys(answer.axes()));
        columns.addAll(List.of("stage", "games", "measure", "estimate", "low", "high", "target", "reach"));
        Sheet sheet = new Sheet(columns);
        Summary summary = answer.confirmation().summary();
        sheet.add(row -> {
            fill(
                    row,
                    answer,
                    List.copyOf(answer.best().values()),
                    summary.games(),
                    answer.measure().of(summary));
            row.put("stage", "confirmation");
            row.put("reach", Plain.of(answer.reach()));
            row.put(
                    "clairvoyant",
                    answer.confirmation().variant().strategy().type().isClairvoyant());
            row.put("partial", answer.isPartial());
        });
        for (Tuning.Candidate candidate : answer.candidates()) {
            sheet.add(row -> {
                fill(row, answer, candidate.values(), candidate.games(), candidate.estimate());
                row.put("stage", "search");
            });
        }
        return sheet;
    }

    @Override
    void finish(Arms arms, Tuning answer) {
        if (save != null && answer.isPartial()) {
            session().warn(save + " was not written, because the search did not finish");
        } else if (save != null) {
            answer.writeRules(save);
        }
        html.write(() -> TunePage.render(context(arms), answer));
    }

    @Override
    List<Trial> trials(Tuning answer) {
        return List.of(answer.confirmation());
    }

    private static void fill(
            Map<String, @Nullable Object> row, Tuning answer, List<String> values, long games, Estimate estimate) {

        VaryOption.fill(row, answer.axes(), values);
        row.put("games", games);
        row.put("measure", answer.measure().name());
        row.put("estimate", estimate.estimate());
        row.put("low", estimate.low());
        row.put("high", estimate.high());
        row.put("target", answer.target());
    }

    private static Table closest(Tuning answer) {
        Measure measure = answer.measure();
        List<String> best = List.copyOf(answer.best().values());
        List<Tuning.Candidate> closest = answer.candidates().stream()
                .sorted(Comparator.comparing(
                                (Tuning.Candidate one) -> !one.values().equals(best))
                        .thenComparingLong(one -> -one.games())
                        .thenComparingDouble(one -> Math.abs(one.estimate().estimate() - answer.target())))
                .limit(CANDIDATES_SHOWN)
                .toList();
        int places = Shown.places(measure, closest.stream().map(Tuning.Candidate::estimate));
        List<String> headings = new ArrayList<>(VaryOption.headings(answer.axes()));
        headings.addAll(List.of(">Games", ">" + Shown.title(measure), ">95% interval", ""));
        Table table = new Table(headings).indent(2);
        answer.candidates().stream().filter(closest::contains).forEach(candidate -> {
            List<String> row = new ArrayList<>(candidate.values());
            row.add(Figures.count(candidate.games()));
            row.add(Shown.value(measure, candidate.estimate().estimate(), places));
            row.add(Shown.interval(measure, candidate.estimate(), places));
            row.add(candidate.values().equals(best) ? "chosen" : "");
            table.row(row);
        });
        return table;
    }
}
