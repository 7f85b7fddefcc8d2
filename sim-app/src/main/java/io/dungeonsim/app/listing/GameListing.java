package io.dungeonsim.app.listing;

import io.dungeonsim.app.render.Csv;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.render.Table;
import io.dungeonsim.game.GameType;
import io.dungeonsim.input.TerminalText;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.IntStream;

/** The games on offer, with their presets and revisions. */
public record GameListing(List<GameType<?, ?, ?>> games) implements Listing {
    @Override
    public void printText(PrintWriter out) {
        String gap = "";
        for (GameType<?, ?, ?> game : games) {
            out.println(gap + TerminalText.line(game.id() + " · " + game.title()));
            out.println("  " + TerminalText.line(game.description()));
            Table options = new Table("", "").indent(2);
            game.schema().presets().forEach((name, description) -> options.row("--preset " + name, description));
            int newest = game.schema().revision();
            if (newest > 1) {
                options.row(
                        "--revision N", "the rules as an earlier release had them: 1 to " + newest + ", the newest");
            }
            options.print(out);
            gap = "\n";
        }
    }

    @Override
    public void printJson(PrintWriter out) {
        Json.document()
                .put("games", games.stream().map(GameListing::json).toList())
                .print(out);
    }

    @Override
    public void printCsv(PrintWriter out) {
        out.print(Csv.row("game", "title", "description", "revision", "presets"));
        for (GameType<?, ?, ?> game : games) {
            String presets = String.join(" ", game.schema().presets().keySet());
            out.print(Csv.row(
                    game.id(), game.title(), game.description(), game.schema().revision(), presets));
        }
    }

    private static Json json(GameType<?, ?, ?> game) {
        int newest = game.schema().revision();
        return Json.object()
                .put("game", game.id())
                .put("title", game.title())
                .put("description", game.description())
                .put("revision", newest)
                .put("revisions", IntStream.rangeClosed(1, newest).boxed().toList())
                .put("presets", game.schema().presets());
    }
}
