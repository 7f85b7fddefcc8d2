package io.dungeonsim.cli.solve;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.jobs.SolveResult;
import io.dungeonsim.app.record.Playthrough;
import io.dungeonsim.app.record.Transcript;
import io.dungeonsim.app.render.Table;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.cli.batch.RunText;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.statistics.Distribution;
import java.io.PrintWriter;
import java.util.Optional;

/** The solver's verdicts for people. */
final class SolveText {
    private static final int BAR = 30;

    private SolveText() {}

    static <M, V, E> void print(PrintWriter out, SolveResult result, Optional<Playthrough<M, V, E>> win) {
        Setup<?, ?, ?> setup = result.setup();
        Summary summary = result.summary();
        out.println(setup.type().title() + " · exact solver (clairvoyant) · " + Table.printable(result.deals()));
        String rules = setup.ruleOptions();
        out.println("Rules: " + (rules.isEmpty() ? "the defaults" : Table.printable(rules)));
        setup.game().notes().forEach(note -> out.println("Note: " + Table.printable(note)));
        if (summary.isPartial()) {
            out.println("PARTIAL RESULT: interrupted after " + Figures.count(summary.games(), "deal") + ".");
        }
        out.println();
        if (win.isPresent()) {
            out.println("The deal can be won, as follows.\n");
            new Transcript<>(win.get(), Optional.empty()).printText(out, "", false);
        } else if (summary.games() > 1) {
            printShares(out, result);
        } else if (summary.count(Outcome.LOST) == 1) {
            out.println("The deal cannot be won: every line of play loses.");
        }
        result.unfinishedWarning().ifPresent(warning -> out.println((summary.games() > 1 ? "\n" : "") + warning));
    }

    private static void printShares(PrintWriter out, SolveResult result) {
        Summary summary = result.summary();
        out.println("Winnable  " + RunText.share(summary.winRate()));
        out.println();
        Table table = new Table("Verdict", ">Deals", ">Share", "");
        for (Outcome outcome : result.outcomes()) {
            double share = (double) summary.count(outcome) / summary.games();
            table.row(
                    SolveResult.verdict(outcome),
                    Figures.count(summary.count(outcome)),
                    Figures.percent(share),
                    Figures.bar(share, BAR));
        }
        table.print(out);
        Distribution nodes = summary.metric("nodes");
        if (nodes.count() > 0) {
            out.println("\nPositions examined for a deal: " + Figures.decimal(nodes.mean(), 0) + " on average, "
                    + Figures.count(nodes.max()) + " at most.");
        }
        if (result.dealFile().isEmpty() && summary.count(Outcome.WON) > 0) {
            String seed = Long.toString(summary.bestSeed().orElseThrow());
            out.println(
                    "The hardest win to find: " + Table.printable(result.setup().command("solve", "--seed", seed)));
        }
    }
}
