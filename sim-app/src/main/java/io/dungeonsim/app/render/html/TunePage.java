package io.dungeonsim.app.render.html;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.game.Game;
import io.dungeonsim.lab.Axis;
import io.dungeonsim.lab.Tuning;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.statistics.Estimate;
import j2html.tags.DomContent;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The report of {@code tune}. */
public final class TunePage {
    private static final int MOST_CANDIDATES = 10;

    private final Tuning tuning;
    private final Scale.Unit unit;
    private final String target;
    private final List<Tuning.Candidate> candidates;

    private TunePage(Tuning tuning) {
        this.tuning = tuning;
        unit = Amounts.unit(tuning.measure());
        boolean percent = tuning.measure().isWinRate();
        target = BigDecimal.valueOf(tuning.target())
                        .movePointRight(percent ? 2 : 0)
                        .stripTrailingZeros()
                        .toPlainString()
                + (percent ? "%" : "");
        candidates = tuning.candidates().stream()
                .filter(candidate -> candidate.games() > 0)
                .toList();
    }

    public static String render(LabContext context, Tuning tuning) {
        TunePage page = new TunePage(tuning);
        Summary confirmation = tuning.confirmation().summary();
        Setup<?, ?, ?> chosen = context.setups().apply(tuning.confirmation().variant());
        Game<?, ?, ?> game = chosen.game();
        return context.page(
                "Tuning",
                tuning,
                "The search tried " + Figures.count(page.candidates.size(), "candidate") + ". The confirmation played "
                        + BatchSections.seeds(confirmation) + ", which the search had not seen.",
                List.of(
                        page.facts(),
                        page.curve(),
                        page.closest(),
                        BatchSections.survival(
                                game, List.of(new SurvivalChart.Curve("", confirmation.metric(game.depthMetric())))),
                        BatchSections.causes(confirmation),
                        BatchSections.metrics(game, confirmation),
                        Blocks.rules("Chosen rules", chosen.rules())),
                BatchSections.extremeGames(chosen, confirmation));
    }

    private DomContent facts() {
        List<Blocks.Fact> facts = new ArrayList<>();
        tuning.best().forEach((key, value) -> facts.add(new Blocks.Fact(key, value, "chosen")));
        facts.add(new Blocks.Fact("Target", target, tuning.measure().toString()));
        if (tuning.reach() != Tuning.Reach.UNCONFIRMED) {
            Estimate confirmed = tuning.measure().of(tuning.confirmation().summary());
            facts.add(new Blocks.Fact("Confirmed", Amounts.value(confirmed, unit), Amounts.interval(confirmed, unit)));
        }
        return Blocks.headlineFacts(facts);
    }

    private DomContent curve() {
        Axis axis = tuning.axes().get(0);
        if (tuning.axes().size() > 1 || !axis.isNumeric() || candidates.size() < 2) {
            return Blocks.NOTHING;
        }
        Map<String, Estimate> estimates = new LinkedHashMap<>();
        candidates.forEach(candidate -> estimates.put(candidate.values().get(0), candidate.estimate()));
        List<Estimate> extent = new ArrayList<>(estimates.values());
        extent.add(new Estimate(tuning.target(), tuning.target(), tuning.target()));
        return Blocks.section(
                "The search",
                "With 95% intervals. Candidates far from the target were dropped early, so theirs are wider.",
                new LineChart(axis, unit, extent)
                        .add("", estimates)
                        .mark(
                                tuning.target(),
                                "target " + target,
                                tuning.best().values().iterator().next())
                        .render(tuning.measure().toString()));
    }

    private DomContent closest() {
        RowChart chart = RowChart.forest(unit).around(tuning.target());
        if (tuning.reach() != Tuning.Reach.UNCONFIRMED) {
            Summary confirmation = tuning.confirmation().summary();
            chart.add(
                    LabContext.name(tuning.confirmation().variant()),
                    "confirmed on " + Figures.count(confirmation.games(), "fresh game"),
                    tuning.measure().of(confirmation));
        }
        candidates.stream()
                .sorted(Comparator.comparingDouble(
                        candidate -> Math.abs(candidate.estimate().estimate() - tuning.target())))
                .limit(MOST_CANDIDATES)
                .forEach(candidate -> chart.addMuted(
                        label(candidate),
                        Figures.count(candidate.games(), "game") + " in the search",
                        candidate.estimate()));
        return Blocks.section(
                "The closest candidates",
                "The dashed line is the target. A search favours lucky candidates (hollow), so quote the confirmation"
                        + " (solid).",
                chart.render(tuning.measure().toString()));
    }

    private String label(Tuning.Candidate candidate) {
        return IntStream.range(0, tuning.axes().size())
                .mapToObj(i ->
                        tuning.axes().get(i).key() + "=" + candidate.values().get(i))
                .collect(Collectors.joining(" "));
    }
}
