package io.dungeonsim.app.jobs;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.report.Block;
import io.dungeonsim.app.report.Document;
import io.dungeonsim.app.report.Fact;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.Notice;
import io.dungeonsim.app.report.Sections;
import io.dungeonsim.app.report.Unit;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.statistics.Distribution;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Describes a run for people. */
final class RunReport {
    private RunReport() {}

    static Document of(Setup<?, ?, ?> setup, Summary summary, List<Notice> notices) {
        Game<?, ?, ?> game = setup.game();
        Document document =
                RunSections.start("Run", setup, notices, Setup.describe(setup.strategy()), RunSections.seeds(summary));
        if (summary.count(Outcome.CRASHED) > 0) {
            document.add(Notice.note(Figures.count(summary.count(Outcome.CRASHED), "game") + " crashed ("
                    + String.join(", ", summary.crashes().keySet()) + "). A crash counts as no win."));
        }
        if (summary.count(Outcome.UNFINISHED) > 0) {
            document.add(Notice.note(Figures.count(summary.count(Outcome.UNFINISHED), "game")
                    + " reached the rule limits.decisions. An unfinished game counts as no win."));
        }
        if (summary.games() == 0) {
            document.say("No game had ended when the run stopped.");
        } else {
            Optional<SeatFigures> seats = SeatFigures.of(setup.strategy(), summary);
            if (seats.isPresent()) {
                seats.get().addTo(document, game);
            } else {
                document.title(setup.strategy().label() + " wins " + Figures.value(summary.winRate(), Unit.SHARE)
                                + " of " + game.type().title() + " games")
                        .add(facts(game, summary));
            }
            RunSections.all(setup, summary).forEach(document::add);
        }
        return document.add(Sections.rules("Rules", game.rules()))
                .add(RunSections.replays(RunSections.notableGames(setup, summary)))
                .add(Sections.reproduce(RunSections.runCommand(setup, summary)));
    }

    private static Block facts(Game<?, ?, ?> game, Summary summary) {
        List<Fact> details = new ArrayList<>();
        for (Outcome outcome : RunSections.outcomes(summary)) {
            details.add(new Fact(
                    "Games " + outcome, Figures.count(summary.count(outcome)), "of " + Figures.count(summary.games())));
        }
        Distribution depths = summary.metric(game.depthMetric());
        if (depths.count() > 0) {
            details.add(new Fact(
                    "Median " + game.depthMetric(),
                    Figures.count(depths.median()),
                    "from " + Figures.count(depths.min()) + " to " + Figures.count(depths.max())));
        }
        return new Block.Facts(List.of(Fact.of("Win rate", summary.winRate(), Unit.SHARE)), details);
    }
}
