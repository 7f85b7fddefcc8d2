package io.dungeonsim.app.jobs;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.solver.Budget;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The verdicts on a batch of deals, and the words that every form of output has for them. */
public record SolveResult(Setup<?, ?, ?> setup, Budget budget, Optional<Path> dealFile, Summary summary) {
    public static final List<Outcome> ENDINGS = List.of(Outcome.WON, Outcome.LOST, Outcome.UNFINISHED, Outcome.CRASHED);

    public static String verdict(Outcome outcome) {
        return outcome == Outcome.WON ? "winnable" : outcome == Outcome.LOST ? "unwinnable" : outcome.toString();
    }

    /** Returns won and lost, and any other outcome that occurred. */
    public List<Outcome> outcomes() {
        return ENDINGS.stream()
                .filter(outcome -> outcome == Outcome.WON || outcome == Outcome.LOST || summary.count(outcome) > 0)
                .toList();
    }

    /** Such as {@code 450 deals from deals.txt, seeds 1 to 450}. */
    public String deals() {
        long first = summary.firstSeed();
        long count = summary.games();
        String seeds = count == 1 ? ", seed " + first : ", seeds " + first + " to " + (first + count - 1);
        return Figures.count(count, "deal")
                + dealFile.map(file -> " from " + file).orElse("")
                + (count == 0 ? "" : seeds);
    }

    /** Returns what a reader must know about deals that ran out of budget, if any did. */
    public Optional<String> unfinishedWarning() {
        long unfinished = summary.count(Outcome.UNFINISHED);
        if (unfinished == 0) {
            return Optional.empty();
        }
        double ceiling = (double) (summary.count(Outcome.WON) + unfinished) / summary.games();
        String ranOut = "The budget (--nodes " + budget.nodes() + ", --memory " + budget.mebibytes() + ") ran out";
        return Optional.of(
                summary.games() == 1
                        ? ranOut + " before the deal was decided."
                        : ranOut + " on " + Figures.count(unfinished, "deal") + ", first on the seed "
                                + summary.unfinishedSeeds().get(0) + ". Up to " + Figures.percent(ceiling)
                                + " of these deals may be winnable.");
    }
}
