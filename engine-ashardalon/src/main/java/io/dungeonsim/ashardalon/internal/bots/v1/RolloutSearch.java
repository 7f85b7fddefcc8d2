package io.dungeonsim.ashardalon.internal.bots.v1;

import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.internal.bots.candidates.Candidates;
import io.dungeonsim.ashardalon.internal.bots.candidates.RollSeeds;
import io.dungeonsim.ashardalon.internal.bots.candidates.TurnMemory;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.ashardalon.internal.state.Dice;
import io.dungeonsim.ashardalon.internal.state.GameMetric;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Position;
import io.dungeonsim.chance.Rng;
import java.util.Arrays;

/**
 * Compares the best few candidates by playing each one forward in the same sampled worlds. The top-scored candidate is
 * the baseline, and a rival replaces it when its results outweigh the difference in score.
 */
final class RolloutSearch {
    private static final int CONTENDERS = 3;
    private static final int BATCH = 5;
    private static final int MOST_DECISIONS = 200;

    /** Rollouts cover this turn and the next, which shows what becomes of a monster left alive. */
    private static final int TURNS = 2;

    /** When the stake is below this, half the worlds are used. */
    private static final float SMALL_STAKE = 0.25f;

    /** The chance of winning that one point of score is taken to be worth, in an even game. */
    private static final float WIN_CHANCE_PER_POINT = 0.01f;

    /** The standard deviation of the prior on a rival's lead. */
    private static final float PRIOR_DEVIATION = 0.03f;

    /** The value network's own error, as a share of the prior's variance. More worlds do not reduce it. */
    private static final float NETWORK_VARIANCE = 0.5f;

    /** A rival is dropped once it trails the baseline by this many standard errors. */
    private static final float CUTOFF_ERRORS = 1;

    private final NetworkEvaluator evaluator;
    private final int worlds;
    private final TurnMemory memory = new TurnMemory();
    private final Position world;
    private final Position position;
    private final Contender[] contenders = new Contender[CONTENDERS];

    /** A candidate under test, and its results against the baseline. */
    private static final class Contender {
        int candidate;
        int code;
        int square;
        float expected;
        float sum;
        float squares;
        float lead;
        boolean open;
    }

    /** Needs an evaluator of its own, because a rollout overwrites the evaluator's candidates. */
    RolloutSearch(CompiledRules rules, NetworkEvaluator evaluator, int worlds) {
        this.evaluator = evaluator;
        this.worlds = worlds;
        world = new Position(rules);
        position = new Position(rules);
        Arrays.setAll(contenders, i -> new Contender());
    }

    /** Returns the best of the candidates that {@code scored} has just evaluated for the sample. */
    int choose(Position sample, Candidates candidates, NetworkEvaluator scored, Rng random) {
        if (worlds == 0 || candidates.size() == 1 || sample.turn.phase() == Phase.SHOP) {
            return scored.best(candidates);
        }
        float value = evaluator.value(sample);
        // Little is at stake in a game that is all but settled.
        float stake = Math.max(0.1f, 4 * value * (1 - value));
        int count = nominate(candidates, scored, stake);
        int offset = random.below(Dice.FACES);
        int most = stake < SMALL_STAKE ? (worlds + 1) / 2 : worlds;
        for (int played = 1; played <= most && anyOpen(count); played++) {
            world.copyFrom(sample);
            // Steps of 7 spread the first rolls of consecutive worlds over the die.
            world.resample(RollSeeds.rolling(1 + (offset + 7 * played) % Dice.FACES, random));
            float baseline = playOut(contenders[0]);
            for (int i = 1; i < count; i++) {
                Contender rival = contenders[i];
                if (rival.open) {
                    float difference = playOut(rival) - baseline;
                    rival.sum += difference;
                    rival.squares += difference * difference;
                    if (played % BATCH == 0 || played == most) {
                        updateLead(rival, played, PRIOR_DEVIATION * stake);
                    }
                }
            }
        }
        Contender best = contenders[0];
        for (int i = 1; i < count; i++) {
            best = contenders[i].lead > best.lead ? contenders[i] : best;
        }
        return best.candidate;
    }

    private int nominate(Candidates candidates, NetworkEvaluator scored, float stake) {
        float top = scored.score(scored.best(candidates));
        int count = 0;
        for (; count < Math.min(CONTENDERS, candidates.size()); count++) {
            int best = -1;
            for (int candidate = 0; candidate < candidates.size(); candidate++) {
                if (!isNominated(candidates, candidate, count)
                        && (best < 0 || scored.score(candidate) > scored.score(best))) {
                    best = candidate;
                }
            }
            if (best < 0 || (top - scored.score(best)) * WIN_CHANCE_PER_POINT > CUTOFF_ERRORS * PRIOR_DEVIATION) {
                break;
            }
            Contender contender = contenders[count];
            contender.candidate = best;
            contender.code = candidates.code(best);
            contender.square = candidates.square(best);
            contender.expected = (scored.score(best) - top) * WIN_CHANCE_PER_POINT * stake;
            contender.lead = contender.expected;
            contender.sum = 0;
            contender.squares = 0;
            contender.open = count > 0;
        }
        return count;
    }

    private boolean isNominated(Candidates candidates, int candidate, int count) {
        for (int i = 0; i < count; i++) {
            if (contenders[i].code == candidates.code(candidate)
                    && contenders[i].square == candidates.square(candidate)) {
                return true;
            }
        }
        return false;
    }

    private boolean anyOpen(int count) {
        for (int i = 1; i < count; i++) {
            if (contenders[i].open) {
                return true;
            }
        }
        return false;
    }

    // A normal prior around the expected lead, updated by the mean difference.
    private static void updateLead(Contender rival, int played, float deviation) {
        float mean = rival.sum / played;
        // A few equal results do not prove that there is no chance involved.
        float variance = (Math.max(0, rival.squares - mean * rival.sum) + 4 * deviation * deviation) / played;
        float noise = variance / played + NETWORK_VARIANCE * deviation * deviation;
        float trust = deviation * deviation / (deviation * deviation + noise);
        rival.lead = rival.expected + trust * (mean - rival.expected);
        rival.open = rival.squares > 0 && rival.lead + CUTOFF_ERRORS * (float) Math.sqrt(trust * noise) > 0;
    }

    private float playOut(Contender contender) {
        position.copyFrom(world);
        int horizon = world.counted(GameMetric.TURNS) + TURNS;
        memory.forget();
        position.answer(memory.adopt(contender.code, contender.square));
        for (int i = 0; i < MOST_DECISIONS && !hasEnded() && position.counted(GameMetric.TURNS) < horizon; i++) {
            int planned = memory.takeSquare(position);
            if (planned != MoveCode.NONE) {
                position.answer(planned);
            } else {
                Candidates candidates = evaluator.evaluate(position, memory);
                position.answer(memory.adopt(candidates, evaluator.best(candidates)));
            }
        }
        if (position.isOver()) {
            return NetworkEvaluator.reward(position);
        }
        if (hasEnded()) {
            return position.party.dungeonsLost() == world.party.dungeonsLost() ? 1 : 0;
        }
        return evaluator.value(position);
    }

    /** Returns whether the dungeon is over, though a campaign may go on. */
    private boolean hasEnded() {
        return position.isOver()
                || position.turn.phase() == Phase.SHOP
                || position.party.dungeon() != world.party.dungeon();
    }
}
