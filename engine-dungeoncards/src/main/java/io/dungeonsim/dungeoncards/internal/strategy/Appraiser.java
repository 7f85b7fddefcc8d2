package io.dungeonsim.dungeoncards.internal.strategy;

import io.dungeonsim.dungeoncards.internal.Dungeon;
import io.dungeonsim.dungeoncards.internal.Setup;
import org.jspecify.annotations.Nullable;

/** Values the positions that can follow one decision, as the chance of reaching a target floor. */
public final class Appraiser {
    // More than a usual game reaches; the bound keeps an endless one from filling the heap.
    private static final int FLOORS_KEPT = 64;

    private final Setup setup;
    private final Network network;
    private final @Nullable Outlook[] outlooks = new Outlook[FLOORS_KEPT];
    private final Features features = new Features();
    private final float[] inputs = new float[Outlook.INPUTS];
    private final float[] hidden = new float[Network.WIDTH];
    /** The network primed for this floor and the next. */
    private final float[][] bases = new float[2][Network.WIDTH];

    private int floor;
    private int target;

    public Appraiser(Setup setup, Network network) {
        this.setup = setup;
        this.network = network;
    }

    /** Prepares for decisions on a floor. The target is at most {@link Outlook#HORIZON} floors further. */
    public void aim(int currentFloor, int targetFloor) {
        floor = currentFloor;
        target = targetFloor;
        for (int ahead = 0; ahead < bases.length && floor + ahead < target; ahead++) {
            outlook(floor + ahead).describe(target - floor - ahead, inputs);
            network.prime(inputs, bases[ahead]);
        }
    }

    public Outlook outlook(int ofFloor) {
        Outlook outlook = outlooks[ofFloor % FLOORS_KEPT];
        if (outlook == null || outlook.floor != ofFloor) {
            outlook = new Outlook(setup, ofFloor);
            outlooks[ofFloor % FLOORS_KEPT] = outlook;
        }
        return outlook;
    }

    /** Values a dungeon just after a move, before its empty cells are filled. */
    public double value(Dungeon dungeon) {
        if (dungeon.hp() == 0 || dungeon.floor() == target) {
            return dungeon.hp() == 0 ? 0 : 1;
        }
        features.read(dungeon, outlook(dungeon.floor()), target - dungeon.floor());
        return network.value(bases[dungeon.floor() - floor], features.rows, features.count, features.head, hidden);
    }

    boolean isAimed(int currentFloor, int targetFloor) {
        return floor == currentFloor && target == targetFloor;
    }
}
