package io.dungeonsim.ashardalon.internal.bots.lookahead;

import io.dungeonsim.ashardalon.internal.bots.candidates.CardTraits;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.ashardalon.internal.state.Dice;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Roll;
import java.util.Arrays;

/**
 * Steps through the results of a move's first rolls, so that the move can be played once for each. A roll has two
 * results, failure and success, unless the face matters in some other way.
 */
final class RollTree implements Dice.Chooser {
    static final int MOST_ROLLS = 4;

    /** A roll with a result for every face counts as so many. */
    private static final int EVERY_FACE_COST = 3;

    private final CompiledRules rules;
    private final CardTraits traits;
    private final int[] taken = new int[MOST_ROLLS];
    private final int[] results = new int[MOST_ROLLS];
    private int allowed;
    private int spent;
    private int rolls;
    private float chance;

    RollTree(CompiledRules rules, CardTraits traits) {
        this.rules = rules;
        this.traits = traits;
    }

    /** Starts on the first result of each roll. Rolls after the first {@code most} are left to chance. */
    void start(int most) {
        allowed = most;
        Arrays.fill(taken, 0);
        rewind();
    }

    /** Moves to the next combination of results, and returns whether there is one. */
    boolean next() {
        int last = rolls - 1;
        for (; last >= 0 && taken[last] + 1 == results[last]; last--) {
            taken[last] = 0;
        }
        if (last >= 0) {
            taken[last]++;
            rewind();
        }
        return last >= 0;
    }

    private void rewind() {
        spent = 0;
        rolls = 0;
        chance = 1;
    }

    /** Returns the chance of the results given so far. */
    float chance() {
        return chance;
    }

    int rollsLeft() {
        return allowed - spent;
    }

    @Override
    public int face(Frame rolling) {
        if (rollsLeft() == 0) {
            return 0;
        }
        Roll roll = rolling.roll;
        boolean table = roll.purpose() == Roll.Purpose.TABLE || roll.purpose() == Roll.Purpose.VILLAGER;
        if (rollsLeft() >= EVERY_FACE_COST
                && (table
                        || (rolling.piece >= 0
                                && traits.usage(rules.pieces[rolling.piece]).readsDie()))) {
            chance /= Dice.FACES;
            return 1 + take(Dice.FACES, EVERY_FACE_COST);
        }
        if (table) {
            return 0;
        }
        // A natural 20 always hits, and is otherwise avoided because it does more than hit.
        int need = Math.min(roll.need(), roll.purpose() == Roll.Purpose.ATTACK ? Dice.FACES : Dice.FACES + 1);
        if (need <= 1 || need > Dice.FACES) {
            return Dice.FACES / 2;
        }
        boolean fails = take(2, 1) == 0;
        chance *= (fails ? need - 1 : Dice.FACES + 1 - need) / (float) Dice.FACES;
        return fails ? need - 1 : need;
    }

    // A card asks only whether the result is 0.
    @Override
    public int pick(int count) {
        if (count < 2 || rollsLeft() == 0) {
            return -1;
        }
        int result = take(2, 1);
        chance *= (result == 0 ? 1 : count - 1) / (float) count;
        return result;
    }

    private int take(int count, int cost) {
        spent += cost;
        results[rolls] = count;
        return taken[rolls++];
    }
}
