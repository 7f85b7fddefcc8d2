package io.dungeonsim.cli.lab;

import io.dungeonsim.app.catalog.ReproducingCommand;
import io.dungeonsim.app.playtest.PlaytestJob;
import io.dungeonsim.cli.batch.BatchOptions;
import io.dungeonsim.cli.batch.GamesCsvOption;
import io.dungeonsim.cli.batch.JobPrinter;
import io.dungeonsim.cli.option.FormatOption;
import io.dungeonsim.cli.option.HtmlOption;
import io.dungeonsim.cli.option.JudgeOption;
import io.dungeonsim.cli.option.StrategyOptions;
import io.dungeonsim.cli.option.Subcommand;
import io.dungeonsim.game.Game;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.strategy.StrategySpec;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code dungeonsim playtest}. */
@Command(
        name = "playtest",
        description = {
            "Compare people's games with the bots', and fit a bot that plays like them.",
            "--games is how many playouts judge each examined move (default: 20, or fewer), and --seed picks them."
        },
        footer = {"  dungeonsim playtest returned/", "  dungeonsim playtest one.json two.json --html playtest.html"})
public final class PlaytestCommand extends Subcommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "FILE|FOLDER",
            description = "Playtest files, replay files, or folders that hold them.")
    private List<Path> sources = new ArrayList<>();

    @Mixin
    private StrategyOptions strategy = new StrategyOptions();

    @Mixin
    private JudgeOption judge = new JudgeOption();

    @Mixin
    private BatchOptions batch = new BatchOptions();

    @Mixin
    private FormatOption format = new FormatOption();

    @Mixin
    private HtmlOption html = new HtmlOption();

    @Override
    protected int run() {
        if (session().cluster().isPresent()) {
            throw new BadInputException("playtest cannot run on a cluster, since it follows single games");
        }
        refuse("with playtest, which saves no games", "--crash-dir");
        PlaytestJob job = new PlaytestJob(
                session().program(),
                catalog(),
                sources,
                this::bot,
                parsed().matchedOptionValue("--for-seat", 0),
                judge.name(),
                Optional.of(ReproducingCommand.withTypedStrategy(typedLine())));
        return new JobPrinter(session(), format.get(), html)
                .print(job.run(
                        batch.request(this, new GamesCsvOption()), session().monitor()));
    }

    // A random bot cannot be weakened to fit people, so a game with no strategy of its own gets mcts.
    private <M, V> StrategySpec<M, V> bot(Game<M, V, ?> game) {
        StrategySpec<M, V> chosen = strategy.choose(catalog(), game.type());
        return !given("--strategy") && chosen.type().name().equals("random")
                ? chosen.withUnseated(catalog().strategy(game.type(), "mcts"))
                : chosen;
    }
}
