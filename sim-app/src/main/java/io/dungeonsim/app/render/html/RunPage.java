package io.dungeonsim.app.render.html;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.statistics.Distribution;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;

/** The report of {@code run}. */
public final class RunPage {
    private RunPage() {}

    /** Returns the page of a batch, with the expectations that it failed, if any. */
    public static String render(Setup<?, ?, ?> setup, Summary summary, List<String> failures) {
        Game<?, ?, ?> game = setup.game();
        String strategy = Setup.describe(setup.strategy());
        String title = game.type().title();
        String answer = summary.games() == 0
                ? "No game had ended when the run stopped"
                : setup.strategy().label() + " wins " + Amounts.share(summary.winRate()) + " of " + title + " games";
        List<String> warnings = new ArrayList<>(failures);
        warnings.addAll(BatchSections.warnings(summary));
        warnings.addAll(game.notes());
        String command = setup.command(
                "run",
                "--seed",
                Long.toString(summary.firstSeed()),
                "--games",
                Long.toString(Math.max(1, summary.games())),
                "--strategy",
                setup.strategyArgument());
        return Page.report(
                answer,
                List.of(
                        Blocks.header(
                                "Run · " + title + " · " + strategy,
                                answer,
                                List.of("The 95% interval is " + Amounts.shareInterval(summary.winRate()) + ", from "
                                        + BatchSections.seeds(summary) + ".")),
                        Blocks.warnings(warnings),
                        outcomes(game, summary),
                        BatchSections.survival(
                                game, List.of(new SurvivalChart.Curve(strategy, summary.metric(game.depthMetric())))),
                        BatchSections.causes(summary),
                        BatchSections.metrics(game, summary),
                        Blocks.rules("Rules", game.rules()),
                        BatchSections.replays(BatchSections.notableGames(setup, summary)),
                        Blocks.reproduce(command)));
    }

    private static DomContent outcomes(Game<?, ?, ?> game, Summary summary) {
        List<Blocks.Fact> facts = new ArrayList<>();
        facts.add(new Blocks.Fact(
                "Win rate", Amounts.share(summary.winRate()), Amounts.shareInterval(summary.winRate())));
        for (Outcome outcome : List.of(Outcome.WON, Outcome.LOST, Outcome.UNFINISHED, Outcome.CRASHED)) {
            if (outcome == Outcome.WON || outcome == Outcome.LOST || summary.count(outcome) > 0) {
                facts.add(new Blocks.Fact(
                        "Games " + outcome,
                        Figures.count(summary.count(outcome)),
                        "of " + Figures.count(summary.games())));
            }
        }
        Distribution depths = summary.metric(game.depthMetric());
        if (depths.count() > 0) {
            facts.add(new Blocks.Fact(
                    "Median " + game.depthMetric(),
                    Amounts.whole(depths.median()),
                    "from " + Amounts.whole(depths.min()) + " to " + Amounts.whole(depths.max())));
        }
        return Blocks.headlineFacts(facts);
    }
}
