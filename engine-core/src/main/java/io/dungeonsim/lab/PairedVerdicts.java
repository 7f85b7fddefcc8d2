package io.dungeonsim.lab;

import io.dungeonsim.game.Outcome;
import io.dungeonsim.lab.Contrast.Verdict;
import io.dungeonsim.simulation.Pairing;
import io.dungeonsim.simulation.Tally;
import io.dungeonsim.statistics.Difference;
import io.dungeonsim.statistics.internal.Holm;
import io.dungeonsim.statistics.internal.PairedWins;
import io.dungeonsim.statistics.internal.RepeatedLooks;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Decides whether each variant's win rate differs from the baseline's. Variants are numbered from 1, as in the tally.
 */
final class PairedVerdicts {
    private static final List<Outcome> NOT_WON = List.of(Outcome.LOST, Outcome.UNFINISHED, Outcome.CRASHED);
    private static final List<Outcome> NOT_LOST = List.of(Outcome.WON, Outcome.UNFINISHED, Outcome.CRASHED);

    private final Tally tally;
    private final RepeatedLooks looks;
    private final double sameWithin;
    private final double[] ownPs;
    private final double[] correctedPs;

    PairedVerdicts(Tally tally, int variants, RepeatedLooks looks, double sameWithin) {
        this.tally = tally;
        this.looks = looks;
        this.sameWithin = sameWithin;
        ownPs = IntStream.rangeClosed(1, variants)
                .mapToDouble(arm -> looks.adjust(flips(arm).p()))
                .toArray();
        correctedPs = Holm.adjust(ownPs);
    }

    Difference difference(int arm) {
        return flips(arm).test(looks.score(), correctedPs[arm - 1]);
    }

    Verdict verdict(int arm) {
        return verdict(difference(arm));
    }

    boolean allDecided() {
        return IntStream.rangeClosed(1, ownPs.length).noneMatch(arm -> verdict(arm) == Verdict.UNCLEAR);
    }

    double widestMargin() {
        return IntStream.rangeClosed(1, ownPs.length)
                .mapToDouble(arm -> flips(arm).difference(looks.score()).margin())
                .max()
                .orElse(0);
    }

    /** Returns whether the verdict changes if all unfinished and crashed games go the arm's way, or all against it. */
    boolean dependsOnUnresolvedGames(int arm) {
        Pairing pairing = tally.pairing(arm);
        long couldGain = 0;
        long couldLose = 0;
        for (Outcome loser : NOT_WON) {
            for (Outcome winner : NOT_LOST) {
                couldGain += pairing.count(loser, winner);
                couldLose += pairing.count(winner, loser);
            }
        }
        PairedWins best = new PairedWins(couldGain, pairing.count(Outcome.WON, Outcome.LOST), tally.games());
        PairedWins worst = new PairedWins(pairing.count(Outcome.LOST, Outcome.WON), couldLose, tally.games());
        return changesVerdict(arm, best) || changesVerdict(arm, worst);
    }

    String sentence(int arm, String subject, String winRate) {
        Difference difference = difference(arm);
        double margin = 50 * (difference.high() - difference.low());
        String size = NumberText.rounded(100 * Math.abs(difference.estimate()), margin);
        String range = NumberText.signed(100 * difference.low(), margin) + " to "
                + NumberText.signed(100 * difference.high(), margin);
        PairedWins flips = flips(arm);
        return subject
                + switch (verdict(difference)) {
                    case HIGHER -> " raises " + winRate + " by " + size + " points (" + range + ").";
                    case LOWER -> " lowers " + winRate + " by " + size + " points (" + range + ").";
                    case SAME ->
                        flips.gained() + flips.lost() == 0
                                ? " turns no win into a loss, and no loss into a win."
                                : " leaves " + winRate + " practically the same (" + range + " points).";
                    case UNCLEAR ->
                        " makes no clear difference in " + NumberText.count(tally.games(), "game") + " (" + range
                                + " points"
                                + (difference.low() > 0 || difference.high() < 0 ? ", which could be chance" : "")
                                + ").";
                };
    }

    private boolean changesVerdict(int arm, PairedWins other) {
        if (other.equals(flips(arm))) {
            return false;
        }
        double[] ps = ownPs.clone();
        ps[arm - 1] = looks.adjust(other.p());
        return verdict(other.test(looks.score(), Holm.adjust(ps)[arm - 1])) != verdict(arm);
    }

    private PairedWins flips(int arm) {
        return new PairedWins(tally.pairing(arm).gained(), tally.pairing(arm).lost(), tally.games());
    }

    private Verdict verdict(Difference difference) {
        if (difference.isSignificant()) {
            return difference.estimate() > 0 ? Verdict.HIGHER : Verdict.LOWER;
        }
        return difference.low() >= -sameWithin && difference.high() <= sameWithin ? Verdict.SAME : Verdict.UNCLEAR;
    }
}
