package io.dungeonsim.app.record;

import com.google.common.collect.Collections2;
import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.record.Playthrough.Step;
import io.dungeonsim.app.render.Csv;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.render.Table;
import io.dungeonsim.app.render.text.TextRenderer;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.input.TerminalText;
import io.dungeonsim.strategy.StrategySpec;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Prints a recorded game as text, JSON or CSV, a step at a time. */
public final class Transcript<M, V, E> {
    private static final List<String> COLUMNS =
            List.of("game", "seed", "strategy", "step", "seat", "move", "events", "checksum", "outcome", "analysis");
    private static final List<String> CHANCE_COLUMNS =
            List.of("win-chance", "win-chance-low", "win-chance-high", "move-change", "better-move", "luck-change");

    private final Playthrough<M, V, E> played;
    private final Game<M, V, E> game;
    private final Optional<Analysis> analysis;

    public Transcript(Playthrough<M, V, E> played, Optional<Analysis> analysis) {
        this.played = played;
        game = played.game();
        this.analysis = analysis;
    }

    /** Prints the game move by move. The source is the file it came from, or empty. */
    public void printText(PrintWriter out, String source, boolean boards) {
        List<String> title = new ArrayList<>(List.of(game.type().title(), "seed " + played.seed()));
        played.strategy().ifPresent(strategy -> title.add(Setup.describe(strategy)));
        if (!source.isEmpty()) {
            title.add(source);
        }
        printLine(out, String.join(" · ", title));
        played.notes().forEach(note -> printLine(out, "Note: " + note));
        out.println();
        out.println("Set-up");
        printEvents(out, played.openingEvents());
        played.opening().ifPresent(view -> printBoard(out, view, boards));
        int number = 0;
        Optional<V> lastView = played.opening();
        for (Step<M, V, E> step : played.steps()) {
            number++;
            lastView = Optional.of(step.view());
            String mover = game.seatsCompete() ? "seat " + step.seat() + ": " : "";
            printLine(
                    out,
                    number + ". " + mover + step.move() + (loses(number) ? "   <-- after this, it cannot be won" : ""));
            printEvents(out, step.events());
            remarks(number).forEach(remark -> printLine(out, "    * " + remark));
            printBoard(out, step.view(), boards);
        }
        if (!boards) {
            lastView.ifPresent(view -> printBoard(out, view, true));
        }
        printLine(out, ending());
        Table metrics = new Table("", ">").indent(2);
        played.metrics().forEach((name, value) -> metrics.row(name, value));
        metrics.print(out);
        analysis.ifPresent(found -> {
            out.println();
            TextRenderer.print(new AnalysisReport(found).section(), out);
        });
        analysis.flatMap(Analysis::exact)
                .ifPresent(exact -> out.println("\nAnalysis (clairvoyant): " + TerminalText.line(exact.sentence())));
    }

    public Json json() {
        Json json = Json.document().put("game", game.type().id()).put("seed", Long.toString(played.seed()));
        played.strategy().ifPresent(json::putStrategy);
        json.put(
                        "opening",
                        Json.object()
                                .put("events", events(played.openingEvents()))
                                .put("view", played.opening()))
                .put("steps", Collections2.transform(played.steps(), Transcript::json))
                .put("outcome", played.outcome())
                .put("cause", played.cause())
                .put("metrics", played.metrics());
        played.winners()
                .ifPresent(winners -> json.put("winners", winners.seats()).put("payoffs", winners.payoffs()));
        played.crash().ifPresent(crash -> json.put("crash", crash.toString()));
        played.divergence().ifPresent(divergence -> json.put("divergence", divergence));
        analysis.ifPresent(found -> json.put("analysis", found.json()));
        return json;
    }

    public String csvHeader() {
        List<String> columns = new ArrayList<>(COLUMNS);
        analysis.ifPresent(found -> columns.addAll(CHANCE_COLUMNS));
        return Csv.row(columns);
    }

    /** Prints a row for the set-up, as step 0, and one for each move. */
    public void printCsv(PrintWriter out) {
        out.print(row(0, OptionalInt.empty(), "", played.openingEvents(), ""));
        int number = 0;
        for (Step<M, V, E> step : played.steps()) {
            number++;
            out.print(row(
                    number, OptionalInt.of(step.seat()), String.valueOf(step.move()), step.events(), step.checksum()));
        }
    }

    private String row(int number, OptionalInt seat, String move, List<E> events, String checksum) {
        boolean last = number == played.steps().size();
        String remark = last ? analysis.map(Analysis::verdict).orElse("") : "";
        List<Object> cells = new ArrayList<>(List.of(
                game.type().id(),
                played.seed(),
                played.strategy()
                        .map((StrategySpec<M, V> strategy) -> Setup.describe(strategy))
                        .orElse(""),
                number,
                seat.isPresent() ? seat.getAsInt() : "",
                TerminalText.lines(move),
                TerminalText.lines(String.join(
                        " | ",
                        events.stream()
                                .filter(game::isLogged)
                                .map(game::describe)
                                .toList())),
                checksum,
                last ? played.outcome() : Outcome.IN_PROGRESS,
                loses(number) && !last ? "losing move" : TerminalText.lines(remark)));
        analysis.map(AnalysisReport::new).ifPresent(report -> cells.addAll(report.cells(number)));
        return Csv.row(cells);
    }

    private List<String> remarks(int number) {
        return analysis.map(found -> new AnalysisReport(found).remarks(number)).orElse(List.of());
    }

    private String ending() {
        String moves = Figures.count(played.steps().size(), "move");
        if (played.divergence().isPresent()) {
            return "Diverged from the file after " + moves + ".";
        }
        if (played.winners().isPresent()) {
            return played.winners().get().after(moves) + ".";
        }
        return switch (played.outcome()) {
            case WON -> "Won after " + moves + ".";
            case LOST -> "Lost after " + moves + ": " + played.cause().orElse("") + ".";
            case UNFINISHED -> "Unfinished: cut off by limits.decisions after " + moves + ".";
            case CRASHED ->
                "Crashed after " + moves + ": "
                        + played.crash().map(Throwable::toString).orElse("");
            case IN_PROGRESS -> "In progress after " + moves + ".";
        };
    }

    private boolean loses(int number) {
        return analysis.isPresent() && analysis.get().losingMove().equals(OptionalInt.of(number));
    }

    private void printEvents(PrintWriter out, List<E> events) {
        events.stream().filter(game::isLogged).forEach(event -> printLine(out, "    " + game.describe(event)));
    }

    private void printBoard(PrintWriter out, V view, boolean wanted) {
        if (wanted) {
            out.println();
            game.board(view).lines().forEach(line -> printLine(out, ("    " + line).stripTrailing()));
            out.println();
        }
    }

    private static void printLine(PrintWriter out, String text) {
        out.println(TerminalText.line(text));
    }

    private static <M, V, E> Json json(Step<M, V, E> step) {
        return Json.object()
                .put("seat", step.seat())
                .put("legal", step.legal().stream().map(String::valueOf).toList())
                .put("move", String.valueOf(step.move()))
                .put("events", events(step.events()))
                .put("view", step.view())
                .put("checksum", step.checksum());
    }

    private static List<?> events(List<?> events) {
        return events.stream().map(Json::event).toList();
    }
}
