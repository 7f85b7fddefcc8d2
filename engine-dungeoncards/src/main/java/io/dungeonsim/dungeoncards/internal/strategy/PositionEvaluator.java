package io.dungeonsim.dungeoncards.internal.strategy;

import io.dungeonsim.dungeoncards.internal.CompiledRules;
import io.dungeonsim.dungeoncards.internal.Dungeon;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Values positions as the chance of reaching a target floor: the goal, or once that is reached, a little deeper. */
abstract class PositionEvaluator {
    private static final int FLOORS_AHEAD_ONCE_WON = 2;
    // The caches are bounded so that an endless game cannot fill the heap.
    private static final int KEPT = 64;

    final CompiledRules compiled;
    final PositionFeatures features;
    /** What {@link #describeRules} last wrote. */
    final float[] ruleInputs = new float[FloorProfile.INPUTS];

    /** The floor of the decision that is being made. */
    int floor;

    int target;

    private final @Nullable FloorProfile[] profiles = new FloorProfile[KEPT];
    private final float[][] ruleSums = new float[KEPT][];
    private final long[] ruleKeys = new long[KEPT];

    PositionEvaluator(CompiledRules compiled) {
        this.compiled = compiled;
        features = new PositionFeatures(compiled.shieldsAreArmor);
    }

    /** Prepares for a decision. */
    void aimFrom(Dungeon dungeon) {
        retarget(dungeon.floor());
    }

    final void retarget(int start) {
        floor = start;
        target = targetFrom(start);
    }

    final int targetFrom(int start) {
        return start < compiled.goalFloor
                ? Math.min(compiled.goalFloor, start + FloorProfile.HORIZON)
                : start + FLOORS_AHEAD_ONCE_WON;
    }

    final FloorProfile profile(int ofFloor) {
        FloorProfile profile = profiles[ofFloor % KEPT];
        if (profile == null || profile.floor != ofFloor) {
            profile = new FloorProfile(compiled, ofFloor);
            profiles[ofFloor % KEPT] = profile;
        }
        return profile;
    }

    /** Values a dungeon just after a move, before its empty cells are filled. */
    final double value(Dungeon dungeon) {
        if (dungeon.hp() == 0 || dungeon.floor() >= target) {
            return dungeon.hp() == 0 ? 0 : 1;
        }
        return estimate(dungeon);
    }

    /** Values a dungeon whose hero is alive and short of the target. */
    abstract double estimate(Dungeon dungeon);

    /** Returns the hidden layer's sums for the {@link #ruleInputs}, in the given array if there is one. */
    abstract float[] sumRuleInputs(float @Nullable [] reused);

    /** Returns what the rules add to the hidden layer, which seldom changes within a floor. */
    final float[] ruleSums(Dungeon dungeon) {
        int floorsLeft = target - dungeon.floor();
        long key = (long) dungeon.floor() << 32 | dungeon.maxHp() << 17 | dungeon.bareAttack() << 3 | floorsLeft;
        int slot = (dungeon.floor() * 4 + floorsLeft + dungeon.maxHp() * 23 + dungeon.bareAttack() * 37) & (KEPT - 1);
        float[] sums = ruleSums[slot];
        if (sums == null || ruleKeys[slot] != key) {
            describeRules(dungeon);
            sums = sumRuleInputs(sums);
            ruleSums[slot] = sums;
            ruleKeys[slot] = key;
        }
        return sums;
    }

    final void describeRules(Dungeon dungeon) {
        profile(dungeon.floor()).describe(target - dungeon.floor(), dungeon.maxHp(), dungeon.bareAttack(), ruleInputs);
    }

    /** Drops what was computed from the weights, which training has changed. */
    void forgetWeights() {
        Arrays.fill(ruleKeys, 0);
    }
}
