package io.dungeonsim.scoundrel.internal.strategy;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.effect.RunawayEffectException;
import io.dungeonsim.learning.Network;
import io.dungeonsim.scoundrel.internal.scripted.ScriptedRules;
import java.util.ArrayList;
import java.util.List;

/**
 * Learns what counters, kept cards and written cards are worth under one set of rules, before a bot's first game. It
 * plays seeded practice games, and fits the log-odds that each of the {@link WrittenInputs} adds to the network's, by
 * TD(lambda). The result depends only on the rules and the network.
 */
final class Calibration {
    private static final long STREAM = Chance.stream("calibration");
    private static final int ROUNDS = 4;
    private static final int MOST_GAMES_PER_ROUND = 300;
    private static final int MOVES_PER_ROUND = 10_000;
    // Where every move draws on chance or asks a question, one move can take thousands of trials.
    private static final int TRIALS_PER_ROUND = 3_000_000;
    private static final int SWEEPS = 12;
    private static final float LAMBDA = 0.5f;
    // The pull toward the prior, which keeps a rare input's weight from following luck.
    private static final double PRIOR_STRENGTH = 3;
    private static final double LARGEST_STEP = 0.5;

    private final float[] prior = WrittenInputs.prior();
    private final float[] weights = WrittenInputs.prior();
    private final List<Position> positions = new ArrayList<>();
    private final List<List<Occurrence>> occurrences = new ArrayList<>();

    private static final class Position {
        float logOdds;
        float target;
        /** The game's result if this is its last position, or else NaN. */
        float result = Float.NaN;
        /** Whether a random move came next, so that what followed says nothing about this position. */
        boolean abandoned;
    }

    private record Occurrence(Position position, float value) {}

    private Calibration() {
        for (int input = 0; input < WrittenInputs.COUNT; input++) {
            occurrences.add(new ArrayList<>(0));
        }
    }

    /** Returns the log-odds that each input adds. */
    static float[] of(ScriptedRules rules, Scorer scorer) {
        return WrittenInputs.matter(rules) ? new Calibration().run(rules, scorer) : WrittenInputs.prior();
    }

    private float[] run(ScriptedRules rules, Scorer scorer) {
        NetworkJudge judge = new NetworkJudge(rules, scorer, weights);
        ScriptedPractice practice = new ScriptedPractice(rules, judge);
        for (int round = 0; round < ROUNDS; round++) {
            practice.allowTrials(TRIALS_PER_ROUND);
            for (int game = 0, moves = 0;
                    game < MOST_GAMES_PER_ROUND && moves < MOVES_PER_ROUND && practice.hasTrialsLeft();
                    game++) {
                play(practice, judge, Chance.bits(Chance.key(STREAM, round), game));
                moves += practice.moves();
            }
            for (int sweep = 0; sweep < SWEEPS; sweep++) {
                setTargets();
                for (int input = 0; input < WrittenInputs.COUNT; input++) {
                    fit(input);
                }
            }
        }
        return weights;
    }

    private void play(ScriptedPractice practice, NetworkJudge judge, long seed) {
        int first = positions.size();
        boolean won;
        try {
            won = practice.play(seed, explored -> {
                if (explored && positions.size() > first) {
                    positions.get(positions.size() - 1).abandoned = true;
                }
                add(judge.lastLogOdds(), judge.lastInputs());
            });
        } catch (RunawayEffectException runaway) {
            // A real game that comes to this reports it.
            won = false;
        }
        if (positions.size() > first) {
            positions.get(positions.size() - 1).result = won ? 1 : 0;
        }
    }

    private void add(float logOdds, SparseInputs inputs) {
        Position position = new Position();
        position.logOdds = logOdds;
        for (int i = 0; i < inputs.size(); i++) {
            position.logOdds += weights[inputs.feature(i)] * inputs.value(i);
            List<Occurrence> list = occurrences.get(inputs.feature(i));
            float value = inputs.value(i);
            if (!list.isEmpty() && list.get(list.size() - 1).position.equals(position)) {
                value += list.remove(list.size() - 1).value;
            }
            list.add(new Occurrence(position, value));
        }
        positions.add(position);
    }

    private void setTargets() {
        float later = 0;
        for (int i = positions.size() - 1; i >= 0; i--) {
            Position position = positions.get(i);
            float chance = Network.chance(position.logOdds);
            position.target = position.abandoned ? chance : Float.isNaN(position.result) ? later : position.result;
            later = LAMBDA * position.target + (1 - LAMBDA) * chance;
        }
    }

    /** Takes one step of Newton's method on one weight, for the cross-entropy and the pull of the prior. */
    private void fit(int input) {
        double slope = PRIOR_STRENGTH * (prior[input] - weights[input]);
        double curvature = PRIOR_STRENGTH;
        for (Occurrence seen : occurrences.get(input)) {
            if (!seen.position.abandoned) {
                float chance = Network.chance(seen.position.logOdds);
                slope += (seen.position.target - chance) * seen.value;
                curvature += chance * (1 - chance) * seen.value * seen.value;
            }
        }
        float step = (float) Math.max(-LARGEST_STEP, Math.min(slope / curvature, LARGEST_STEP));
        weights[input] += step;
        for (Occurrence seen : occurrences.get(input)) {
            seen.position.logOdds += step * seen.value;
        }
    }
}
