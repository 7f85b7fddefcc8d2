package io.dungeonsim.cli.lab;

import io.dungeonsim.app.render.Table;
import io.dungeonsim.lab.Axis;
import io.dungeonsim.lab.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A sweep as a chart of characters: lines along a numeric axis, or else a shaded map where there are several axes. */
final class SweepChart {
    private static final String MARKS = "●○■□▲";
    private static final char SHARED = '*';
    private static final char LINK = '·';
    private static final String SHADES = " ░▒▓█";
    private static final int FEWEST_POINTS = 3;
    private static final int MOST_MAP_COLUMNS = 12;
    private static final int WIDTH = 60;
    private static final int ROWS_PER_TICK = 3;
    private static final int MOST_TICKS = 5;

    private final Grid grid;
    private final int across;
    private final List<String> columns;
    // Each series is a combination of the other axes' values, with NaN for a cell that was not played.
    private final Map<String, double[]> series = new LinkedHashMap<>();
    private final DoubleSummaryStatistics range = new DoubleSummaryStatistics();

    private SweepChart(Grid grid, int across) {
        this.grid = grid;
        this.across = across;
        columns = grid.axes().get(across).values();
        Map<String, Integer> places = new LinkedHashMap<>();
        columns.forEach(value -> places.put(value, places.size()));
        for (Grid.Cell cell : grid.cells()) {
            double value = grid.measure().of(cell.summary()).estimate();
            double[] line = series.computeIfAbsent(seriesName(cell), name -> {
                double[] blank = new double[columns.size()];
                Arrays.fill(blank, Double.NaN);
                return blank;
            });
            line[places.getOrDefault(cell.values().get(across), 0)] = value;
            range.accept(value);
        }
    }

    /** Returns the chart, or nothing where a bar beside each row of the table serves better. */
    static Optional<String> draw(Grid grid) {
        List<Axis> axes = grid.axes();
        long cells = axes.stream().mapToLong(axis -> axis.values().size()).reduce(1, (a, b) -> a * b);
        List<Integer> longestFirst = IntStream.range(0, axes.size())
                .boxed()
                .sorted(Comparator.comparingInt(axis -> -axes.get(axis).values().size()))
                .toList();
        for (int axis : longestFirst) {
            int points = axes.get(axis).values().size();
            if (axes.get(axis).isNumeric() && points >= FEWEST_POINTS && cells / points <= MARKS.length()) {
                return Optional.of(new SweepChart(grid, axis).lines());
            }
        }
        return longestFirst.stream()
                .filter(axis -> axes.size() > 1 && axes.get(axis).values().size() <= MOST_MAP_COLUMNS)
                .findFirst()
                .map(axis -> new SweepChart(grid, axis).map());
    }

    private String seriesName(Grid.Cell cell) {
        return IntStream.range(0, grid.axes().size())
                .filter(axis -> axis != across)
                .mapToObj(axis ->
                        grid.axes().get(axis).key() + "=" + cell.values().get(axis))
                .collect(Collectors.joining(" "));
    }

    private String map() {
        List<String> headings =
                new ArrayList<>(List.of(">" + grid.axes().get(across).key() + ":"));
        columns.forEach(value -> headings.add(">" + value));
        Table table = new Table(headings);
        double span = range.getMax() - range.getMin();
        series.forEach((name, line) -> {
            List<String> row = new ArrayList<>(List.of(name));
            for (double value : line) {
                int shade = span == 0 ? 0 : (int) Math.round((value - range.getMin()) / span * (SHADES.length() - 1));
                String ink = String.valueOf(SHADES.charAt(shade)).repeat(2).replace(' ', LINK);
                row.add(Double.isNaN(value) ? "" : Shown.value(grid.measure(), value, 1) + " " + ink);
            }
            table.row(row);
        });
        return Shown.title(grid.measure()) + ", fuller where higher\n" + table;
    }

