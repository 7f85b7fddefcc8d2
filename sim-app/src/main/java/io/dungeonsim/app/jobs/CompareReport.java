package io.dungeonsim.app.jobs;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.report.Block;
import io.dungeonsim.app.report.DataTable;
import io.dungeonsim.app.report.DataTable.Cell;
import io.dungeonsim.app.report.Document;
import io.dungeonsim.app.report.EstimateChart;
import io.dungeonsim.app.report.EstimateChart.Row;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.Section;
import io.dungeonsim.app.report.Sections;
import io.dungeonsim.app.report.Unit;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.lab.Comparison;
import io.dungeonsim.lab.Contrast;
import io.dungeonsim.lab.Trial;
import io.dungeonsim.lab.Variant;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.statistics.Distribution;
import io.dungeonsim.statistics.Estimate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Describes a comparison for people.
 *
 * @param trials the baseline and then each arm
 */
record CompareReport(Comparison answer, List<Trial> trials, Variants variants) {
    void addTo(Document document) {
        List<Contrast> arms = answer.contrasts();
        arms.forEach(arm -> document.say(sentence(arm)));
        if (arms.size() > 1) {
            document.title(arms.stream()
                    .filter(arm -> arm.difference().isSignificant())
                    .max(Comparator.comparingDouble(
                            arm -> Math.abs(arm.difference().estimate())))
                    .map(CompareReport::sentence)
                    .orElse("None of the " + arms.size() + " changes makes a clear difference to the win rate"));
        }
        Map<String, Distribution> depths = new LinkedHashMap<>();
        trials.forEach(trial ->
                depths.put(Variants.label(trial.variant()), trial.summary().metric(game().depthMetric())));
        document.add(differences())
                .add(winRates())
                .add(RunSections.survival(game(), "How far games get", depths))
                .add(causes());
        arms.forEach(arm -> document.add(Section.of(
                Variants.label(arm.variant()),
                "",
                changes(arm.variant()),
                metrics(arm),
                variants.flips(arm, true),
                variants.flips(arm, false))));
    }

    private Game<?, ?, ?> game() {
        return variants.base().game();
    }

    private static String sentence(Contrast arm) {
        return arm.sentence() + Variants.clairvoyance(arm.variant());
    }

    private Section differences() {
        List<Row> rows = answer.contrasts().stream()
                .map(arm -> Row.of(Variants.label(arm.variant()), arm.difference()))
                .toList();
        List<Block> blocks = new ArrayList<>();
        blocks.add(EstimateChart.forest(List.of("Arm"), "Change, points", Unit.POINTS, rows));
        if (rows.size() > 1) {
            blocks.add(new Block.Paragraph("p is corrected for " + rows.size() + " comparisons."));
        }
        if (answer.isSequential()) {
            blocks.add(new Block.Paragraph("The change's interval and p allow for stopping early."));
        }
        return Section.of(
                "Difference from the baseline",
                "The change in win rate, paired by seed, with 95% intervals. A triangle is a clear difference, and a"
                        + " hollow circle is not.",
                blocks);
    }

    private Section winRates() {
        List<Row> rows = trials.stream()
                .map(trial ->
                        Row.of(Variants.label(trial.variant()), trial.summary().winRate()))
                .toList();
        return Section.of(
                "Win rate of each arm",
                "These 95% intervals can overlap even where the paired difference is clear.",
                EstimateChart.bars(List.of("Arm"), "Win rate", Unit.SHARE, rows));
    }

    private Section causes() {
        List<String> headings = new ArrayList<>(List.of("Cause"));
        trials.forEach(trial -> headings.add(">" + Variants.label(trial.variant())));
        List<List<Cell>> rows = trials.stream()
                .flatMap(trial -> trial.summary().causes().keySet().stream().limit(RunSections.MOST_CAUSES))
                .distinct()
                .map(this::cause)
                .toList();
        String guide = "The share of all games that each of the commonest causes lost, with its 95% interval.";
        return rows.isEmpty()
                ? Section.NONE
                : Section.of("What loses games", guide, new DataTable(headings, rows))
                        .asDetail();
    }

    private List<Cell> cause(String cause) {
        List<Cell> row = new ArrayList<>(
                List.of(Cell.of(cause, game().describeCause(cause).orElse(""))));
        for (Trial trial : trials) {
            Summary summary = trial.summary();
            Estimate share = Estimate.ofShare(summary.causes().getOrDefault(cause, 0L), summary.games());
            row.add(Cell.of(Figures.value(share, Unit.SHARE), Figures.interval(share, Unit.SHARE)));
        }
        return row;
    }

    private Section changes(Variant variant) {
        Variant baseline = answer.baseline().variant();
        DataTable rules = Sections.ruleChanges(variant.rules(), baseline.rules(), "Baseline");
        String player = Setup.describe(variant.strategy());
        List<Block> blocks = new ArrayList<>();
        if (rules.rows().isEmpty()) {
            blocks.add(new Block.Paragraph("Played by " + player + ", under the baseline's rules."));
        } else {
            if (!player.equals(Setup.describe(baseline.strategy()))) {
                blocks.add(new Block.Paragraph("Played by " + player + "."));
            }
            blocks.add(rules);
        }
        return Section.of("", "", blocks).asDetail();
    }

    private Section metrics(Contrast arm) {
        Summary baseline = answer.baseline().summary();
        if (arm.summary().count(Outcome.CRASHED) == arm.summary().games()
                || baseline.count(Outcome.CRASHED) == baseline.games()) {
            return Section.NONE;
        }
        List<List<Cell>> rows = new ArrayList<>();
        List<String> unreliable = new ArrayList<>();
        arm.pairing().metrics().forEach((name, difference) -> {
            // A tally keeps no skewness of the differences, so each arm's own values stand in for them.
            if (baseline.metric(name).isMeanUnreliable()
                    || arm.summary().metric(name).isMeanUnreliable()) {
                unreliable.add(name);
            }
            Estimate change = Figures.estimate(difference);
            rows.add(DataTable.row(
                    Cell.of(name, RunSections.description(variants.base(), name)),
                    Figures.value(baseline.metric(name).meanEstimate(), Unit.NUMBER),
                    Figures.value(arm.summary().metric(name).meanEstimate(), Unit.NUMBER),
                    new Cell(Figures.value(change, Unit.CHANGE), "", !change.contains(0)),
                    Figures.interval(change, Unit.CHANGE)));
        });
        return Section.of(
                "",
                "Changes are paired by seed. A bold one has an interval that leaves out zero; among many metrics, one may"
                        + " do so by chance.",
                new DataTable(List.of("Mean", ">Baseline", ">This arm", ">Change", ">95% interval"), rows),
                RunSections.tooFewGames(unreliable, rows.size()));
    }
}
