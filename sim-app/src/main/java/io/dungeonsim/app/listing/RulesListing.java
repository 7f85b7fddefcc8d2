package io.dungeonsim.app.listing;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.render.Csv;
import io.dungeonsim.game.Game;
import io.dungeonsim.input.TerminalText;
import io.dungeonsim.rules.RuleKey;
import io.dungeonsim.rules.Rules;
import java.io.PrintWriter;
import java.util.List;

/** A game's rules in full. The text and the JSON can both be read back as a rules file. */
public record RulesListing(Game<?, ?, ?> game) implements Listing {
    @Override
    public void printText(PrintWriter out) {
        out.println("# The rules of " + TerminalText.line(game.type().title())
                + ". Edit any value, delete what you leave alone, and pass the file to --rules.");
        List<String> revision = Setup.revisionArguments(game.rules());
        if (!revision.isEmpty()) {
            out.println("# Add " + String.join(" ", revision) + " to play exactly these rules in any later release.");
        }
        game.notes().forEach(note -> out.println("# Note: " + TerminalText.line(note)));
        out.println();
        out.print(game.rules().toYaml());
    }

    @Override
    public void printJson(PrintWriter out) {
        out.println(game.rules().toNode().toJson());
    }

    @Override
    public void printCsv(PrintWriter out) {
        Rules rules = game.rules();
        out.print(Csv.row("key", "value", "allowed", "description"));
        for (RuleKey key : rules.keys()) {
            out.print(Csv.row(key.name(), rules.setting(key.name()), key.type(), key.description()));
        }
    }
}
