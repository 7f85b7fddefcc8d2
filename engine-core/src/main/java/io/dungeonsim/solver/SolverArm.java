package io.dungeonsim.solver;

import com.google.common.base.Splitter;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.GameTypes;
import io.dungeonsim.game.Metric;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Node;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.simulation.Arm;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** The {@link Arm} that solves each seed of a batch, or each deal of a list. */
record SolverArm<M, V, E>(Solver<M, V, E> solver, Optional<Deals> deals, long firstSeed) implements Arm {
    private static final String KIND = "solve";
    private static final int HEADING_LINES = 7;
    private static final Metric NODES = new Metric("nodes", "positions that the solver examined");

    static Optional<Arm> parse(String definition, ClassLoader loader) {
        if (!definition.startsWith(KIND + "\n")) {
            return Optional.empty();
        }
        List<String> lines = Splitter.on('\n').splitToList(definition);
        GameType<?, ?, ?> type = GameTypes.find(lines.get(1), loader);
        int rulesStart = HEADING_LINES + Integer.parseInt(lines.get(6));
        Node saved = Node.parse(String.join("\n", lines.subList(rulesStart, lines.size())), "rules");
        Rules rules = type.schema().restore(saved, Integer.parseInt(lines.get(2)));
        Budget budget = Budget.standard()
                .withNodes(Integer.parseInt(lines.get(3)))
                .withMebibytes(Integer.parseInt(lines.get(4)));
        Optional<Deals> deals = rulesStart == HEADING_LINES
                ? Optional.empty()
                : Optional.of(Deals.parse(String.join("\n", lines.subList(HEADING_LINES, rulesStart)), "deals"));
        return Optional.of(new SolverArm<>(
                Solver.of(type.compile(rules)).withBudget(budget), deals, Long.parseLong(lines.get(5))));
    }

    @Override
    public String definition() {
        Rules rules = solver.game().rules();
        int count = deals.map(Deals::size).orElse(0);
        StringJoiner lines = new StringJoiner("\n")
                .add(KIND)
                .add(solver.game().type().id())
                .add(Integer.toString(rules.revision()))
                .add(Integer.toString(solver.budget().nodes()))
                .add(Integer.toString(solver.budget().mebibytes()))
                .add(Long.toString(firstSeed))
                .add(Integer.toString(count));
        for (int index = 0; index < count; index++) {
            lines.add(deals.orElseThrow().get(index));
        }
        return lines.add(rules.toSparseNode().toJson()).toString();
    }

    @Override
    public List<Metric> metrics() {
        return List.of(Metric.DECISIONS, NODES);
    }

    @Override
    public String scoreMetric() {
        return NODES.name();
    }

    @Override
    public Worker newWorker() {
        if (deals.isEmpty()) {
            return worker(solver);
        }
        Deals list = deals.get();
        return (seed, result) -> {
            if (seed < firstSeed || Long.compareUnsigned(seed - firstSeed, list.size()) >= 0) {
                throw new BadInputException("the list has no deal for the seed " + seed);
            }
            worker(solver.withDeal(list, (int) (seed - firstSeed))).play(seed, result);
        };
    }

    private static <M, V, E> Worker worker(Solver<M, V, E> solver) {
        Solvable.Search<M, V, E> search = solver.newSearch();
        State<M, V, E> state = solver.game().newState();
        MoveList line = new MoveList();
        return (seed, result) -> {
            state.reset(seed, null);
            switch (search.solve(state, solver.budget(), line)) {
                case WON -> result.won();
                case LOST -> result.lost("unwinnable");
                default -> result.unfinished();
            }
            result.metrics()[0] = line.size();
            result.metrics()[1] = search.nodes();
        };
    }
}
