package io.dungeonsim.statistics.internal;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegrator;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegratorFactory;
import org.apache.commons.math3.analysis.solvers.BrentSolver;

/**
 * Pocock's group-sequential design, for a test that may stop early. The game counts at which it looks at the result are
 * fixed beforehand. All looks use one raised threshold, so that the chance of a false finding at any of them is 5%.
 * With one look it is the plain test.
 */
public final class RepeatedLooks {
    private static final double LEVEL = 0.05;
    private static final long FIRST_LOOK = 100;
    private static final double GROWTH = 1.5;
    private static final double LEAST_GROWTH = 1.2;
    private static final double TINY_P = 1e-9;
    private static final int POINTS = 32;
    private static final int MOST_STEPS = 100;

    private final List<Long> looks;
    private final double score;

    private RepeatedLooks(List<Long> looks) {
        this.looks = List.copyOf(looks);
        double plain = Normal.scoreOf(LEVEL);
        double bonferroni = Normal.scoreOf(LEVEL / looks.size());
        score = looks.size() == 1
                ? plain
                : new BrentSolver()
                        .solve(MOST_STEPS, threshold -> chanceOfEverPassing(threshold) - LEVEL, plain, bonferroni);
    }

    /** Returns the design that looks once. */
    public static RepeatedLooks once(long games) {
        return new RepeatedLooks(List.of(games));
    }

    /** Returns the design that looks at 100 games, after each further 50%, and at the most to be played. */
    public static RepeatedLooks upTo(long most) {
        List<Long> looks = new ArrayList<>();
        for (double games = FIRST_LOOK; games * LEAST_GROWTH <= (double) most; games *= GROWTH) {
            looks.add(10 * (long) (games / 10));
        }
        looks.add(most);
        return new RepeatedLooks(looks);
    }

    /** Returns the game count of the first look after some games; the last look's if there is none. */
    public long nextLook(long played) {
        return looks.stream().filter(look -> look > played).findFirst().orElse(looks.get(looks.size() - 1));
    }

    /** Returns the normal score out to which intervals hold at all looks together, 95% of the time. */
    public double score() {
        return score;
    }

    /** Returns the chance that equal arms would show so small a p-value at any look. */
    public double adjust(double p) {
        double bonferroni = Math.min(1, p * looks.size());
        if (looks.size() == 1 || p < TINY_P || p >= 1) {
            return bonferroni;
        }
        return Math.min(bonferroni, chanceOfEverPassing(Normal.scoreOf(p)));
    }

    // Armitage's recursion: carries the density of the scores still within the threshold from look to look.
    private double chanceOfEverPassing(double threshold) {
        GaussIntegrator rule = Quadrature.RULE;
        double[] mass = new double[POINTS];
        for (int i = 0; i < POINTS; i++) {
            mass[i] = threshold * rule.getWeight(i) * Normal.density(threshold * rule.getPoint(i));
        }
        double passed = 2 * Normal.above(threshold);
        for (int look = 1; look < looks.size(); look++) {
            double kept = Math.sqrt((double) looks.get(look - 1) / looks.get(look));
            double fresh = Math.sqrt(1 - kept * kept);
            double[] next = new double[POINTS];
            for (int from = 0; from < POINTS; from++) {
                double centre = kept * threshold * rule.getPoint(from);
                passed += 2 * mass[from] * Normal.above((threshold - centre) / fresh);
                for (int to = 0; to < POINTS; to++) {
                    double density = Normal.density((threshold * rule.getPoint(to) - centre) / fresh) / fresh;
                    next[to] += mass[from] * density * threshold * rule.getWeight(to);
                }
            }
            mass = next;
        }
        return Math.min(1, passed);
    }

    // A holder, so that a single look never works out the rule.
    private static final class Quadrature {
        static final GaussIntegrator RULE = new GaussIntegratorFactory().legendre(POINTS);
    }
}
