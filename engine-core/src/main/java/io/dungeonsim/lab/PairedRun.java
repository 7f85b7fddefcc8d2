package io.dungeonsim.lab;

import io.dungeonsim.simulation.Batch;
import io.dungeonsim.simulation.Pairing;
import io.dungeonsim.simulation.Summary;
import io.dungeonsim.simulation.Tally;
import io.dungeonsim.statistics.Difference;
import io.dungeonsim.statistics.internal.RepeatedLooks;
import io.dungeonsim.statistics.internal.StoppingSchedule;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Plays a baseline and its variants on the same seeds, for a comparison or a ranking. */
final class PairedRun {
    private static final double USUALLY_SAME_WITHIN = 0.01;
    private static final int MOST_WARNINGS = 5;

    private final Experiment experiment;
    private final List<TypedVariant<?, ?>> variants;
    private final Batch whole;
    private Tally tally;
    private RepeatedLooks looks;
    private double sameWithin = USUALLY_SAME_WITHIN;

    record PlainContrast(
            Variant variant, Summary summary, Difference difference, Pairing pairing, Verdict verdict, String sentence)
            implements Contrast {}

    /** Takes the baseline and then the variants, and the batch of their arms over the most seeds to be played. */
    PairedRun(Experiment experiment, List<TypedVariant<?, ?>> variants, Batch batch) {
        this.experiment = experiment;
        this.variants = variants;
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
                    played + StoppingSchedule.nextBlock(played, most),
                    StoppingSchedule.gamesToShrink(verdicts().widestMargin(), margin, played, most));
            reached = verdicts().widestMargin();
        } while (reached > margin && hasSeedsLeft());
        if (reached > margin && !experiment.isPartial()) {
            experiment.warn(ResultWarnings.shortOfPrecision(margin, most));
        }
    }

    /** Plays until every arm differs from the baseline or is the same within a margin; 0 means the usual one. */
    void playUntilDecided(double margin) {
        looks = RepeatedLooks.upTo(whole.games());
        sameWithin = margin > 0 ? margin : sameWithin;
        do {
            long next = looks.nextLook(tally.games());
            playOn(next, next);
        } while (!verdicts().allDecided() && hasSeedsLeft());
        if (!verdicts().allDecided() && !experiment.isPartial()) {
            experiment.warn("not every arm was decided within " + NumberText.count(tally.games(), "game"));
        }
    }

    Tally tally() {
        return tally;
    }

    Trial baseline() {
        return new Experiment.PlainTrial(variants.get(0), experiment.summary(variants.get(0), tally, 0));
    }

    /** Judges each variant, and warns of verdicts that unfinished or crashed games could change. */
    List<Contrast> contrasts(UnaryOperator<String> subject) {
        PairedVerdicts verdicts = verdicts();
        List<Contrast> contrasts = new ArrayList<>();
        int doubtful = 0;
        for (int arm = 1; arm < variants.size(); arm++) {
            TypedVariant<?, ?> variant = variants.get(arm);
            Summary summary = experiment.summary(variant, tally, arm);
            String sentence = verdicts.sentence(arm, subject.apply(variant.label()), experiment.winRate());
            contrasts.add(new PlainContrast(
                    variant, summary, verdicts.difference(arm), tally.pairing(arm), verdicts.verdict(arm), sentence));
            if (verdicts.dependsOnUnresolvedGames(arm) && ++doubtful <= MOST_WARNINGS) {
                experiment.warn(ResultWarnings.unresolvedGames(List.of(tally.summary(0, false), summary))
                        + " could change the verdict on " + variant.label());
            }
        }
        if (doubtful > MOST_WARNINGS) {
            experiment.warn("unfinished or crashed games could change "
                    + NumberText.count(doubtful - MOST_WARNINGS, "more verdict"));
        }
        return List.copyOf(contrasts);
    }

    private boolean hasSeedsLeft() {
        return tally.games() < whole.games() && !experiment.isPartial();
    }

    private void playOn(long until, long expected) {
        Batch block = whole.withSeeds(whole.firstSeed() + tally.games(), until - tally.games());
        tally = tally.merge(experiment.runAndList(block, variants, (double) (expected - until) * variants.size()));
    }

    private PairedVerdicts verdicts() {
        return new PairedVerdicts(tally, variants.size() - 1, looks, sameWithin);
    }
}
