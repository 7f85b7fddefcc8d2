package io.dungeonsim.app.jobs;

import com.google.common.collect.Maps;
import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.report.Block;
import io.dungeonsim.app.report.DataTable;
import io.dungeonsim.app.report.DataTable.Cell;
import io.dungeonsim.app.report.Document;
import io.dungeonsim.app.report.EstimateChart;
import io.dungeonsim.app.report.EstimateChart.Row;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.Histogram;
import io.dungeonsim.app.report.LineChart;
import io.dungeonsim.app.report.Notice;
import io.dungeonsim.app.report.Section;
import io.dungeonsim.app.report.Span;
import io.dungeonsim.app.report.Unit;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Metric;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.simulation.SeatMetrics;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.statistics.Distribution;
import io.dungeonsim.statistics.Estimate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The parts of a document that describe one run of games, in whichever report. */
final class RunSections {
    static final int MOST_CAUSES = 10;

    private static final int DEPTH_BINS = 12;
    private static final int MOST_BINS = 30;
    private static final int GAMES_FOR_FINE_BINS = 1000;
    private static final int MOST_SURVIVAL_STEPS = 300;

    private RunSections() {}

    /** Starts a document about a game. The words that follow its title say who played which seeds. */
    static Document start(String kind, Setup<?, ?, ?> setup, List<Notice> notices, String... words) {
        List<String> subject = new ArrayList<>(List.of(setup.type().title()));
        Stream.concat(Arrays.stream(words), Stream.of(setup.scenarioChoice().describe()))
                .filter(word -> !word.isEmpty())
                .forEach(subject::add);
        String rules = setup.ruleOptions();
        Document document = new Document(kind, subject, rules.isEmpty() ? "the defaults" : rules);
        notices.forEach(document::add);
        return document;
    }

    static String seeds(Summary summary) {
        return Figures.seeds(summary.firstSeed(), summary.games(), "game");
    }

    /** Returns won and lost, and any other outcome that occurred. */
    static List<Outcome> outcomes(Summary summary) {
        return RunData.ENDINGS.stream()
                .filter(outcome -> outcome == Outcome.WON || outcome == Outcome.LOST || summary.count(outcome) > 0)
                .toList();
    }

    /** Returns the sections on how the games ended, their metrics and how far they got. */
    static List<Section> all(Setup<?, ?, ?> setup, Summary summary) {
        Game<?, ?, ?> game = setup.game();
        String whose = SeatFigures.of(setup.strategy(), summary).isPresent()
                ? " for seat " + setup.strategy().askedSeat().orElse(0)
                : "";
        return summary.count(Outcome.CRASHED) == summary.games()
                ? List.of(endings(game, summary, whose))
                : List.of(endings(game, summary, whose), metrics(setup, summary), depths(game, summary));
    }

    /** Returns what a metric counts, or nothing. */
    static String description(Game<?, ?, ?> game, String metric) {
        return Stream.of(List.of(Metric.DECISIONS), game.metrics(), SeatMetrics.of(game))
                .flatMap(List::stream)
                .filter(declared -> declared.name().equals(metric))
                .map(Metric::description)
                .findFirst()
                .orElse("");
    }

    /** The same, where the metric may be one that the user has defined. */
    static String description(Setup<?, ?, ?> setup, String metric) {
        return setup.scenario().defined().metrics().stream()
                .filter(defined -> defined.name().equals(metric))
                .map(Metric::description)
                .findFirst()
                .orElseGet(() -> description(setup.game(), metric));
    }

