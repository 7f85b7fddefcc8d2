package io.dungeonsim.cli.command;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.render.Csv;
import io.dungeonsim.app.render.Table;
import io.dungeonsim.cli.option.Format;
import io.dungeonsim.cli.option.FormatOption;
import io.dungeonsim.cli.option.GameOptions;
import io.dungeonsim.cli.option.Subcommand;
import io.dungeonsim.cli.session.ExitCode;
import io.dungeonsim.rules.RuleKey;
import io.dungeonsim.rules.Rules;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code dungeonsim rules}. */
@Command(
        name = "rules",
        description = "Print a game's rules, ready to edit and feed back with --rules.",
        footer = {
            "  dungeonsim rules scoundrel --preset official > mine.yaml",
            "  dungeonsim run scoundrel --rules mine.yaml"
        })
public final class RulesCommand extends Subcommand {
    @Mixin
    private GameOptions game = new GameOptions();

    @Mixin
    private FormatOption format = new FormatOption();

    @Override
    protected int run() {
        Setup<?, ?, ?> setup = game.load(this);
        switch (format.get()) {
            case TEXT -> printYaml(setup);
            // Nothing but the rules, so that this form too can be fed back.
            case JSON -> out().println(setup.rules().toNode().toJson());
            case CSV -> printCsv(setup.rules());
        }
        if (format.get() != Format.TEXT) {
            setup.game().notes().forEach(note -> session().error("note: " + note));
        }
        return ExitCode.DONE;
    }

    private void printYaml(Setup<?, ?, ?> setup) {
        out().println("# The rules of " + setup.type().title()
                + ". Edit any value, delete what you leave alone, and pass the file to --rules.");
        setup.game().notes().forEach(note -> out().println("# Note: " + Table.printable(note)));
        out().println();
        out().print(setup.rules().toYaml());
    }

    private void printCsv(Rules rules) {
        out().print(Csv.row("key", "value", "allowed", "description"));
        for (RuleKey key : rules.keys()) {
            out().print(Csv.row(key.name(), rules.setting(key.name()), key.type(), key.description()));
        }
    }
}
