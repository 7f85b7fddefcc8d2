package io.dungeonsim.scoundrel.internal.strategy;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.effect.RunawayEffectException;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.scoundrel.internal.scripted.Codes;
import io.dungeonsim.scoundrel.internal.scripted.PositionKey;
import io.dungeonsim.scoundrel.internal.scripted.ScriptedRules;
import io.dungeonsim.scoundrel.internal.scripted.ScriptedState;
import java.util.ArrayList;
import java.util.List;

/**
 * Values moves under rules that change cards, by playing out the rest of the room in a sample, answers included. Where an
 * effect draws on chance or reveals a card, it takes the mean of several samples, so that it plans on no luck.
 */
final class RoomLookahead {
    private static final int MOST_MOVES = 40;
    // Each move costs this, so that the shorter of two equal plans is played.
    private static final double MOVE_COST = 1e-7;
    // Limits the moves tried for one first move. Past this, chance gets one sample. Past four times this, a position
    // gets one move.
    private static final int TRIALS = 2000;
    private static final int ROOT_SAMPLES = 128;
    private static final int LATER_SAMPLES = 16;
    // A move that draws a card gets fewer samples. Each is a new position, whereas rolls mostly repeat known ones.
    private static final int DRAW_DIVISOR = 8;
    private static final int REMEMBERED = 1 << 13;

    private final ScriptedRules rules;
    private final Judge judge;
    private final int sampleDivisor;
    private final boolean drawsCards;
    private final List<Level> levels = new ArrayList<>();
    private final PositionKey key = new PositionKey();
    private final long[] knownKeys = new long[REMEMBERED];
    private final double[] knownValues = new double[REMEMBERED];
    private final float[] knownHp = new float[REMEMBERED];
    private long salt;
    private long seed;
    private int trials;
    private long allTrials;
    private float hp;

    private static final class Level {
        final ScriptedState state;
        final MoveList moves = new MoveList();
        final double[] samples = new double[ROOT_SAMPLES];

        Level(ScriptedState state) {
            this.state = state;
        }
    }

    /** A quick lookahead takes fewer samples, for practice games. */
    RoomLookahead(ScriptedRules rules, Judge judge, boolean quick) {
        this.rules = rules;
        this.judge = judge;
        sampleDivisor = quick ? 4 : 1;
        drawsCards = rules.usage.verbs().contains("draw");
    }

    /** Starts on a position, which must be a sample. The seed decides the further samples. */
    void begin(ScriptedState sample, long sampleSeed) {
        level(0).state.copyFrom(sample);
        judge.begin(sample);
        seed = sampleSeed;
        // A new salt makes every remembered key useless, which is quicker than clearing them.
        salt++;
    }

    /** Returns the value of a legal move in that position, with best play after it. */
    double value(int move) {
        trials = 0;
        return valueOfMove(0, move);
    }

    /** Returns the HP that the move last valued leads to at the end of the room, on average. */
    float hp() {
        return hp;
    }

    /** Returns the number of moves that it has ever tried. */
    long allTrials() {
        return allTrials;
    }

    private double valueOfMove(int depth, int move) {
        ScriptedState before = level(depth).state;
        ScriptedState after = level(depth + 1).state;
        after.copyFrom(before);
        if (!play(after, move)) {
            return -Judge.WON;
        }
        boolean drew = after.revealed() != before.revealed();
        if (!drew && after.rolls() == before.rolls()) {
            return valueOfPosition(depth + 1) - MOVE_COST;
        }
        // A few samples can miss a gamble's bad result, so a plan declines every later gamble that is optional.
        if (depth > 0 && before.takesOffer(move)) {
            return -2 * Judge.WON;
        }
        int count = (depth == 0 ? ROOT_SAMPLES : LATER_SAMPLES) / sampleDivisor / (drew ? DRAW_DIVISOR : 1);
        count = trials > TRIALS ? 1 : Math.max(1, count);
        double[] samples = level(depth).samples;
        float totalHp = 0;
        boolean alike = true;
        for (int i = 0; i < count; i++) {
            long sampleSeed = Chance.bits(seed, (long) depth * ROOT_SAMPLES + i);
            after.copyFrom(before);
            if (drawsCards) {
                after.resample(sampleSeed);
            } else {
                after.resampleChance(sampleSeed);
            }
            samples[i] = play(after, move) ? valueOfPosition(depth + 1) : -Judge.WON;
            totalHp += hp;
            alike &= samples[i] == samples[0];
        }
        hp = totalHp / count;
        return (alike ? samples[0] : judge.mean(samples, count)) - MOVE_COST;
    }

    /** Returns false for a move whose effects never end, which is no better than a loss. */
    private boolean play(ScriptedState state, int move) {
        trials++;
        allTrials++;
        try {
            state.apply(move, null);
            return true;
        } catch (RunawayEffectException runaway) {
            hp = 0;
            return false;
        }
    }

    private double valueOfPosition(int depth) {
        ScriptedState state = level(depth).state;
        if (state.isOver()) {
            hp = state.isWon() ? state.hp() : 0;
            return state.isWon() ? Judge.WON + Math.min(1, state.hp() / 1000.0) : -Judge.WON + state.progress();
        }
        key.clear();
        key.addVisible(state);
        long hash = key.hash(state.deck().history());
        int slot = (int) (hash >>> 40) & (REMEMBERED - 1);
        if (knownKeys[slot] == hash + salt) {
            hp = knownHp[slot];
            return knownValues[slot];
        }
        // A line that comes back to this position has gained nothing.
        remember(slot, hash, -Judge.WON);
        double value;
        if (state.isPaused() || depth == MOST_MOVES) {
            hp = state.hp();
            value = state.isPaused() ? judge.value(state) : 1 - Judge.WON;
        } else {
            value = valueOfBestMove(depth);
        }
        remember(slot, hash, value);
        return value;
    }

    private double valueOfBestMove(int depth) {
        Level level = level(depth);
        level.state.fillWithDecliningLast(level.moves);
        double best = -2 * Judge.WON;
        float bestHp = 0;
        for (int i = level.moves.size() - 1; i >= 0 && (trials < 4 * TRIALS || i == level.moves.size() - 1); i--) {
            int move = level.moves.get(i);
            double value = move == Codes.FLEE && !judge.weighsFleeing() ? best : valueOfMove(depth, move);
            if (value > best) {
                best = value;
                bestHp = hp;
            }
        }
        hp = bestHp;
        return best;
    }

    private void remember(int slot, long hash, double value) {
        knownKeys[slot] = hash + salt;
        knownValues[slot] = value;
        knownHp[slot] = hp;
    }

    private Level level(int depth) {
        if (depth == levels.size()) {
            levels.add(new Level(ScriptedState.pausing(rules)));
        }
        return levels.get(depth);
    }
}
