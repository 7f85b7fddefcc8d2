package io.dungeonsim.app.jobs;

import io.dungeonsim.app.files.Folders;
import io.dungeonsim.app.render.CsvTable;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.report.Block;
import io.dungeonsim.app.report.DataTable;
import io.dungeonsim.app.report.Document;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.app.report.Notice;
import io.dungeonsim.app.report.Section;
import io.dungeonsim.explain.FirstMove;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.replay.Replay;
import io.dungeonsim.simulation.DefinedMetrics;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The move of a saved game at which some conditions first hold. */
public final class FindInSave implements JobResult {
    private final SavedGame saved;
    private final List<String> conditions;
    private final Optional<Path> folder;
    private final Optional<FirstMove> found;
    private final List<String> moves;

    /**
     * Searches the game.
     *
     * @param seat whose outcome counts, where seats compete
     * @param folder where to save the game up to that move
     */
    public FindInSave(
            SavedGame saved, List<String> conditions, DefinedMetrics defined, int seat, Optional<Path> folder) {
        folder.ifPresent(target -> Folders.checkWritable("--save", target));
        this.saved = saved;
        this.conditions = conditions.stream().map(Spelling::tidy).toList();
        this.folder = folder;
        moves = saved.source().replay().moves();
        found = FirstMove.find(saved.source().type(), saved.source().replay(), conditions, defined, seat);
    }

    @Override
    public Document document() {
        Document document = saved.startDocument("Search", Figures.count(moves.size(), "move"))
                .say(headline());
        found.ifPresent(first -> {
            if (!first.events().isEmpty()) {
                document.add(Section.of("What happened", "", new Block.Verbatim(String.join("\n", first.events()))));
            }
            if (!first.metrics().isEmpty()) {
                List<List<DataTable.Cell>> rows = first.metrics().entrySet().stream()
                        .map(metric -> DataTable.row(metric.getKey(), Figures.count(metric.getValue())))
                        .toList();
                document.add(new DataTable(List.of("Metric", ">Value then"), rows));
            }
            document.add(RunSections.replays(List.of(new Block.Command("", "", saved.replayCommand(first.number())))));
        });
        return saved.finish(document);
    }

    @Override
    public Json json() {
        return saved.json()
                .put("headline", headline())
                .put("conditions", conditions)
                .put("moves", moves.size())
                .put("found", found.isPresent())
                .put("step", found.map(FirstMove::number).orElse(null))
                .put("move", move().orElse(null))
                .put("events", found.map(FirstMove::events).orElse(List.of()))
                .put("outcome", found.map(FirstMove::outcome).orElse(null))
                .put("metrics", found.map(FirstMove::metrics).orElse(Map.of()))
                .put("replay", replay().orElse(null));
    }

    @Override
    public CsvTable csv() {
        CsvTable.Row row = saved.row()
                .put("found", found.isPresent())
                .put("step", found.map(FirstMove::number).orElse(null))
                .put("move", move().orElse(null))
                .put("outcome", found.map(FirstMove::outcome).orElse(null));
        found.ifPresent(first -> first.metrics().forEach((name, value) -> row.put("metric-" + name, value)));
        return saved.table(row.put("replay", replay().orElse(null)));
    }

    @Override
    public List<Notice> notices() {
        return saved.notices();
    }

    @Override
    public boolean failed() {
        return found.filter(first -> first.outcome() == Outcome.CRASHED).isPresent();
    }

    @Override
    public void saveFiles() {
        if (folder.isEmpty() || found.isEmpty()) {
            return;
        }
        int count = found.get().number();
        Replay start = failed()
                ? saved.source().position(count - 1).toReplay().withMove(moves.get(count - 1))
                : saved.source().position(count).toReplay();
        Folders.create(folder.get());
        start.write(folder.get().resolve(start.gameId() + "-seed-" + start.seed() + "-move-" + count + ".json"));
    }

    private String headline() {
        String wanted = String.join(" and ", conditions);
        boolean one = conditions.size() == 1;
        if (found.isEmpty()) {
            return wanted + (one ? " never holds" : " never hold together") + " in this game.";
        }
        return wanted + (one ? " first holds" : " first hold together") + " after "
                + move().map(text -> "move " + found.get().number() + ", " + Spelling.quote(text))
                        .orElse("the set-up")
                + ".";
    }

    private Optional<String> move() {
        return found.filter(first -> first.number() > 0).map(first -> moves.get(first.number() - 1));
    }

    private Optional<String> replay() {
        return found.map(first -> saved.replayCommand(first.number()));
    }
}
