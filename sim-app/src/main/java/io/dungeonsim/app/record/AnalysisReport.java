package io.dungeonsim.app.record;

import io.dungeonsim.app.report.Block;
import io.dungeonsim.app.report.EstimateChart;
import io.dungeonsim.app.report.EstimateChart.Row;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.LineChart;
import io.dungeonsim.app.report.Section;
import io.dungeonsim.app.report.Span;
import io.dungeonsim.app.report.Unit;
import io.dungeonsim.explain.WinChances;
import io.dungeonsim.input.TerminalText;
import io.dungeonsim.statistics.Difference;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Describes the chances of an {@link Analysis} for the terminal and the replay page. */
public record AnalysisReport(Analysis analysis) {
    /** Returns a sentence or two on the costliest move and the greatest luck. */
    public String summary() {
        WinChances<?> chances = analysis.chances();
        if (chances.points().isEmpty()) {
            return "No position was measured.";
        }
        String cost = chances.costlyMoves().stream()
                .findFirst()
                .map(worst -> "Move " + worst.number() + ", '" + worst.move() + "', cost most: "
                        + points(worst.change()) + " against '" + worst.better() + "'.")
                .orElse("No move that was examined was clearly a mistake.");
        String luck = chances.luck().stream()
                .findFirst()
                .map(most -> "Luck " + (most.change().estimate() > 0 ? "helped" : "hurt") + " most at move "
                        + most.number() + ", by " + points(most.change()) + ".")
                .orElse("No swing was clearly luck.");
        return cost + " " + luck + (chances.isPartial() ? " The analysis was interrupted." : "");
    }

    /** Returns what the analysis says of one move, counted from 1. */
    public List<String> remarks(int number) {
        List<String> remarks = new ArrayList<>();
        costAt(number)
                .ifPresent(costly -> remarks.add(
                        "This move cost " + points(costly.change()) + " against '" + costly.better() + "'."));
        luckAt(number)
                .ifPresent(luck -> remarks.add((luck.change().estimate() > 0 ? "Good luck gave " : "Bad luck took ")
                        + points(luck.change()) + "."));
        return remarks;
    }

    public Section section() {
        WinChances<?> chances = analysis.chances();
        List<Block> blocks = new ArrayList<>(List.of(new Block.Paragraph(summary())));
        if (!chances.points().isEmpty()) {
            blocks.add(chart());
        }
        blocks.add(changes(
                "Costly moves",
                "Each is set against a better move, on what the player knew then.",
                List.of("Move", "Better"),
                chances.costlyMoves().stream()
                        .map(one ->
                                Row.of(one.number() + ". " + one.move(), one.change(), String.valueOf(one.better())))
                        .toList()));
        blocks.add(changes(
                "Luck",
                "What really followed each move is set against what follows it on average.",
                List.of("Move"),
                chances.luck().stream()
                        .map(one -> Row.of(one.number() + ". " + one.move(), one.change()))
                        .toList()));
        return Section.of(
                "Win chance, with " + analysis.judge().label() + " playing on from "
                        + Figures.count(chances.samples(), "sample") + " of each position",
                "",
                blocks);
    }

    /** Returns the CSV cells of one move: its chance and interval, its cost, the better move and its luck. */
    List<Object> cells(int number) {
        List<Object> cells = new ArrayList<>(analysis.chances().points().stream()
                .filter(point -> point.move() == number)
                .map(WinChances.Point::winChance)
                .map(chance -> List.<Object>of(chance.estimate(), chance.low(), chance.high()))
                .findFirst()
                .orElse(List.of("", "", "")));
        cells.add(costAt(number).<Object>map(one -> one.change().estimate()).orElse(""));
        cells.add(costAt(number)
                .map(one -> TerminalText.lines(String.valueOf(one.better())))
                .orElse(""));
        cells.add(luckAt(number).<Object>map(one -> one.change().estimate()).orElse(""));
        return cells;
    }

    private Optional<? extends WinChances.CostlyMove<?>> costAt(int number) {
        return analysis.chances().costlyMoves().stream()
                .filter(one -> one.number() == number)
                .findFirst();
    }

    private Optional<? extends WinChances.Luck<?>> luckAt(int number) {
        return analysis.chances().luck().stream()
                .filter(one -> one.number() == number)
                .findFirst();
    }

    private LineChart chart() {
        List<LineChart.Point> points = analysis.chances().points().stream()
                .map(point -> new LineChart.Point(point.move(), Integer.toString(point.move()), point.winChance()))
                .toList();
        return new LineChart(
                "Line chart",
                new Span(
                        "Move",
                        Unit.WHOLE,
                        0,
                        Math.max(1, points.get(points.size() - 1).x())),
                new Span("Win chance", Unit.SHARE, 0, 1),
                List.of(new LineChart.Series("", points)),
                false,
                Optional.empty(),
                analysis.chances().costlyMoves().stream()
                        .findFirst()
                        .map(worst -> new LineChart.Mark(worst.number(), "costliest move")));
    }

    private static Section changes(String title, String guide, List<String> headings, List<Row> rows) {
        return rows.isEmpty()
                ? Section.NONE
                : Section.of(title, guide, EstimateChart.forest(headings, "Points", Unit.POINTS, rows));
    }

    private static String points(Difference change) {
        return Figures.count(Math.round(100 * Math.abs(change.estimate())), "point");
    }
}
