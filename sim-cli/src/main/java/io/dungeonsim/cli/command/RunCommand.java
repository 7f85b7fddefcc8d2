package io.dungeonsim.cli.command;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.render.Csv;
import io.dungeonsim.app.render.html.RunPage;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.cli.batch.BatchOptions;
import io.dungeonsim.cli.batch.Batches;
import io.dungeonsim.cli.batch.ExpectOption;
import io.dungeonsim.cli.batch.GamesCsvOption;
import io.dungeonsim.cli.batch.PrecisionOption;
import io.dungeonsim.cli.batch.RunData;
import io.dungeonsim.cli.batch.RunText;
import io.dungeonsim.cli.option.FormatOption;
import io.dungeonsim.cli.option.GameOptions;
import io.dungeonsim.cli.option.HtmlOption;
import io.dungeonsim.cli.option.StrategyOptions;
import io.dungeonsim.cli.option.Subcommand;
import io.dungeonsim.cli.session.ExitCode;
import io.dungeonsim.lab.Expectation;
import io.dungeonsim.simulation.Arm;
import io.dungeonsim.simulation.Simulation;
import io.dungeonsim.simulation.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code dungeonsim run}. */
@Command(
        name = "run",
        description = "Play many games, and report the win rate and balance statistics.",
        footer = {
            "  dungeonsim run scoundrel",
            "  dungeonsim run scoundrel --preset official --set player.hp=18 --games 50000",
            "  dungeonsim run dungeoncards --strategy greedy --precision 0.5%% --html report.html",
            "  dungeonsim run scoundrel --strategy greedy --expect 'win-rate=10%%..60%%'"
        })
public final class RunCommand extends Subcommand {
    @Mixin
    private GameOptions game = new GameOptions();

    @Mixin
    private StrategyOptions strategy = new StrategyOptions();

    @Mixin
    private BatchOptions batch = new BatchOptions();

    @Mixin
    private PrecisionOption precision = new PrecisionOption();

    @Mixin
    private ExpectOption expect = new ExpectOption();

    @Mixin
    private FormatOption format = new FormatOption();

    @Mixin
    private GamesCsvOption gamesCsv = new GamesCsvOption();

    @Mixin
    private HtmlOption html = new HtmlOption();

    @Override
    protected int run() {
        return run(strategy.applyTo(game.load(this)));
    }

    private <M, V, E> int run(Setup<M, V, E> setup) {
        OptionalDouble margin = precision.margin();
        List<Expectation> expectations = expect.parse(setup.game());
        Summary summary;
        try (Batches batches = batch.open(this, gamesCsv)) {
            summary = batches.simulate(
                    Arm.of(setup.game(), setup.strategy()), simulation -> chooseSeeds(simulation, setup, margin));
        }
        print(setup, summary);
        if (margin.isPresent() && !summary.isPartial() && summary.winRate().margin() > margin.getAsDouble()) {
            session()
                    .warn("--games ran out at a precision of "
                            + Figures.percent(summary.winRate().margin(), 2));
        }
        int code = batch.crashes(this).save(setup, summary).exitCode();
        List<String> failures = ExpectOption.judge(expectations, summary, "", session());
        html.write(() -> RunPage.render(setup, summary, failures));
        return failures.isEmpty() ? code : ExitCode.FAILED;
    }

    private Simulation chooseSeeds(Simulation simulation, Setup<?, ?, ?> setup, OptionalDouble margin) {
        if (margin.isPresent()) {
            simulation.firstSeed(batch.seed()).precision(margin.getAsDouble());
            if (batch.games().isEmpty()) {
                return simulation;
            }
        }
        return simulation.seeds(
                batch.seed(), batch.games().orElse(setup.strategy().type().defaultGames()));
    }

    private void print(Setup<?, ?, ?> setup, Summary summary) {
        switch (format.get()) {
            case TEXT -> RunText.print(out(), setup, summary);
            case JSON -> RunData.json(setup, summary).print(out());
            case CSV -> {
                Map<String, @Nullable Object> columns = RunData.columns(setup, summary);
                out().print(Csv.row(new ArrayList<>(columns.keySet())) + Csv.row(new ArrayList<>(columns.values())));
                setup.game().notes().forEach(note -> session().error("note: " + note));
            }
        }
    }
}
