package io.dungeonsim.cli.lab;

import io.dungeonsim.app.jobs.Job;
import io.dungeonsim.app.jobs.JobResult;
import io.dungeonsim.app.jobs.SavedGame;
import io.dungeonsim.app.jobs.SolveJob;
import io.dungeonsim.app.jobs.SolveSave;
import io.dungeonsim.cli.batch.JobCommand;
import io.dungeonsim.cli.batch.TakesSave;
import io.dungeonsim.solver.Budget;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code dungeonsim solve}. */
@Command(
        name = "solve",
        description = {
            "Decide exactly which deals can be won with every card known.",
            "--seed without --games solves that one deal, and shows how to win it.",
            "Given a saved game in place of GAME, it solves the position after the last move."
        },
        footer = {
            "  dungeonsim solve scoundrel --preset official",
            "  dungeonsim solve scoundrel --seed 42 --save win.json",
            "  dungeonsim solve scoundrel --deals deals.txt --games-csv verdicts.csv",
            "  dungeonsim solve save.json"
        })
public final class SolveCommand extends JobCommand implements TakesSave {
    private static final int DEFAULT_DEALS = 10_000;

    @Option(
            names = "--deals",
            order = FIRST,
            paramLabel = "FILE",
            description = "Solve the deals in a file: one a line, top card first, split by spaces or commas.")
    private @Nullable Path dealFile;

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

    @Override
    protected Job job() {
        refuse("with solve, which plays no game that could be saved", "--crash-dir");
        if (dealFile != null) {
            refuse("with --deals, which solves every deal in the file", "--games");
        }
        return new SolveJob(
                budget(),
                Optional.ofNullable(dealFile),
                given("--seed") ? 1 : DEFAULT_DEALS,
                Optional.ofNullable(save));
    }

    @Override
    public JobResult answer(SavedGame saved) {
        refuse("with a saved game, which has its own deal", "--deals");
        return new SolveSave(
                saved, budget(), Optional.ofNullable(save), session().monitor());
    }

    private Budget budget() {
        return Budget.standard()
                .withNodes((int) within("--nodes", nodes, 1, Budget.MOST_NODES))
                .withMebibytes((int) within("--memory", memory, 1, Budget.MOST_MEBIBYTES));
    }
}
