package io.dungeonsim.ashardalon.internal.bots;

import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.internal.content.Box;
import io.dungeonsim.ashardalon.internal.state.Code;
import io.dungeonsim.ashardalon.internal.state.Dice;
import io.dungeonsim.ashardalon.internal.state.Table;
import io.dungeonsim.ashardalon.internal.state.Tally;
import io.dungeonsim.chance.Rng;
import java.util.Arrays;

/**
 * Checks the best few options by playing each forward, by instinct, in the same sampled worlds. A rival replaces the
 * favourite when the evidence outweighs the difference in their scores.
 */
final class Foresight {
    private static final int CANDIDATES = 3;
    private static final int BATCH = 5;
    private static final int MOST_DECISIONS = 200;

    /** This turn and the next, so that a monster left standing is seen to be dealt with, or not. */
    private static final int TURNS = 2;

    /** Below this stake, half the worlds will do. */
    private static final float SMALL_STAKE = 0.25f;

    /** The chance of winning that one point of score is taken to be worth, in an even game. */
    private static final float WORTH_OF_A_POINT = 0.01f;

    /** How far off that is taken to be. */
    private static final float DOUBT = 0.03f;

    /** The variance of the value network's own error, which no number of worlds removes, beside that of the doubt. */
    private static final float MISJUDGEMENT = 0.5f;

    /** A rival is played on while it is within so many standard errors of the favourite. */
    private static final float PATIENCE = 1;

    private final Instinct instinct;
    private final int worlds;
    private final Intent intent = new Intent();
    private final Table world;
    private final Table table;
    private final Candidate[] candidates = new Candidate[CANDIDATES];

    /** An option, and how it has done against the favourite. */
    private static final class Candidate {
        int option;
        int code;
        int square;
        float expected;
        float sum;
        float squares;
        float lead;
        boolean open;
    }

    /** Takes an instinct of its own, since playing forward overwrites its options. */
    Foresight(Box box, Instinct instinct, int worlds) {
        this.instinct = instinct;
        this.worlds = worlds;
        world = new Table(box);
        table = new Table(box);
        Arrays.setAll(candidates, i -> new Candidate());
    }

    /** Returns the best of the options that an instinct has just scored for a sample. */
    int choose(Table sample, Options options, Instinct scored, Rng random) {
        if (worlds == 0 || options.size() == 1 || sample.turn.phase == Phase.SHOP) {
            return scored.favourite(options);
        }
        float worth = instinct.worth(sample);
        // Little is at stake in a game that is all but settled.
        float stake = Math.max(0.1f, 4 * worth * (1 - worth));
        int count = nominate(options, scored, stake);
        int offset = random.below(Dice.FACES);
        int most = stake < SMALL_STAKE ? (worlds + 1) / 2 : worlds;
        for (int played = 1; played <= most && anyOpen(count); played++) {
            world.copyFrom(sample);
            // In steps of 7, any few worlds in a row spread their first rolls over the die.
            world.resample(Luck.rolling(1 + (offset + 7 * played) % Dice.FACES, random));
            float standard = playOut(candidates[0]);
            for (int i = 1; i < count; i++) {
                Candidate rival = candidates[i];
                if (rival.open) {
                    float difference = playOut(rival) - standard;
                    rival.sum += difference;
                    rival.squares += difference * difference;
                    if (played % BATCH == 0 || played == most) {
                        judge(rival, played, DOUBT * stake);
                    }
                }
            }
        }
        Candidate best = candidates[0];
        for (int i = 1; i < count; i++) {
            best = candidates[i].lead > best.lead ? candidates[i] : best;
        }
        return best.option;
    }

    private int nominate(Options options, Instinct scored, float stake) {
        float top = scored.score(scored.favourite(options));
        int count = 0;
        for (; count < Math.min(CANDIDATES, options.size()); count++) {
            int best = -1;
            for (int option = 0; option < options.size(); option++) {
                if (!isNominated(options, option, count) && (best < 0 || scored.score(option) > scored.score(best))) {
                    best = option;
                }
            }
            if (best < 0 || (top - scored.score(best)) * WORTH_OF_A_POINT > PATIENCE * DOUBT) {
                break;
            }
            Candidate candidate = candidates[count];
            candidate.option = best;
            candidate.code = options.code(best);
            candidate.square = options.square(best);
            candidate.expected = (scored.score(best) - top) * WORTH_OF_A_POINT * stake;
            candidate.lead = candidate.expected;
            candidate.sum = 0;
            candidate.squares = 0;
            candidate.open = count > 0;
        }
        return count;
    }

    private boolean isNominated(Options options, int option, int count) {
        for (int i = 0; i < count; i++) {
            if (candidates[i].code == options.code(option) && candidates[i].square == options.square(option)) {
                return true;
            }
        }
        return false;
    }

    private boolean anyOpen(int count) {
        for (int i = 1; i < count; i++) {
            if (candidates[i].open) {
                return true;
            }
        }
        return false;
    }

    // A normal prior around the expected lead, updated by the mean difference.
    private static void judge(Candidate rival, int played, float doubt) {
        float mean = rival.sum / played;
        // A few equal results do not prove that there is no chance involved.
        float variance = (Math.max(0, rival.squares - mean * rival.sum) + 4 * doubt * doubt) / played;
        float noise = variance / played + MISJUDGEMENT * doubt * doubt;
        float trust = doubt * doubt / (doubt * doubt + noise);
        rival.lead = rival.expected + trust * (mean - rival.expected);
        rival.open = rival.squares > 0 && rival.lead + PATIENCE * (float) Math.sqrt(trust * noise) > 0;
    }

    private float playOut(Candidate candidate) {
        table.copyFrom(world);
        int horizon = world.counted(Tally.TURNS) + TURNS;
        intent.forget();
        table.answer(intent.adopt(candidate.code, candidate.square));
        for (int i = 0; i < MOST_DECISIONS && !hasEnded() && table.counted(Tally.TURNS) < horizon; i++) {
            int planned = intent.takeSquare(table);
            if (planned != Code.NONE) {
                table.answer(planned);
            } else {
                Options options = instinct.weigh(table, intent);
                table.answer(intent.adopt(options, instinct.favourite(options)));
            }
        }
        if (table.isOver()) {
            return Instinct.reward(table);
        }
        if (hasEnded()) {
            return table.party.dungeonsLost == world.party.dungeonsLost ? 1 : 0;
        }
        return instinct.worth(table);
    }

    /** Returns whether the dungeon is over, though a campaign may go on. */
    private boolean hasEnded() {
        return table.isOver() || table.turn.phase == Phase.SHOP || table.party.dungeon != world.party.dungeon;
    }
}
