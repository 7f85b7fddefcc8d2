package io.dungeonsim.app.render.text;

import io.dungeonsim.app.render.Scale;
import io.dungeonsim.app.render.Table;
import io.dungeonsim.app.report.LineChart;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Draws a line chart on a grid of characters. */
final class TextPlot {
    private static final String MARKERS = "●○■□▲△";
    private static final char SHARED = '*';
    private static final char LINK = '·';
    private static final int WIDTH = 60;
    private static final int ROWS_PER_TICK = 3;
    private static final int TICKS = 5;

    private final LineChart chart;
    private final Scale across;
    private final Scale up;
    private final char[][] grid;

    private TextPlot(LineChart chart) {
        this.chart = chart;
        across = Scale.within(
                chart.across().low(), chart.across().high(), 7, chart.across().unit());
        up = Scale.covering(
                chart.up().low(), chart.up().high(), TICKS, chart.up().unit());
        grid = new char[Math.max(1, up.ticks().size() - 1) * ROWS_PER_TICK + 1][WIDTH + 1];
        Arrays.stream(grid).forEach(row -> Arrays.fill(row, ' '));
    }

    static List<String> draw(LineChart chart) {
        return new TextPlot(chart).lines();
    }

    private List<String> lines() {
        List<String> key = new ArrayList<>();
        for (int i = 0; i < chart.series().size(); i++) {
            LineChart.Series series = chart.series().get(i);
            trace(series.points(), MARKERS.charAt(i));
            if (!series.name().isEmpty()) {
                key.add(MARKERS.charAt(i) + " " + series.name());
            }
        }
        if (Arrays.stream(grid).anyMatch(row -> new String(row).indexOf(SHARED) >= 0)) {
            key.add(SHARED + " several");
        }
        chart.level().ifPresent(level -> {
            IntStream.rangeClosed(0, WIDTH).forEach(x -> fill(row(level.value()), x, '╌'));
            key.add("╌ " + level.label());
        });
        chart.upright().ifPresent(upright -> {
            IntStream.range(0, grid.length).forEach(y -> fill(y, column(upright.value()), '╎'));
            key.add("╎ " + upright.label());
        });
        Table table = new Table(">", "");
        for (int y = grid.length - 1; y >= 0; y--) {
            boolean ticked =
                    y % ROWS_PER_TICK == 0 && y / ROWS_PER_TICK < up.ticks().size();
            table.row(
                    ticked ? up.ticks().get(y / ROWS_PER_TICK).label() : "",
                    (ticked ? "┤ " : "│ ") + new String(grid[y]));
        }
        table.row("", "└" + "─".repeat(WIDTH + 2))
                .row("", "  " + labels() + "  " + chart.across().title());
        List<String> lines = new ArrayList<>(List.of(chart.up().title()));
        table.toString().lines().forEach(lines::add);
        if (!key.isEmpty()) {
            lines.add("  " + String.join("   ", key));
        }
        return lines;
    }

    private void trace(List<LineChart.Point> points, char marker) {
        for (int i = 0; i < points.size(); i++) {
            int x = column(points.get(i).x());
            double height = points.get(i).y().estimate();
            char[] row = grid[row(height)];
            row[x] = row[x] == ' ' || row[x] == LINK || row[x] == marker ? marker : SHARED;
            LineChart.Point before = points.get(Math.max(0, i - 1));
            int from = column(before.x());
            double start = chart.isStepped() ? height : before.y().estimate();
            for (int between = from + 1; between < x; between++) {
                fill(row(start + (height - start) * (between - from) / (x - from)), between, LINK);
            }
        }
    }

    private void fill(int y, int x, char ink) {
        if (grid[y][x] == ' ') {
            grid[y][x] = ink;
        }
    }

    private int column(double value) {
        return (int) Math.round(across.share(value) * WIDTH);
    }

    private int row(double value) {
        return (int) Math.round(up.share(value) * (grid.length - 1));
    }

    private String labels() {
        StringBuilder line = new StringBuilder();
        for (Scale.Tick tick : across.ticks()) {
            int x = column(tick.value());
            if (line.isEmpty() || x > line.length()) {
                line.append(" ".repeat(x - line.length())).append(tick.label());
            }
        }
        return line + " ".repeat(Math.max(0, WIDTH - line.length()));
    }
}
