package io.dungeonsim.scoundrel.internal.state;

/**
 * Packs the player into one int, so that searches allocate nothing. The fields are HP, the weapon, its limit, and the
 * potions that would still heal in this room. A spare bit above each field catches the borrow when two players are
 * subtracted.
 */
public final class Player {
    private static final int WEAPON_SHIFT = 5;
    private static final int POTION_SHIFT = 10;
    private static final int HP_SHIFT = 16;
    private static final int FIELD = 0xf;
    private static final int BORROWS = 1 << 4 | 1 << 9 | 1 << 14 | 1 << 31;

    static final int LIMIT_BITS = FIELD;
    static final int WEAPON_BITS = FIELD << WEAPON_SHIFT;
    static final int POTION_BITS = FIELD << POTION_SHIFT;

    private Player() {}

    /** Packs a player, or a change to add to one. */
    public static int of(int hp, int weapon, int limit, int potionsLeft) {
        return hp << HP_SHIFT | potionsLeft << POTION_SHIFT | weapon << WEAPON_SHIFT | limit;
    }

    public static int hp(int player) {
        return player >> HP_SHIFT;
    }

    public static boolean isDead(int player) {
        return hp(player) <= 0;
    }

    /** Returns the weapon's value, or 0. */
    public static int weapon(int player) {
        return (player >> WEAPON_SHIFT) & FIELD;
    }

    /** Returns the highest monster value that the weapon can fight, or 0 without one. */
    public static int limit(int player) {
        return player & FIELD;
    }

    public static int potionsLeft(int player) {
        return (player >> POTION_SHIFT) & FIELD;
    }

    /**
     * Returns whether the first player is at least as good as the second in every field, and so can win whenever the
     * second can. This holds even if the weapon is compulsory: after a kill that only the first can make, its limit is
     * still no lower than the second's.
     */
    public static boolean dominates(int one, int other) {
        return ((one - other) & BORROWS) == 0;
    }

    /**
     * Lowers the weapon's limit to the strongest remaining monster that it can fight, or drops the weapon if there is
     * none. The monsters' values are given as a bit set.
     */
    public static int withEffectiveLimit(int player, int monsterValues) {
        int targets = monsterValues & ((2 << limit(player)) - 1);
        return targets == 0
                ? player & ~(WEAPON_BITS | LIMIT_BITS)
                : (player & ~LIMIT_BITS) | (31 - Integer.numberOfLeadingZeros(targets));
    }
}
