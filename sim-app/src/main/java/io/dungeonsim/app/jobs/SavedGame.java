package io.dungeonsim.app.jobs;

import io.dungeonsim.app.catalog.ReproducingCommand;
import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.catalog.Shell;
import io.dungeonsim.app.catalog.TypedLine;
import io.dungeonsim.app.record.ReplaySource;
import io.dungeonsim.app.render.CsvTable;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.report.Document;
import io.dungeonsim.app.report.Notice;
import io.dungeonsim.app.report.Sections;
import io.dungeonsim.game.Game;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A saved game that a command asks about, with the parts that every such answer has. */
public record SavedGame(ReplaySource source, Game<?, ?, ?> game, TypedLine typedLine) {
    public static SavedGame of(ReplaySource source, TypedLine typedLine) {
        return new SavedGame(source, source.position(0).game(), typedLine);
    }

    List<Notice> notices() {
        return Notice.notesOf(game);
    }

    /** Starts a document. The words follow the game and the file in its heading. */
    Document startDocument(String kind, String words) {
        Document document = new Document(kind, List.of(game.type().title(), source.name(), words), "the file's own");
        notices().forEach(document::add);
        return document;
    }

    Document finish(Document document) {
        return document.add(Sections.rules("Rules", game.rules()))
                .add(Sections.reproduce(ReproducingCommand.of(typedLine, game.rules())));
    }

    Json json() {
        return Json.document()
                .put("game", game.type().id())
                .put("revision", game.rules().revision())
                .put("file", source.name())
                .put("notes", game.notes());
    }

    CsvTable.Row row() {
        return new CsvTable.Row().put("game", game.type().id()).put("file", source.name());
    }

    CsvTable table(CsvTable.Row row) {
        return CsvTable.of(row).endingWith("revision", game.rules().revision());
    }

    /** Returns the command that shows the file's first moves. */
    String replayCommand(int moves) {
        List<String> words = new ArrayList<>(List.of(
                typedLine.program(), "replay", Shell.path(Path.of(source.name())), "--until", Integer.toString(moves)));
        words.addAll(Setup.revisionArguments(game.rules()));
        words.addAll(typedLine.catalog().pluginArguments());
        return Shell.command(words);
    }
}
