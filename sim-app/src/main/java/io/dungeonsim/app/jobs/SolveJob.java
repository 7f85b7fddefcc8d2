package io.dungeonsim.app.jobs;

import io.dungeonsim.app.batch.BatchRunner;
import io.dungeonsim.app.catalog.Setup;
import io.dungeonsim.app.control.GameGuard;
import io.dungeonsim.app.control.JobMonitor;
import io.dungeonsim.app.record.Playthrough;
import io.dungeonsim.app.record.Recorder;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.lab.Scenario;
import io.dungeonsim.simulation.Arm;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.solver.Budget;
import io.dungeonsim.solver.Deals;
import io.dungeonsim.solver.Solver;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Decides exactly which deals can be won with every card known.
 *
 * @param dealFile a list of deals to solve, in place of those of the seeds
 * @param defaultDeals how many seeds to solve if the request does not say
 * @param replayFile where to write the winning line of a single deal
 */
public record SolveJob(Budget budget, Optional<Path> dealFile, long defaultDeals, Optional<Path> replayFile)
        implements Job {
    @Override
    public JobResult run(JobRequest request, JobMonitor monitor) {
        return run(request.setup(), request, monitor);
    }

    private <M, V, E> JobResult run(Setup<M, V, E> setup, JobRequest request, JobMonitor monitor) {
        Solver<M, V, E> solver = Solver.of(setup.game()).withBudget(budget);
        Optional<Deals> deals = dealFile.map(Deals::read);
        long seed = request.batch().seed();
        long count =
                deals.isPresent() ? deals.get().size() : request.batch().games().orElse(defaultDeals);
        if (count > 1 && replayFile.isPresent()) {
            throw new BadInputException("--save cannot be used with more than one deal; choose one with --seed");
        }
        Arm arm = deals.isPresent() ? solver.arm(deals.get(), seed) : solver.arm();
        Solver<M, V, E> first = deals.isPresent() ? solver.withDeal(deals.get(), 0) : solver;
        deals.ifPresent(
                list -> Scenario.USUAL.deals(list, seed).warnings(setup.game()).forEach(monitor::warn));
        Summary summary;
        try (BatchRunner runner = new BatchRunner(request.batch(), monitor)) {
            summary = runner.simulate(arm, simulation -> simulation.seeds(seed, count));
        }
        Optional<Playthrough<?, ?, ?>> win = Optional.empty();
        if (count == 1 && summary.count(Outcome.WON) == 1) {
            List<String> moves =
                    first.solve(seed).moves().stream().map(String::valueOf).toList();
            win = Optional.of(Recorder.ofMoves(first.game(), seed, moves, Integer.MAX_VALUE, GameGuard.NONE));
        }
        return new SolveResult(this, request, monitor, summary, win);
    }
}
