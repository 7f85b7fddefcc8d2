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
    // Enough to pin any difference down to half a point, so that the usual margin always ends in a verdict.
    private static final long MOST_GAMES_TO_DECIDE = 500_000;

    private final Lab lab;
    private final List<Recipe<?, ?>> recipes = new ArrayList<>();
    private boolean untilDecided;

    private record Compared(Inquiry.Common common, Trial baseline, List<Contrast> contrasts, boolean isSequential)
            implements Comparison, Inquiry.Closed {}

    Compare(Lab lab) {
        this.lab = lab;
        recipes.add(lab.bench.baseline());
    }

    /**
     * Adds an arm: changes with spaces between them, such as {@code player.hp=18 strategy=greedy}, where {@code preset},
     * {@code strategy} and {@code strategy.OPTION} count as keys. A text that ends in {@code .yaml}, {@code .yml} or
     * {@code .json} names a rules file.
     */
    public Compare vs(String changes) {
        return add(lab.bench.parse(changes));
    }

    /** Adds an arm with a rules file laid over the baseline. */
    public Compare vs(Path rulesFile) {
        return add(lab.bench.withFile(rulesFile));
    }

    /** Adds an arm with other rules of the same game. */
    public Compare vs(String label, Rules rules) {
        return add(lab.bench.under(label, rules));
    }

    /** Adds an arm with another strategy for the same game. */
    public Compare vs(String label, StrategySpec<?, ?> strategy) {
        return add(lab.bench.playedBy(label, strategy));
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
        if (recipes.size() < 2) {
            throw new BadInputException("there is nothing to compare; name a change, such as player.hp=18");
        }
        Inquiry inquiry = new Inquiry(lab);
        long most = untilDecided ? lab.gamesOr(MOST_GAMES_TO_DECIDE) : lab.mostGames(usualGames());
        PairedRun run =
                new PairedRun(inquiry, List.copyOf(recipes), Batch.of(inquiry.arms(recipes), lab.firstSeed, most));
        if (untilDecided) {
            run.playUntilDecided(lab.margin);
        } else {
            run.playTo(lab.margin);
        }
        Trial baseline = run.baseline();
        List<Contrast> contrasts = run.contrasts(label -> label);
        String headline = contrasts.stream().map(Contrast::sentence).collect(Collectors.joining(" "));
        return new Compared(inquiry.close(headline), baseline, contrasts, untilDecided);
    }

    private long usualGames() {
        return recipes.stream()
                .mapToLong(recipe -> recipe.strategy().type().defaultGames())
                .min()
                .orElseThrow();
    }

    private Compare add(Recipe<?, ?> recipe) {
        recipes.add(recipe);
        return this;
    }
}