    /** Returns the share of games that got at least so far, for each of some named runs that has a depth. */
    static Section survival(Game<?, ?, ?> game, String title, Map<String, Distribution> runs) {
        Map<String, Distribution> measured = Maps.filterValues(runs, depths -> depths.count() > 0);
        List<LineChart.Series> curves = measured.entrySet().stream()
                .limit(LineChart.MOST_SERIES)
                .map(run -> new LineChart.Series(run.getKey(), survival(run.getValue())))
                .toList();
        if (curves.isEmpty()) {
            return Section.NONE;
        }
        String metric = game.depthMetric();
        String description = description(game, metric);
        Span across = new Span(
                description.isEmpty() ? metric : description + " (" + metric + ")",
                Unit.WHOLE,
                Math.min(
                        0,
                        measured.values().stream()
                                .mapToInt(Distribution::min)
                                .min()
                                .orElseThrow()),
                measured.values().stream().mapToInt(Distribution::max).max().orElseThrow());
        Span up = new Span("Games that got at least this far", Unit.SHARE, 0, 1);
        return Section.of(
                        title,
                        "The curve drops where games end, won or lost. The shaded band is the 95% interval."
                                + (curves.size() < measured.size()
                                        ? " The first " + curves.size() + " arms are drawn."
                                        : ""),
                        LineChart.stepped("Survival curve", across, up, curves))
                .asDetail();
    }

    /** Returns the commands that replay a run's best, worst, unfinished and crashed games. */
    static List<Block.Command> notableGames(Setup<?, ?, ?> setup, Summary summary) {
        List<Block.Command> games = new ArrayList<>();
        summary.bestSeed().ifPresent(seed -> games.add(replay("best", "Best game", setup, seed)));
        summary.worstSeed().ifPresent(seed -> games.add(replay("worst", "Worst game", setup, seed)));
        summary.unfinishedSeeds().stream()
                .limit(1)
                .forEach(seed -> games.add(replay("unfinished", "Unfinished", setup, seed)));
        summary.crashedSeeds().forEach(seed -> games.add(replay("crashed", "Crashed", setup, seed)));
        return games;
    }

    static Block.Command replay(String label, String caption, Setup<?, ?, ?> setup, long seed) {
        return new Block.Command(label, caption + " · seed " + seed, setup.replayCommand(seed));
    }

    static Section replays(List<Block.Command> commands) {
        return commands.isEmpty()
                ? Section.NONE
                : Section.of(
                        "Replay a game",
                        "Add --html game.html to a command to step through its game in a browser.",
                        new Block.Commands(commands));
    }

    /** Returns the command that plays a run's seeds again. */
    static String runCommand(Setup<?, ?, ?> setup, Summary summary) {
        List<String> options = new ArrayList<>(List.of(
                "--seed", Long.toString(summary.firstSeed()), "--games", Long.toString(Math.max(1, summary.games()))));
        options.addAll(setup.catalog().arguments(setup.strategy()));
        setup.strategy().askedSeat().ifPresent(seat -> options.addAll(List.of("--for-seat", Integer.toString(seat))));
        return setup.runCommand(options);
    }

    static Row share(String name, long count, Summary summary) {
        return Row.of(name, Estimate.ofShare(count, summary.games()), Figures.count(count));
    }

    private static Section endings(Game<?, ?, ?> game, Summary summary, String whose) {
        List<Row> rows = new ArrayList<>();
        for (Outcome outcome : outcomes(summary)) {
            rows.add(share(outcome.toString(), summary.count(outcome), summary));
            if (outcome == Outcome.LOST) {
                rows.addAll(causes(summary.causes(), summary, game::describeCause));
            } else if (outcome == Outcome.CRASHED) {
                rows.addAll(causes(summary.crashes(), summary, cause -> Optional.empty()));
            }
        }
        return Section.of(
                "How games end" + whose,
                "What loses games is listed under “lost”. Each share is of all games, with its 95% interval.",
                EstimateChart.bars(List.of("Outcome", ">Games"), "Share", Unit.SHARE, rows));
    }

    private static List<Row> causes(
            Map<String, Long> causes, Summary summary, Function<String, Optional<String>> explanations) {
        int shown = causes.size() <= MOST_CAUSES ? causes.size() : MOST_CAUSES - 1;
        List<Row> rows = new ArrayList<>();
        causes.entrySet().stream()
                .limit(shown)
                .forEach(cause -> rows.add(share(cause.getKey(), cause.getValue(), summary)
                        .explained(explanations.apply(cause.getKey()).orElse(""))
                        .nested()));
        if (shown < causes.size()) {
            long rest = causes.values().stream()
                    .skip(shown)
                    .mapToLong(Long::longValue)
                    .sum();
            rows.add(share(causes.size() - shown + " other causes", rest, summary)
                    .nested());
        }
        return rows;
    }

