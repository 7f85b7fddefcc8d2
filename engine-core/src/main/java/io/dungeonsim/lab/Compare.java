package io.dungeonsim.lab;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.rules.Rules;
import io.dungeonsim.simulation.Batch;
import io.dungeonsim.strategy.StrategySpec;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Asks what some changes do, by playing the baseline and each variant on the same seeds. This is a builder. */
public final class Compare {
    // Enough to measure any difference to half a point, so that the usual margin always leads to a verdict.
    private static final long MOST_GAMES_TO_DECIDE = 500_000;

    private final Lab lab;
    private final List<TypedVariant<?, ?>> variants = new ArrayList<>();
    private boolean untilDecided;

    private record Compared(Experiment.Common common, Trial baseline, List<Contrast> contrasts, boolean isSequential)
            implements Comparison, Experiment.BaseAnswer {}

    Compare(Lab lab) {
        this.lab = lab;
        variants.add(lab.baseline.unchanged());
    }

    /**
     * Adds an arm: changes with spaces between them, such as {@code player.hp=18 strategy=greedy}, where {@code preset},
     * {@code strategy}, {@code strategy.OPTION}, {@code seat.N} and {@code seat.N.OPTION} count as keys. A text that ends in {@code .yaml}, {@code .yml} or
     * {@code .json} names a rules file.
     */
    public Compare vs(String changes) {
        return add(lab.baseline.parse(changes));
    }

    /** Adds an arm with a rules file laid over the baseline. */
    public Compare vs(Path rulesFile) {
        return add(lab.baseline.withFile(rulesFile));
    }

    /** Adds an arm with other rules of the same game. */
    public Compare vs(String label, Rules rules) {
        return add(lab.baseline.under(label, rules));
    }

    /** Adds an arm with another strategy for the same game. */
    public Compare vs(String label, StrategySpec<?, ?> strategy) {
        return add(lab.baseline.playedBy(label, strategy));
    }

    /**
     * Stops as soon as each arm is found to differ from the baseline, or to be the same within the lab's precision (one
     * point unless set). The test allows for its repeated looks. It plays at most the lab's count of games, or 500,000.
     */
    public Compare untilDecided() {
        untilDecided = true;
        return this;
    }

    /** Plays the games. */
    public Comparison run() {
        if (variants.size() < 2) {
            throw new BadInputException("there is nothing to compare; name a change, such as player.hp=18");
        }
        Experiment experiment = new Experiment(lab);
        long most = untilDecided ? lab.gamesOr(MOST_GAMES_TO_DECIDE) : lab.mostGames(usualGames());
        PairedRun run = new PairedRun(
                experiment, List.copyOf(variants), Batch.of(experiment.arms(variants), lab.firstSeed, most));
        if (untilDecided) {
            run.playUntilDecided(lab.margin);
        } else {
            run.playTo(lab.margin);
        }
        Trial baseline = run.baseline();
        List<Contrast> contrasts = run.contrasts(label -> label);
        String headline = contrasts.stream().map(Contrast::sentence).collect(Collectors.joining(" "));
        return new Compared(experiment.finish(headline), baseline, contrasts, untilDecided);
    }

    private long usualGames() {
        return variants.stream()
                .mapToLong(variant -> variant.strategy().type().defaultGamesPerBatch())
                .min()
                .orElseThrow();
    }

    private Compare add(TypedVariant<?, ?> variant) {
        variants.add(variant);
        return this;
    }
}
