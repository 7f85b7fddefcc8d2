package io.dungeonsim.app.render.html;

import io.dungeonsim.app.catalog.TypedLine;
import io.dungeonsim.app.jobs.SolveResult;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.statistics.Estimate;
import java.util.ArrayList;
import java.util.List;

/** The report of {@code solve}. */
public final class SolvePage {
    private SolvePage() {}

    public static String render(TypedLine command, SolveResult result) {
        Summary summary = result.summary();
        String title = result.setup().type().title();
        String answer = summary.games() == 0
                ? "No deal had been decided when the solver stopped"
                : Amounts.share(summary.winRate()) + " of these " + title + " deals were proved winnable";
        List<String> warnings = new ArrayList<>(result.setup().game().notes());
        result.unfinishedWarning().ifPresent(warnings::add);
        if (summary.isPartial()) {
            warnings.add("This result is partial: the solver was interrupted.");
        }
        RowChart verdicts = RowChart.bars(Scale.Unit.SHARE);
        for (Outcome outcome : result.outcomes()) {
            verdicts.add(
                    SolveResult.verdict(outcome),
                    Figures.count(summary.count(outcome), "deal"),
                    Estimate.ofShare(summary.count(outcome), summary.games()));
        }
        String interval =
                "The 95% interval is " + Amounts.shareInterval(summary.winRate()) + ", from " + result.deals() + ".";
        return Page.report(
                answer,
                List.of(
                        Blocks.header("Solve · " + title + " · clairvoyant", answer, List.of(interval)),
                        Blocks.warnings(warnings),
                        Blocks.section(
                                "Verdicts",
                                "The solver sees every card, so this is a ceiling and not a player's win rate.",
                                verdicts.render("Share of deals")),
                        Blocks.rules("Rules", result.setup().rules()),
                        Blocks.reproduce(TypedCommand.of(command))));
    }
}
