package io.dungeonsim.cli.solve;

import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.jobs.SolveResult;
import io.dungeonsim.app.record.Playthrough;
import io.dungeonsim.app.record.Recorder;
import io.dungeonsim.app.render.html.ReplayPage;
import io.dungeonsim.app.render.html.SolvePage;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.cli.batch.BatchOptions;
import io.dungeonsim.cli.batch.Batches;
import io.dungeonsim.cli.batch.GamesCsvOption;
import io.dungeonsim.cli.option.FormatOption;
import io.dungeonsim.cli.option.GameOptions;
import io.dungeonsim.cli.option.HtmlOption;
import io.dungeonsim.cli.option.Subcommand;
import io.dungeonsim.cli.session.ExitCode;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.simulation.Arm;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.solver.Budget;
import io.dungeonsim.solver.Deals;
import io.dungeonsim.solver.Solver;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code dungeonsim solve}. */
@Command(
        name = "solve",
        description = {
            "Decide exactly which deals can be won with every card known.",
            "--seed without --games solves that one deal, and shows how to win it."
        },
        footer = {
            "  dungeonsim solve scoundrel --preset official",
            "  dungeonsim solve scoundrel --seed 42 --save win.json",
            "  dungeonsim solve scoundrel --deals deals.txt --games-csv verdicts.csv"
        })
public final class SolveCommand extends Subcommand {
    private static final int DEFAULT_DEALS = 10_000;

    @Mixin
    private GameOptions game = new GameOptions();

    @Option(
            names = "--deals",
            paramLabel = "FILE",
            description = "Solve the deals in a file: one a line, top card first, split by spaces or commas.")
    private @Nullable Path dealFile;

    @Mixin
    private BatchOptions batch = new BatchOptions();

    @Option(
            names = "--nodes",
            paramLabel = "N",
            description = "Report a deal as unfinished after examining N positions. Default: 10,000,000.")
    private long nodes = Budget.standard().nodes();

    @Option(
            names = "--memory",
            paramLabel = "MIB",
            description = "The same, once a deal's positions fill this many MiB. Default: 128.")
    private long memory = Budget.standard().mebibytes();

    @Option(names = "--save", paramLabel = "FILE", description = "Write one deal's winning line as a replay file.")
    private @Nullable Path save;

    @Mixin
    private FormatOption format = new FormatOption();

    @Mixin
    private GamesCsvOption gamesCsv = new GamesCsvOption();

    @Mixin
    private HtmlOption html = new HtmlOption();

    @Override
    protected int run() {
        refuse("with solve, which plays no game that could be saved", "--crash-dir");
        return run(game.load(this));
    }

    private <M, V, E> int run(Setup<M, V, E> setup) {
        Solver<M, V, E> solver = Solver.of(setup.game()).withBudget(budget());
        Optional<Deals> deals = Optional.ofNullable(dealFile).map(Deals::read);
        long count = count(deals);
        Arm arm = deals.isPresent() ? solver.arm(deals.get(), batch.seed()) : solver.arm();
        Solver<M, V, E> first = deals.isPresent() ? solver.withDeal(deals.get(), 0) : solver;
        warnOfReplacedRules(setup.rules(), first.game().rules());
        Summary summary;
        try (Batches batches = batch.open(this, gamesCsv)) {
            summary = batches.simulate(arm, simulation -> simulation.seeds(batch.seed(), count));
        }
        Optional<Playthrough<M, V, E>> win =
                count == 1 && summary.count(Outcome.WON) == 1 ? Optional.of(winningLine(first)) : Optional.empty();
        SolveResult result = new SolveResult(setup, solver.budget(), Optional.ofNullable(dealFile), summary);
        switch (format.get()) {
            case TEXT -> SolveText.print(out(), result, win);
            case JSON -> SolveData.json(result, win).print(out());
            case CSV -> out().print(SolveData.csv(result));
        }
        if (save != null && win.isPresent()) {
            win.get().replay().write(save);
        } else if (save != null) {
            session().warn("there is no winning line, so " + save + " was not written");
        }
        html.write(() -> win.isPresent()
                ? ReplayPage.render(typedLine(), win.get(), Optional.empty())
                : SolvePage.render(typedLine(), result));
        return reportCrashes(summary);
    }

    private Budget budget() {
        return Budget.standard()
                .withNodes((int) within("--nodes", nodes, 1, Budget.MOST_NODES))
                .withMebibytes((int) within("--memory", memory, 1, Budget.MOST_MEBIBYTES));
    }

    private long count(Optional<Deals> deals) {
        if (deals.isPresent()) {
            refuse("with --deals, which solves every deal in the file", "--games");
        }
        long count = deals.isPresent() ? deals.get().size() : batch.games().orElse(given("--seed") ? 1 : DEFAULT_DEALS);
        if (count > 1) {
            refuse("with more than one deal; choose one with --seed", "--save");
        }
        return count;
    }

    private void warnOfReplacedRules(Rules asked, Rules dealt) {
        Set<String> chosen = asked.changesFrom(asked.schema().defaults()).keySet();
        for (String key : dealt.changesFrom(asked).keySet()) {
            if (chosen.contains(key)) {
                session().warn("each deal replaces the rule " + key);
            }
        }
    }

    private <M, V, E> Playthrough<M, V, E> winningLine(Solver<M, V, E> solver) {
        List<String> moves =
                solver.solve(batch.seed()).moves().stream().map(String::valueOf).toList();
        return Recorder.ofMoves(solver.game(), batch.seed(), moves, Integer.MAX_VALUE);
    }

    private int reportCrashes(Summary summary) {
        long crashed = summary.count(Outcome.CRASHED);
        if (crashed == 0) {
            return ExitCode.DONE;
        }
        session()
                .error("the solver crashed on " + Figures.count(crashed, "deal") + ", first on the seed "
                        + summary.crashedSeeds().get(0) + ": "
                        + String.join(", ", summary.crashes().keySet()));
        return ExitCode.FAILED;
    }
}
