package io.dungeonsim.cli.lab;

import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.render.Table;
import io.dungeonsim.app.render.html.SweepPage;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.cli.batch.ExpectOption;
import io.dungeonsim.cli.batch.PrecisionOption;
import io.dungeonsim.cli.batch.RunText;
import io.dungeonsim.cli.option.HtmlOption;
import io.dungeonsim.lab.Grid;
import io.dungeonsim.lab.Lab;
import io.dungeonsim.lab.Measure;
import io.dungeonsim.lab.Sweep;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.statistics.Estimate;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code dungeonsim sweep}. */
@Command(
        name = "sweep",
        description = "Show how the win rate moves across a range, or across a grid of several.",
        footer = {
            "  dungeonsim sweep scoundrel --vary player.hp=14..20 --vary strategy=greedy,expert",
            "  dungeonsim sweep scoundrel --vary strategy.mistakes=0%%..20%%:5%% --metric score",
            "  dungeonsim sweep ashardalon --vary party.heroes=quinn,quinn+vistra --format csv"
        })
public final class SweepCommand extends LabCommand<Grid> {
    private static final int BAR = 24;

    @Mixin
    private VaryOption vary = new VaryOption();

    @Option(
            names = "--metric",
            order = LabCommand.SECOND,
            paramLabel = "NAME",
            description = "Show this metric's mean in place of the win rate.")
    private String metric = Measure.WIN_RATE.name();

    @Mixin
    private PrecisionOption precision = new PrecisionOption();

    @Mixin
    private ExpectOption expect = new ExpectOption();

    @Mixin
    private HtmlOption html = new HtmlOption();

    @Override
    Grid ask(Lab lab, Arms arms) {
        expect(expect.parse(arms.base().game()));
        Sweep sweep = withPrecision(lab, precision).sweep().measure(metric);
        vary.axes().forEach(sweep::vary);
        return sweep.run();
    }

    @Override
    boolean variesStrategy(Grid answer) {
        return VaryOption.variesStrategy(answer.axes());
    }

    @Override
    void printText(Arms arms, Grid answer) {
        List<Grid.Cell> cells = answer.cells();
        if (cells.isEmpty()) {
            printHeading(arms, answer, "no games");
            return;
        }
        Summary first = cells.get(0).summary();
        boolean even = cells.stream().allMatch(cell -> cell.summary().games() == first.games());
        String each =
                even ? " of " + RunText.seeds(first.firstSeed(), first.games()) : ", seeds from " + first.firstSeed();
        printHeading(arms, answer, Figures.count(cells.size(), "cell") + each);
        out().println(Table.printable(answer.headline()));
        out().println();
        Optional<String> chart = SweepChart.draw(answer);
        table(answer, !even, chart.isEmpty()).print(out());
        chart.ifPresent(drawn -> out().print("\n" + drawn));
    }

    @Override
    void printJson(Json json, Arms arms, Grid answer) {
        // The cells are written one at a time, a line each, since 100,000 of them would not fit in memory as JSON.
        StringWriter head = new StringWriter();
        json.put("measure", answer.measure().name())
                .put("axes", VaryOption.json(answer.axes()))
                .print(new PrintWriter(head));
        String fields = head.toString();
        out().print(fields.substring(0, fields.lastIndexOf('}')).stripTrailing() + ",\n  \"cells\": [");
        String separator = "\n    ";
        for (Grid.Cell cell : answer.cells()) {
            out().print(separator + arms.json(cell).put("values", VaryOption.json(answer.axes(), cell.values())));
            separator = ",\n    ";
        }
        out().print("\n  ]\n}\n");
    }

    @Override
    Sheet sheet(Arms arms, Grid answer) {
        Sheet sheet = new Sheet(VaryOption.keys(answer.axes()));
        for (Grid.Cell cell : answer.cells()) {
            sheet.add(row -> {
                row.putAll(arms.columns(cell));
                VaryOption.fill(row, answer.axes(), cell.values());
            });
        }
        return sheet;
    }

    @Override
    void finish(Arms arms, Grid answer) {
        html.write(() -> SweepPage.render(context(arms), answer));
    }

    @Override
    List<Grid.Cell> trials(Grid answer) {
        return answer.cells();
    }

    private static Table table(Grid grid, boolean withGames, boolean withBars) {
        Measure measure = grid.measure();
        List<Estimate> values =
                grid.cells().stream().map(cell -> measure.of(cell.summary())).toList();
        int places = Shown.places(measure, values.stream());
        DoubleSummaryStatistics range =
                values.stream().mapToDouble(Estimate::estimate).summaryStatistics();
        double floor = Math.min(0, range.getMin());
        double span = Math.max(0, range.getMax()) - floor;
        List<String> headings = new ArrayList<>(VaryOption.headings(grid.axes()));
        headings.addAll(withGames ? List.of(">Games") : List.of());
        headings.addAll(List.of(">" + Shown.title(measure), ">95% interval", ""));
        Table table = new Table(headings);
        for (int i = 0; i < values.size(); i++) {
            Grid.Cell cell = grid.cells().get(i);
            Estimate value = values.get(i);
            List<String> row = new ArrayList<>(cell.values());
            row.addAll(withGames ? List.of(Figures.count(cell.summary().games())) : List.of());
            row.add(Shown.value(measure, value.estimate(), places));
            row.add(Shown.interval(measure, value, places));
            String bar = withBars ? Figures.bar((value.estimate() - floor) / span, BAR) : "";
            table.row(Stream.concat(row.stream(), Stream.of((bar + Shown.clairvoyance(cell.variant())).strip()))
                    .toList());
        }
        return table;
    }
}