    private String lines() {
        double tick = roundStep();
        double bottom = Math.floor(range.getMin() / tick + 1e-9) * tick;
        int ticks = Math.max(1, (int) Math.ceil((range.getMax() - bottom) / tick - 1e-9));
        char[][] plot = new char[ticks * ROWS_PER_TICK + 1][WIDTH + 1];
        Arrays.stream(plot).forEach(row -> Arrays.fill(row, ' '));
        int[] xs = positions();
        int mark = 0;
        for (double[] line : series.values()) {
            double[] heights = Arrays.stream(line)
                    .map(value -> (value - bottom) / tick * ROWS_PER_TICK)
                    .toArray();
            trace(plot, xs, heights, MARKS.charAt(mark++));
        }
        int places = Math.max(0, (int)
                Math.ceil(-StrictMath.log10(tick * (grid.measure().isWinRate() ? 100 : 1)) - 1e-9));
        Table table = new Table(">", "");
        for (int row = plot.length - 1; row >= 0; row--) {
            boolean labelled = row % ROWS_PER_TICK == 0;
            double level = Math.rint(bottom / tick + (double) row / ROWS_PER_TICK) * tick;
            String label = labelled ? Shown.value(grid.measure(), level, places) : "";
            table.row(label, (labelled ? "┤ " : "│ ") + new String(plot[row]));
        }
        table.row("", "└" + "─".repeat(WIDTH + 2))
                .row("", "  " + labels(xs) + "  " + grid.axes().get(across).key());
        return Shown.title(grid.measure()) + "\n" + table + legend(plot);
    }

    private static void trace(char[][] plot, int[] xs, double[] heights, char mark) {
        for (int i = 0; i < xs.length; i++) {
            if (Double.isNaN(heights[i])) {
                continue;
            }
            char[] row = plot[(int) Math.round(heights[i])];
            row[xs[i]] = row[xs[i]] == ' ' || row[xs[i]] == LINK || row[xs[i]] == mark ? mark : SHARED;
            if (i > 0 && !Double.isNaN(heights[i - 1])) {
                for (int x = xs[i - 1] + 1; x < xs[i]; x++) {
                    double share = (double) (x - xs[i - 1]) / (xs[i] - xs[i - 1]);
                    char[] between = plot[(int) Math.round(heights[i - 1] + share * (heights[i] - heights[i - 1]))];
                    between[x] = between[x] == ' ' ? LINK : between[x];
                }
            }
        }
    }

    private double roundStep() {
        double span = range.getMax() - range.getMin();
        double least = (span > 0 ? span : 1) / MOST_TICKS;
        double power = StrictMath.pow(10, Math.floor(StrictMath.log10(least)));
        return DoubleStream.of(1, 2, 5, 10)
                .map(times -> times * power)
                .filter(step -> step >= least)
                .findFirst()
                .orElse(least);
    }

    private int[] positions() {
        double[] numbers = columns.stream()
                .mapToDouble(value -> Double.parseDouble(value.replace("%", "")) / (value.endsWith("%") ? 100 : 1))
                .toArray();
        double span = numbers[numbers.length - 1] - numbers[0];
        return Arrays.stream(numbers)
                .mapToInt(number -> (int) Math.round((number - numbers[0]) / span * WIDTH))
                .toArray();
    }

    // The last value is always named, and each other one where there is room.
    private String labels(int[] xs) {
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < xs.length; i++) {
            boolean fits =
                    (i == 0 || xs[i] > line.length()) && xs[i] + columns.get(i).length() < WIDTH;
            if (fits || i == xs.length - 1) {
                line.append(" ".repeat(xs[i] - line.length())).append(columns.get(i));
            }
        }
        return line.toString();
    }

    private String legend(char[][] plot) {
        if (grid.axes().size() == 1) {
            return "";
        }
        List<String> entries = new ArrayList<>();
        series.keySet().forEach(name -> entries.add(MARKS.charAt(entries.size()) + " " + name));
        if (Arrays.stream(plot).anyMatch(row -> new String(row).indexOf(SHARED) >= 0)) {
            entries.add(SHARED + " several");
        }
        return Table.printable("  " + String.join("   ", entries)) + "\n";
    }
}
