package io.dungeonsim.dungeoncards.internal.strategy;

import io.dungeonsim.dungeoncards.internal.Dungeon;
import io.dungeonsim.dungeoncards.internal.Grid;

/**
 * Remembers the values of recent positions, which a search that deepens meets again. It is for rules with no written
 * effects. A position is known by a 64-bit hash of all that the network sees of it.
 */
final class ValueCache {
    private static final int BITS = 12;
    private static final long ODD = 0x9e3779b97f4a7c15L;

    private final long[] keys = new long[1 << BITS];
    private final float[] values = new float[1 << BITS];
    private long generation;
    private long key;
    private int slot;

    /** Returns a position's value, or NaN. */
    float find(Dungeon dungeon, int target) {
        long hash = mix(generation, (long) dungeon.floor() << 32 | target);
        hash = mix(hash, (long) dungeon.armor() << 32 | dungeon.hp() << 16 | dungeon.weaponBonus());
        hash = mix(hash, (long) dungeon.curse() << 32 | dungeon.curseTurns() << 1 | (dungeon.isTeleporting() ? 1 : 0));
        int occupied = dungeon.occupied();
        hash = mix(hash, (long) dungeon.stepsToExit() << 32 | occupied << 4 | dungeon.hero());
        for (int cell = 0; cell < Grid.CELLS; cell++) {
            hash = mix(hash, dungeon.card(cell) & -(occupied >> cell & 1));
        }
        key = hash;
        slot = (int) (hash >>> (Long.SIZE - BITS));
        return keys[slot] == hash ? values[slot] : Float.NaN;
    }

    /** Stores the value of the position that {@link #find} last missed. */
    void store(float value) {
        keys[slot] = key;
        values[slot] = value;
    }

    void clear() {
        generation += ODD;
    }

    private static long mix(long hash, long more) {
        long product = (hash ^ more) * ODD;
        return product ^ (product >>> 29);
    }
}
