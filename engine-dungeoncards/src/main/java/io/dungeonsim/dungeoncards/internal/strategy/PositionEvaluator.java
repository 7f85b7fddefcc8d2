package io.dungeonsim.dungeoncards.internal.strategy;

import io.dungeonsim.dungeoncards.internal.CompiledRules;
import io.dungeonsim.dungeoncards.internal.Dungeon;
import org.jspecify.annotations.Nullable;

/** Values a position with the network, as the chance of reaching a target floor. */
public final class PositionEvaluator {
    // The size of the cache of floor profiles. It is bounded so that an endless game cannot fill the heap.
    private static final int FLOORS_KEPT = 64;

    private final CompiledRules compiled;
    private final ValueNetwork network;
    private final @Nullable FloorProfile[] profiles = new FloorProfile[FLOORS_KEPT];
    private final PositionFeatures features = new PositionFeatures();
    private final float[] inputs = new float[FloorProfile.INPUTS];
    private final float[] hidden = new float[ValueNetwork.WIDTH];
    /** What the rules add to the hidden layer, for this floor and for the next. */
    private final float[][] bases = new float[2][ValueNetwork.WIDTH];

    private int floor;
    private int target;

    public PositionEvaluator(CompiledRules compiled, ValueNetwork network) {
        this.compiled = compiled;
        this.network = network;
    }

    /** Prepares for decisions on a floor. The target is at most {@link FloorProfile#HORIZON} floors further. */
    public void setTarget(int currentFloor, int targetFloor) {
        floor = currentFloor;
        target = targetFloor;
        for (int ahead = 0; ahead < bases.length && floor + ahead < target; ahead++) {
            profile(floor + ahead).describe(target - floor - ahead, inputs);
            network.addRuleInputs(inputs, bases[ahead]);
        }
    }

    public FloorProfile profile(int ofFloor) {
        FloorProfile profile = profiles[ofFloor % FLOORS_KEPT];
        if (profile == null || profile.floor != ofFloor) {
            profile = new FloorProfile(compiled, ofFloor);
            profiles[ofFloor % FLOORS_KEPT] = profile;
        }
        return profile;
    }

    /** Values a dungeon just after a move, before its empty cells are filled. */
    public double value(Dungeon dungeon) {
        if (dungeon.hp() == 0 || dungeon.floor() == target) {
            return dungeon.hp() == 0 ? 0 : 1;
        }
        features.read(dungeon, profile(dungeon.floor()), target - dungeon.floor());
        return network.value(bases[dungeon.floor() - floor], features.rows, features.count, features.head, hidden);
    }

    boolean hasTarget(int currentFloor, int targetFloor) {
        return floor == currentFloor && target == targetFloor;
    }
}
