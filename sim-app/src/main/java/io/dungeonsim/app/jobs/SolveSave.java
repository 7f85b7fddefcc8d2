package io.dungeonsim.app.jobs;

import io.dungeonsim.app.control.JobMonitor;
import io.dungeonsim.app.render.CsvTable;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.report.DataTable;
import io.dungeonsim.app.report.Document;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.Notice;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.solver.Budget;
import io.dungeonsim.solver.Solution;
import io.dungeonsim.solver.Solver;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The solver's verdict on the last position of a saved game. It sees the true hidden cards. */
public final class SolveSave implements JobResult {
    private final SavedGame saved;
    private final Budget budget;
    private final Optional<Path> replayFile;
    private final JobMonitor monitor;
    private final Match<?, ?, ?> match;
    private final int played;
    private final Solution<?> solution;
    private final List<String> line;

    /** Solves the position. The replay file gets the saved moves, followed by the winning ones. */
    public SolveSave(SavedGame saved, Budget budget, Optional<Path> replayFile, JobMonitor monitor) {
        this.saved = saved;
        this.budget = budget;
        this.replayFile = replayFile;
        this.monitor = monitor;
        played = saved.source().replay().moves().size();
        match = saved.source().position(played);
        solution = solve(match, budget);
        line = solution.moves().stream().map(String::valueOf).toList();
        line.forEach(match::playText);
    }

    private static <M, V, E> Solution<M> solve(Match<M, V, E> position, Budget budget) {
        return Solver.of(position.game()).withBudget(budget).solve(position);
    }

    @Override
    public Document document() {
        Document document =
                saved.startDocument("Solve", "exact solver (clairvoyant)").say(headline());
        if (!line.isEmpty()) {
            document.add(new DataTable(
                    List.of(">Move", "Play"),
                    IntStream.range(0, line.size())
                            .mapToObj(index -> DataTable.row(played + index + 1, line.get(index)))
                            .toList()));
        }
        return saved.finish(document);
    }

    @Override
    public Json json() {
        return saved.json()
                .put("headline", headline())
                .put("clairvoyant", true)
                .put("decisions", played)
                .put("outcome", solution.outcome())
                .put("nodes", solution.nodes())
                .put("moves", line);
    }

    @Override
    public CsvTable csv() {
        return saved.table(saved.row()
                .put("clairvoyant", true)
                .put("decisions", played)
                .put("outcome", solution.outcome())
                .put("nodes", solution.nodes())
                .put("moves", String.join("; ", line)));
    }

    @Override
    public List<Notice> notices() {
        return saved.notices();
    }

    @Override
    public boolean failed() {
        return false;
    }

    @Override
    public void saveFiles() {
        replayFile.ifPresent(file -> {
            if (solution.outcome() == Outcome.WON) {
                match.toReplay().write(file);
            } else {
                monitor.warn("there is no winning line, so " + file + " was not written");
            }
        });
    }

    private String headline() {
        String position = "After " + Figures.count(played, "move") + ", ";
        return switch (solution.outcome()) {
            case WON -> position + (line.isEmpty() ? "the game is won." : "the game can still be won, as follows.");
            case LOST -> position + "the game cannot be won: every line of play loses.";
            default -> SolveResult.ranOut(budget) + " before the position was decided.";
        };
    }
}
