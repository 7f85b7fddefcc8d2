package io.dungeonsim.cli.command;

import io.dungeonsim.app.render.Csv;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.render.Table;
import io.dungeonsim.cli.option.FormatOption;
import io.dungeonsim.cli.option.Subcommand;
import io.dungeonsim.cli.session.ExitCode;
import io.dungeonsim.game.GameType;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code dungeonsim games}. */
@Command(
        name = "games",
        description = "List the games and their presets.",
        footer = {"  dungeonsim games", "  dungeonsim games --plugin my-game.jar"})
public final class GamesCommand extends Subcommand {
    @Mixin
    private FormatOption format = new FormatOption();

    @Override
    protected int run() {
        List<GameType<?, ?, ?>> games = catalog().games();
        switch (format.get()) {
            case TEXT -> printText(games);
            case JSON ->
                Json.document()
                        .put("games", games.stream().map(GamesCommand::json).toList())
                        .print(out());
            case CSV -> printCsv(games);
        }
        return ExitCode.DONE;
    }

    private void printText(List<GameType<?, ?, ?>> games) {
        String gap = "";
        for (GameType<?, ?, ?> game : games) {
            out().println(gap + game.id() + " · " + game.title());
            out().println("  " + game.description());
            Table presets = new Table("", "").indent(2);
            game.schema().presets().forEach((name, description) -> presets.row("--preset " + name, description));
            presets.print(out());
            gap = "\n";
        }
    }

    private void printCsv(List<GameType<?, ?, ?>> games) {
        out().print(Csv.row("game", "title", "description", "revision", "presets"));
        for (GameType<?, ?, ?> game : games) {
            String presets = String.join(" ", game.schema().presets().keySet());
            out().print(Csv.row(
                    game.id(), game.title(), game.description(), game.schema().revision(), presets));
        }
    }

    private static Json json(GameType<?, ?, ?> game) {
        return Json.object()
                .put("game", game.id())
                .put("title", game.title())
                .put("description", game.description())
                .put("revision", game.schema().revision())
                .put("presets", game.schema().presets());
    }
}
