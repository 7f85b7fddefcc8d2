package io.dungeonsim.cli.lab;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.record.Recorder;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.render.Table;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.cli.batch.RunText;
import io.dungeonsim.game.Metric;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.input.TextFiles;
import io.dungeonsim.lab.Find;
import io.dungeonsim.lab.Findings;
import io.dungeonsim.lab.Lab;
import io.dungeonsim.lab.Trial;
import io.dungeonsim.simulation.GameRow;
import io.dungeonsim.strategy.StrategySpec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code dungeonsim find}. */
@Command(
        name = "find",
        description = {
            "Find the first games in which something happens.",
            "It looks through ten times the usual games, unless --games says otherwise."
        },
        footer = {
            "  dungeonsim find scoundrel --where outcome=won --where 'hp<=2'",
            "  dungeonsim find scoundrel --where 'event=fought:damage>=14' --limit 3 --save found",
            "  dungeonsim find scoundrel --where 'count(fled)>=6' --where 'event!=potion-wasted'",
            "  dungeonsim find ashardalon --where 'event~cave bear' --where outcome=lost"
        })
public final class FindCommand extends LabCommand<Findings> {
    private static final int MOST_MATCHES = 100_000;
    private static final int METRICS_SHOWN = 6;

    @Option(
            names = "--where",
            order = LabCommand.FIRST,
            paramLabel = "CONDITION",
            required = true,
            description = "What a game must show: outcome=won, cause=NAME, METRIC<=N, METRIC=N..M, event=TYPE,"
                    + " event=TYPE:FIELD>=N, count(TYPE)>=N or event~WORDS. != negates. Repeat it to need all.")
    private List<String> conditions = new ArrayList<>();

    @Option(
            names = "--limit",
            order = LabCommand.SECOND,
            paramLabel = "N",
            description = "How many games to find. Default: 5.")
    private long limit = 5;

    @Option(names = "--save", paramLabel = "DIR", description = "Write each game's replay file into this folder.")
    private @Nullable Path folder;

    @Override
    Findings ask(Lab lab, Arms arms) {
        if (folder != null) {
            checkFolder(folder);
        }
        Find find = lab.find().limit((int) within("--limit", limit, 1, MOST_MATCHES));
        conditions.forEach(find::where);
        return find.run();
    }

    @Override
    boolean listsSeveralArms() {
        return false;
    }

    @Override
    void printText(Arms arms, Findings answer) {
        printHeading(arms, answer, RunText.seeds(answer.firstSeed(), answer.games()));
        out().println(Table.printable(answer.headline()));
        if (answer.matches().size() < limit && !answer.isPartial()) {
            out().println("Raise --games to look further.");
        }
        if (answer.matches().isEmpty()) {
            return;
        }
        List<String> headings = new ArrayList<>(List.of(">Seed", "Outcome", "Cause"));
        List<String> shown = tellingMetrics(arms, answer);
        shown.forEach(name -> headings.add(">" + name));
        Table table = new Table(headings);
        for (GameRow match : answer.matches()) {
            List<Object> row = new ArrayList<>(List.of(match.seed(), match.outcome(), match.cause()));
            Map<String, Integer> values = match.metrics();
            shown.stream().filter(values::containsKey).map(values::get).forEach(row::add);
            table.row(row);
        }
        out().println();
        table.print(out());
        out().println();
        out().println("Replay them");
        answer.matches()
                .forEach(match ->
                        out().println("  " + Table.printable(arms.base().replayCommand(match.seed()))));
    }

    @Override
    void printJson(Json json, Arms arms, Findings answer) {
        StrategySpec<?, ?> strategy = arms.base().strategy();
        json.put("strategy", strategy.label())
                .put("strategyVersion", strategy.type().version())
                .put("clairvoyant", strategy.type().isClairvoyant())
                .put("conditions", answer.conditions())
                .put("firstSeed", Long.toString(answer.firstSeed()))
                .put("games", answer.games())
                .put(
                        "matches",
                        answer.matches().stream()
                                .map(match -> Json.object()
                                        .put("seed", Long.toString(match.seed()))
                                        .put("outcome", match.outcome())
                                        .put("cause", match.cause().isEmpty() ? null : match.cause())
                                        .put("metrics", match.metrics())
                                        .put("replay", arms.base().replayCommand(match.seed())))
                                .toList());
        json.print(out());
    }

    @Override
    Sheet sheet(Arms arms, Findings answer) {
        List<String> columns = new ArrayList<>(List.of("seed", "outcome", "cause"));
        columns.addAll(metrics(arms));
        columns.addAll(List.of("clairvoyant", "replay"));
        Sheet sheet = new Sheet(columns);
        for (GameRow match : answer.matches()) {
            sheet.add(row -> {
                row.putAll(match.metrics());
                row.put("seed", match.seed());
                row.put("outcome", match.outcome());
                row.put("cause", match.cause());
                row.put("clairvoyant", arms.base().strategy().type().isClairvoyant());
                row.put("replay", arms.base().replayCommand(match.seed()));
            });
        }
        return sheet;
    }

    @Override
    void finish(Arms arms, Findings answer) {
        if (folder != null && !answer.matches().isEmpty()) {
            try {
                Files.createDirectories(folder);
            } catch (IOException problem) {
                throw TextFiles.unwritable(folder, problem);
            }
            int saved = 0;
            for (GameRow match : answer.matches()) {
                // A search that was interrupted still saves what it found; an interruption of the saving stops it.
                if (answer.isPartial() || !session().interrupt().isRequested()) {
                    save(arms.base(), match.seed(), folder);
                    saved++;
                }
            }
            session().error("saved " + Figures.count(saved, "replay file") + " in " + folder);
        }
    }

    @Override
    List<Trial> trials(Findings answer) {
        return List.of();
    }

    private static <M, V, E> void save(Setup<M, V, E> setup, long seed, Path folder) {
        Recorder.ofStrategy(setup.game(), setup.strategy(), seed, Integer.MAX_VALUE)
                .replay()
                .write(folder.resolve(setup.type().id() + "-seed-" + seed + ".json"));
    }

    // The folder is made only once there is something to put in it, so this checks what exists of its path.
    private static void checkFolder(Path folder) {
        Path existing = folder.toAbsolutePath();
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        if (!Files.isDirectory(existing) || !Files.isWritable(existing)) {
            throw new BadInputException("--save: " + existing + " is not a folder that can be written to");
        }
    }

    // A game may have more metrics than fit a line: the first few, and any that a condition names.
    private static List<String> tellingMetrics(Arms arms, Findings answer) {
        List<String> all = metrics(arms);
        return all.stream()
                .filter(name -> all.indexOf(name) < METRICS_SHOWN
                        || answer.conditions().stream()
                                .anyMatch(text -> Spelling.fold(text).startsWith(name)))
                .toList();
    }

    private static List<String> metrics(Arms arms) {
        return Stream.concat(Stream.of(Metric.DECISIONS), arms.base().game().metrics().stream())
                .map(Metric::name)
                .toList();
    }
}