    static Section metrics(Setup<?, ?, ?> setup, Summary summary) {
        Game<?, ?, ?> game = setup.game();
        List<List<Cell>> rows = new ArrayList<>();
        List<Histogram> histograms = new ArrayList<>();
        List<String> unreliable = new ArrayList<>();
        Map<String, Distribution> own = new LinkedHashMap<>(summary.metrics());
        SeatMetrics.of(game).forEach(added -> own.remove(added.name()));
        own.forEach((name, values) -> {
            Estimate mean = values.meanEstimate();
            List<Object> row = new ArrayList<>(List.of(
                    Cell.of(name, description(setup, name)),
                    Figures.value(mean, Unit.NUMBER),
                    Figures.interval(mean, Unit.NUMBER),
                    Figures.beside(values.sd(), mean, Unit.NUMBER),
                    Figures.count(values.min())));
            DoubleStream.of(0.05, 0.25, 0.5, 0.75, 0.95)
                    .forEach(share -> row.add(Figures.count(values.quantile(share))));
            row.add(Figures.count(values.max()));
            rows.add(DataTable.row(row));
            if (values.isMeanUnreliable()) {
                unreliable.add(name);
            }
            if (values.min() < values.max() && !name.equals(game.depthMetric())) {
                // Few games in many bins would show mostly noise.
                int bins = values.count() < GAMES_FOR_FINE_BINS ? MOST_BINS / 2 : MOST_BINS;
                histograms.add(new Histogram(name, description(setup, name), values.histogram(bins), mean));
            }
        });
        List<Block> blocks = new ArrayList<>(List.of(new DataTable(
                List.of(
                        "Metric",
                        ">Mean",
                        ">95% interval",
                        ">SD",
                        ">Min",
                        ">5%",
                        ">25%",
                        ">Median",
                        ">75%",
                        ">95%",
                        ">Max"),
                rows)));
        blocks.add(tooFewGames(unreliable, rows.size()));
        String guide =
                "The share of games with each value. Whiskers are 95% intervals, and a dashed line marks the mean.";
        blocks.add(Section.of("", guide, histograms).asDetail());
        return Section.of("Metrics", "", blocks);
    }

    /** Returns the warning that goes under a table of means, if any of its metrics is unreliable. */
    static Block tooFewGames(List<String> unreliable, int metrics) {
        String which = metrics > 1 && unreliable.size() == metrics ? "every metric" : String.join(", ", unreliable);
        return unreliable.isEmpty()
                ? Section.NONE
                : new Block.Paragraph("With so few games, the interval is probably too narrow for " + which + ".");
    }

    private static Section depths(Game<?, ?, ?> game, Summary summary) {
        String metric = game.depthMetric();
        Distribution depths = summary.metric(metric);
        OptionalInt win = game.winningDepth();
        List<Distribution.Bin> bins =
                win.isPresent() ? depths.histogram(DEPTH_BINS, win.getAsInt()) : depths.histogram(DEPTH_BINS);
        return Section.of(
                "Where games stop",
                "",
                new Histogram("How far: " + metric, description(game, metric), bins, depths.meanEstimate()),
                survival(game, "", Map.of("", depths)));
    }

    // Each point is exact at its own depth; the games that got no further drop out after it.
    private static List<LineChart.Point> survival(Distribution depths) {
        List<LineChart.Point> points = new ArrayList<>();
        long left = depths.count();
        for (Distribution.Bin bin : depths.histogram(MOST_SURVIVAL_STEPS)) {
            points.add(
                    new LineChart.Point(bin.from(), Figures.count(bin.from()), Estimate.ofShare(left, depths.count())));
            left -= bin.count();
        }
        return points;
    }
}
