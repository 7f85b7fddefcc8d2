package io.dungeonsim.app.jobs;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.report.Block;
import io.dungeonsim.app.report.Document;
import io.dungeonsim.app.report.EstimateChart;
import io.dungeonsim.app.report.EstimateChart.Row;
import io.dungeonsim.app.report.Fact;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.LineChart;
import io.dungeonsim.app.report.Section;
import io.dungeonsim.app.report.Sections;
import io.dungeonsim.app.report.Span;
import io.dungeonsim.app.report.Unit;
import io.dungeonsim.lab.Axis;
import io.dungeonsim.lab.Tuning;
import io.dungeonsim.simulation.Summary;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Describes a search for a target, and its confirmation, for people. */
final class TuneReport {
    private static final int MOST_CANDIDATES = 10;

    private final Tuning tuning;
    private final String measure;
    private final Unit unit;
    private final String target;
    private final List<String> best;
    private final List<Tuning.Candidate> candidates;

    TuneReport(Tuning tuning) {
        this.tuning = tuning;
        measure = Axes.title(tuning.measure());
        unit = Unit.of(tuning.measure());
        BigDecimal exact = BigDecimal.valueOf(tuning.target()).movePointRight(unit.isPercent() ? 2 : 0);
        target = exact.stripTrailingZeros().toPlainString() + (unit.isPercent() ? "%" : "");
        best = List.copyOf(tuning.best().values());
        candidates = tuning.candidates().stream().filter(one -> one.games() > 0).toList();
    }

    void addTo(Document document, Setup<?, ?, ?> chosen) {
        Summary confirmation = tuning.confirmation().summary();
        document.say(tuning.headline()
                        + Variants.clairvoyance(tuning.confirmation().variant()))
                .add(facts(confirmation))
                .add(curve())
                .add(closest());
        if (confirmation.games() > 0) {
            document.add(Section.of(
                    "Confirmed on " + RunSections.seeds(confirmation),
                    "The search had not seen these seeds. The sections below describe them, and this command plays them.",
                    Block.Commands.of(RunSections.runCommand(chosen, confirmation))));
            RunSections.all(chosen, confirmation).forEach(section -> document.add(section.asDetail()));
            document.add(RunSections.replays(RunSections.notableGames(chosen, confirmation))
                    .asDetail());
        }
        document.add(Sections.rules("Chosen rules", chosen.rules()));
    }

    private Block facts(Summary confirmation) {
        List<Fact> facts = new ArrayList<>();
        tuning.best().forEach((key, value) -> facts.add(new Fact(key, value, "chosen")));
        facts.add(new Fact("Target", target, tuning.measure().toString()));
        if (tuning.reach() != Tuning.Reach.UNCONFIRMED) {
            facts.add(Fact.of("Confirmed", tuning.measure().of(confirmation), unit));
        }
        return new Block.Facts(List.of(), facts);
    }

    private Section curve() {
        Axis axis = tuning.axes().get(0);
        if (tuning.axes().size() > 1 || !axis.isNumeric() || candidates.size() < 2) {
            return Section.NONE;
        }
        List<LineChart.Point> points = candidates.stream()
                .map(candidate -> Axes.point(candidate.values().get(0), candidate.estimate()))
                .toList();
        Span up = Span.covering(
                measure,
                unit,
                points.stream().map(LineChart.Point::y),
                tuning.target(),
                unit.isPercent() ? 0 : tuning.target());
        return Section.of(
                        "The search",
                        "With 95% intervals. Candidates far from the target were dropped early, so theirs are wider.",
                        LineChart.of(Axes.span(axis), up, List.of(new LineChart.Series("", points)))
                                .marked(
                                        new LineChart.Mark(tuning.target(), "target " + target),
                                        new LineChart.Mark(Axes.number(best.get(0)), "chosen: " + best.get(0))))
                .asDetail();
    }

    // The chosen candidate and those that the search kept longest, in the order of the grid.
    private Section closest() {
        List<Tuning.Candidate> closest = candidates.stream()
                .sorted(Comparator.comparing(
                                (Tuning.Candidate one) -> !one.values().equals(best))
                        .thenComparingLong(one -> -one.games())
                        .thenComparingDouble(one -> Math.abs(one.estimate().estimate() - tuning.target())))
                .limit(MOST_CANDIDATES)
                .toList();
        List<Row> rows =
                candidates.stream().filter(closest::contains).map(this::row).toList();
        return rows.isEmpty()
                ? Section.NONE
                : Section.of(
                        "The closest in the search",
                        "The dashed line is the target, and the solid point was chosen. A search favours lucky"
                                + " candidates, so quote the confirmation.",
                        EstimateChart.forest(List.of("Candidate", "", ">Games"), measure, unit, rows)
                                .around(tuning.target()));
    }

    private Row row(Tuning.Candidate candidate) {
        String label = IntStream.range(0, best.size())
                .mapToObj(i ->
                        tuning.axes().get(i).key() + "=" + candidate.values().get(i))
                .collect(Collectors.joining(" "));
        boolean chosen = candidate.values().equals(best);
        Row row = Row.of(label, candidate.estimate(), chosen ? "chosen" : "", Figures.count(candidate.games()));
        return chosen ? row : row.unsure();
    }
}
