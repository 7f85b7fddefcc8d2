package io.dungeonsim.lab;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.lab.Tuning.Reach;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.statistics.Estimate;
import io.dungeonsim.statistics.internal.StoppingSchedule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Asks which values give a target win rate or mean. It spends up to the lab's count of games on each close candidate,
 * and then confirms its choice on as many of the seeds that follow. This is a builder.
 */
public final class Tune {
    private final Lab lab;
    private final List<Axis.Spec> specs = new ArrayList<>();
    private Measure measure = Measure.WIN_RATE;
    private double target = Double.NaN;

    Tune(Lab lab) {
        this.lab = lab;
    }

    /** Adds a key to search, written as for {@link Sweep#vary(String)}. */
    public Tune vary(String axis) {
        specs.add(Axis.Spec.parse(axis, lab.baseline::isList));
        return this;
    }

    /** Adds a key to search, with its values as numbers, texts, enum constants, or lists of those. */
    public Tune vary(String key, List<?> values) {
        specs.add(Axis.Spec.of(key, values));
        return this;
    }

    /** Aims at a win rate from 0 to 1. */
    public Tune target(double winRate) {
        return target(Measure.WIN_RATE.name(), winRate);
    }

    /** Aims at a value of {@code win-rate}, or of a metric's mean. */
    public Tune target(String name, double value) {
        Measure named = lab.measure(name);
        if (!Double.isFinite(value) || (named.isWinRate() && (value < 0 || value > 1))) {
            throw new BadInputException("no " + named + " can be " + value);
        }
        measure = named;
        target = value;
        return this;
    }

    /** Aims at a target written {@code 50%}, {@code win-rate=50%} or {@code score=30}. */
    public Tune target(String text) {
        int equals = text.indexOf('=');
        try {
            Measure named = equals < 0 ? Measure.WIN_RATE : lab.measure(text.substring(0, equals));
            return target(named.name(), named.read(text.substring(equals + 1)));
        } catch (BadInputException problem) {
            throw new BadInputException("target " + Spelling.quote(text) + ": " + problem.getMessage(), problem);
        }
    }

    /** Searches, and confirms. A grid of over 100,000 cells is refused at once. */
    public Tuning run() {
        if (Double.isNaN(target)) {
            throw new BadInputException("there is no target; name one, such as 50%");
        }
        lab.scenario.requireFreshSeeds("tuning");
        Experiment experiment = new Experiment(lab);
        ParameterGrid grid = new ParameterGrid(lab.baseline, specs);
        long games = lab.gamesOr(grid.check(experiment, measure));
        if (games > StoppingSchedule.seedsFrom(lab.firstSeed) / 2) {
            throw new BadInputException("the search and its confirmation, " + games + " games each from the seed "
                    + lab.firstSeed + ", would pass the greatest seed, " + Long.MAX_VALUE);
        }
        SuccessiveHalving halving = new SuccessiveHalving(experiment, grid, measure, target, lab.firstSeed, games);
        SearchCandidate best = new CoarseToFineSearch(grid, halving, target).best(experiment);

        TypedVariant<?, ?> chosen = grid.variant(best.cell);
        long fresh = lab.firstSeed + games;
        long most = lab.gamesOr(lab.margin > 0 ? StoppingSchedule.seedsFrom(fresh) : games);
        Summary confirmation = experiment.simulate(chosen, fresh, most, 0);
        if (ResultWarnings.couldMove(measure, confirmation)) {
            experiment.warn(
                    ResultWarnings.unresolvedGames(List.of(confirmation)) + " could change the confirmed " + measure);
        }
        if (measure.isUnreliable(confirmation)) {
            experiment.warn(ResultWarnings.tooFewGames("confirmed " + measure));
        }
        if (lab.margin > 0 && confirmation.winRate().margin() > lab.margin && !experiment.isPartial()) {
            experiment.warn(ResultWarnings.shortOfPrecision(lab.margin, most));
        }
        Reach reach = reach(confirmation, halving.played());
        return new TuningResult(
                experiment.finish(headline(reach, chosen.label(), confirmation)),
                measure,
                target,
                grid.axes,
                Collections.unmodifiableMap(grid.changes(best.cell)),
                new Experiment.PlainTrial(chosen, confirmation),
                reach,
                List.copyOf(halving.played()));
    }

    private Reach reach(Summary confirmation, List<SearchCandidate> played) {
        if (measure.count(confirmation) == 0) {
            return Reach.UNCONFIRMED;
        }
        Estimate confirmed = measure.of(confirmation);
        if (confirmed.contains(target)) {
            return Reach.ON_TARGET;
        }
        // A cell that was dropped early may be past the target by luck alone, unless its whole interval is.
        long longest = played.stream().mapToLong(SearchCandidate::games).max().orElse(0);
        boolean crossed = played.stream()
                .filter(one -> one.games() == longest || !one.estimate().contains(target))
                .anyMatch(one -> one.isAbove(target) != (confirmed.estimate() > target));
        return crossed ? Reach.CLOSEST : Reach.OUT_OF_REACH;
    }

    private String headline(Reach reach, String label, Summary confirmation) {
        String aim = measure.exactly(target);
        String found = "a " + measure + " of " + measure.withInterval(measure.of(confirmation)) + " on fresh seeds.";
        return switch (reach) {
            case ON_TARGET -> label + " meets the target of " + aim + ", with " + found;
            case CLOSEST -> label + " comes closest to the target of " + aim + ", with " + found;
            case OUT_OF_REACH ->
                "The target of " + aim + " is out of reach of these values. The closest is " + label + ", with "
                        + found;
            case UNCONFIRMED -> label + " leads the search for " + aim + ", but no game has confirmed it.";
        };
    }
}
