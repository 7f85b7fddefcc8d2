package io.dungeonsim.cli.lab;

import io.dungeonsim.app.catalog.ReproducingCommand;
import io.dungeonsim.app.checkpoint.Checkpoint;
import io.dungeonsim.app.jobs.JobResult;
import io.dungeonsim.app.jobs.OddsJob;
import io.dungeonsim.app.record.ReplaySource;
import io.dungeonsim.cli.batch.BatchOptions;
import io.dungeonsim.cli.batch.GamesCsvOption;
import io.dungeonsim.cli.batch.JobCommand;
import io.dungeonsim.cli.batch.JobPrinter;
import io.dungeonsim.cli.option.FormatOption;
import io.dungeonsim.cli.option.HtmlOption;
import io.dungeonsim.cli.option.StrategyOptions;
import io.dungeonsim.cli.option.Subcommand;
import io.dungeonsim.game.Match;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.strategy.StrategySpec;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code dungeonsim odds}. */
@Command(
        name = "odds",
        description = {
            "Give the chance to win from a saved game, and after each legal move.",
            "--games is how many samples of the position each move is played on, and --seed picks them."
        },
        footer = {"  dungeonsim odds save.json", "  dungeonsim odds game.json --until 12 --strategy greedy --games 5000"
        })
public final class OddsCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "FILE", description = "A save or a replay file.")
    private String file = "";

    @Option(
            names = "--until",
            paramLabel = "N",
            order = JobCommand.FIRST,
            description = "Ask about the position after N moves. Default: after the last.")
    private @Nullable Integer until;

    @Option(
            names = "--revision",
            paramLabel = "N",
            description = "The revision of the rules, for a file that names none.")
    private @Nullable Integer revision;

    @Mixin
    private StrategyOptions strategy = new StrategyOptions();

    @Mixin
    private BatchOptions batch = new BatchOptions();

    @Mixin
    private FormatOption format = new FormatOption();

    @Mixin
    private HtmlOption html = new HtmlOption();

    @Override
    protected int run() {
        if (catalog().games().stream().anyMatch(type -> Spelling.same(type.id(), file))) {
            throw new BadInputException("odds takes a saved game, such as one from 'replay " + file
                    + " --until 10 --save FILE'; 'run " + file + "' gives the chance from the start");
        }
        refuse("with odds; 'run GAME --from FILE' saves crashed games from a position", "--crash-dir");
        ReplaySource source =
                ReplaySource.read(file, revision == null ? OptionalInt.empty() : OptionalInt.of(revision), catalog());
        batch.checkpoint().ifPresent(saved -> Checkpoint.restoreVersions(saved, catalog(), source.type()));
        int moves = source.replay().moves().size();
        Match<?, ?, ?> match = source.position(until == null ? moves : (int) within("--until", until, 0, moves));
        session().warnOfRules(match.game());
        return new JobPrinter(session(), format.get(), html).print(ask(match));
    }

    private <M, V> JobResult ask(Match<M, V, ?> match) {
        StrategySpec<M, V> player = strategy.choose(catalog(), match.game().type());
        String command = ReproducingCommand.of(typedLine(), match.game().rules(), player);
        return new OddsJob<>(match, player, file, Optional.of(command))
                .run(batch.request(this, new GamesCsvOption()), session().monitor());
    }
}
