package io.dungeonsim.lab;

import io.dungeonsim.simulation.Batch;
import io.dungeonsim.simulation.Pairing;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.simulation.Tally;
import io.dungeonsim.statistics.Difference;
import io.dungeonsim.statistics.internal.Looks;
import io.dungeonsim.statistics.internal.RepeatedLooks;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Plays a baseline and its variants on the same seeds, for a comparison or a ranking. */
final class PairedRun {
    private static final double USUALLY_SAME_WITHIN = 0.01;
    private static final int MOST_WARNINGS = 5;

    private final Inquiry inquiry;
    private final List<Recipe<?, ?>> recipes;
    private final Batch whole;
    private Tally tally;
    private RepeatedLooks looks;
    private double sameWithin = USUALLY_SAME_WITHIN;

    record Judged(
            Variant variant, Summary summary, Difference difference, Pairing pairing, Verdict verdict, String sentence)
            implements Contrast {}

    /** Takes the baseline and then the variants, and the batch of their arms over the most seeds to be played. */
    PairedRun(Inquiry inquiry, List<Recipe<?, ?>> recipes, Batch batch) {
        this.inquiry = inquiry;
        this.recipes = recipes;
        whole = batch.withPairing();
        tally = Tally.empty(whole);
        looks = RepeatedLooks.once(whole.games());
    }

    /** Plays every seed or, with a margin above 0, until each difference is known that closely. */
    void playTo(double margin) {
        long most = whole.games();
        if (margin == 0) {
            playOn(most, most);
            return;
        }
        double reached;
        do {
            long played = tally.games();
            playOn(
                    played + Looks.nextBlock(played, most),
                    Looks.gamesToShrink(judge().widestMargin(), margin, played, most));
            reached = judge().widestMargin();
        } while (reached > margin && hasSeedsLeft());
        if (reached > margin && !inquiry.isPartial()) {
            inquiry.warn(Doubts.shortOfPrecision(margin, most));
        }
    }

    /** Plays until every arm differs from the baseline or is the same within a margin; 0 means the usual one. */
    void playUntilDecided(double margin) {
        looks = RepeatedLooks.upTo(whole.games());
        sameWithin = margin > 0 ? margin : sameWithin;
        do {
            long next = looks.nextLook(tally.games());
            playOn(next, next);
        } while (!judge().allDecided() && hasSeedsLeft());
        if (!judge().allDecided() && !inquiry.isPartial()) {
            inquiry.warn("not every arm was decided within " + Words.count(tally.games(), "game"));
        }
    }

    Tally tally() {
        return tally;
    }

    Trial baseline() {
        return new Inquiry.Played(recipes.get(0), inquiry.summary(recipes.get(0), tally, 0));
    }

    /** Judges each variant, and warns of verdicts that unfinished or crashed games could change. */
    List<Contrast> contrasts(UnaryOperator<String> subject) {
        Judge judge = judge();
        List<Contrast> contrasts = new ArrayList<>();
        int doubtful = 0;
        for (int arm = 1; arm < recipes.size(); arm++) {
            Recipe<?, ?> recipe = recipes.get(arm);
            Summary summary = inquiry.summary(recipe, tally, arm);
            String sentence = judge.sentence(arm, subject.apply(recipe.label()));
            contrasts.add(new Judged(
                    recipe, summary, judge.difference(arm), tally.pairing(arm), judge.verdict(arm), sentence));
            if (judge.hangsOnUnresolvedGames(arm) && ++doubtful <= MOST_WARNINGS) {
                inquiry.warn(Doubts.describe(tally.summary(0, false), summary) + " could change the verdict on "
                        + recipe.label());
            }
        }
        if (doubtful > MOST_WARNINGS) {
            inquiry.warn("unfinished or crashed games could change "
                    + Words.count(doubtful - MOST_WARNINGS, "more verdict"));
        }
        return List.copyOf(contrasts);
    }

    private boolean hasSeedsLeft() {
        return tally.games() < whole.games() && !inquiry.isPartial();
    }

    private void playOn(long until, long expected) {
        Batch block = whole.withSeeds(whole.firstSeed() + tally.games(), until - tally.games());
        tally = tally.merge(inquiry.runAndList(block, recipes, (double) (expected - until) * recipes.size()));
    }

    private Judge judge() {
        return new Judge(tally, recipes.size() - 1, looks, sameWithin);
    }
}
