package io.dungeonsim.ashardalon.internal.bots;

import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.internal.adventure.Goals;
import io.dungeonsim.ashardalon.internal.state.Table;
import java.util.Arrays;

/** The expert's judgement at a glance: a score for each option, and the worth of a position. */
public final class Instinct {
    /** What a near miss is worth beside a win, so that a lost cause is still played well. */
    private static final float CONSOLATION = 0.25f;

    /** Sharpens the points, so that training starts from sound play. */
    private static final float TRUST_IN_POINTS = 2;

    private final Weights weights;
    private final Survey survey;
    private final Outlook outlook;
    private final float[] shared = new float[Network.UNITS];
    private final float[] sums = new float[Network.UNITS];
    private float[] scores = new float[64];
    private Rows notes = new Rows();

    public Instinct(Survey survey, Weights weights) {
        this.weights = weights;
        this.survey = survey;
        outlook = new Outlook(survey);
    }

    /** Lists and scores the options of the pending decision. They last until the next call. */
    public Options weigh(Table table, Intent intent) {
        Options options = survey.of(table, intent);
        if (scores.length < options.size()) {
            scores = new float[2 * options.size()];
        }
        // The networks know one dungeon, and nothing of the shop between two.
        boolean learnt = options.size() > 1 && table.turn.phase != Phase.SHOP;
        if (learnt) {
            notes = outlook.describe();
            Arrays.fill(shared, 0);
            weights.policy().feed(notes, 0, shared);
        }
        for (int option = 0; option < options.size(); option++) {
            scores[option] = TRUST_IN_POINTS * options.points(option);
            if (learnt) {
                System.arraycopy(shared, 0, sums, 0, sums.length);
                weights.policy().feed(options.rows(), option, sums);
                scores[option] += weights.policy().output(sums);
            }
        }
        return options;
    }

    /** Returns an option's score: the log of its odds against the others in training. */
    public float score(int option) {
        return scores[option];
    }

    /** Returns the outlook of the last decision that had several options. */
    public Rows notes() {
        return notes;
    }

    public boolean isSearching() {
        return outlook.isSearching();
    }

    /** Returns the first option with the best score. */
    public int favourite(Options options) {
        int best = 0;
        for (int option = 1; option < options.size(); option++) {
            best = scores[option] > scores[best] ? option : best;
        }
        return best;
    }

    /** Returns the likely {@link #reward} of a position in the middle of a dungeon. */
    float worth(Table table) {
        survey.scene.look(table);
        Arrays.fill(sums, 0);
        weights.value().feed(outlook.describe(), 0, sums);
        return chance(weights.value().output(sums));
    }

    /** Turns log-odds into a chance. */
    public static float chance(float logOdds) {
        return (float) (1 / (1 + StrictMath.exp(-logOdds)));
    }

    /** Returns what a game that has ended is worth, from 0 to 1. */
    public static float reward(Table table) {
        return table.isOver() && table.won ? 1 : CONSOLATION * (float) Goals.progress(table);
    }
}
