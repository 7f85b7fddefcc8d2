package io.dungeonsim.app.listing;

import io.dungeonsim.app.render.Csv;
import io.dungeonsim.app.render.Json;
import io.dungeonsim.app.render.Table;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.Word;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.input.TerminalText;
import java.io.PrintWriter;
import java.util.List;

/** The words with which a game's effects are written, each with an example. */
public record WordListing(GameType<?, ?, ?> game) implements Listing {
    @Override
    public void printText(PrintWriter out) {
        List<Word> words = game.words();
        String title = TerminalText.line(game.title());
        out.println(words.isEmpty() ? title + " has no written effects." : "The words of effects in " + title + ".");
        for (Word.Kind kind : Word.Kind.values()) {
            List<Word> some = words.stream().filter(word -> word.kind() == kind).toList();
            if (!some.isEmpty()) {
                Table table = new Table("", "").indent(2);
                some.forEach(word -> table.row(word.name(), word.description()).row("", "  " + word.example()));
                out.print("\n" + heading(kind) + "\n" + table);
            }
        }
    }

    @Override
    public void printJson(PrintWriter out) {
        List<Json> items = game.words().stream()
                .map(word -> Json.object()
                        .put("kind", kind(word))
                        .put("word", word.name())
                        .put("description", word.description())
                        .put("example", word.example()))
                .toList();
        Json.document().put("game", game.id()).put("words", items).print(out);
    }

    @Override
    public void printCsv(PrintWriter out) {
        out.print(Csv.row("kind", "word", "description", "example"));
        game.words().forEach(word -> out.print(Csv.row(kind(word), word.name(), word.description(), word.example())));
    }

    private static String kind(Word word) {
        return Spelling.fold(word.kind().name());
    }

    private static String heading(Word.Kind kind) {
        return switch (kind) {
            case GRAMMAR -> "Grammar";
            case VERB -> "Verbs";
            case NUMBER -> "Numbers and conditions";
            case SELECTOR -> "Selectors";
            case MOMENT -> "Moments, for triggers";
        };
    }
}
