package io.dungeonsim.scoundrel.internal;

/** HP, the weapon, its limit and the potions drunk in this room, packed in an int so that searches copy nothing. */
public final class Player {
    private static final int WEAPON_SHIFT = 4;
    private static final int POTION_SHIFT = 8;
    private static final int HP_SHIFT = 16;
    private static final int LIMIT = 0xf;
    private static final int ARMS = 0xff;
    private static final int POTIONS = 0xff00;

    private Player() {}

    public static int of(int hp, int weapon, int limit, int potions) {
        return hp << HP_SHIFT | potions << POTION_SHIFT | weapon << WEAPON_SHIFT | limit;
    }

    public static int hp(int player) {
        return player >> HP_SHIFT;
    }

    public static boolean isDead(int player) {
        return hp(player) <= 0;
    }

    /** Returns the weapon's value, or 0. */
    public static int weapon(int player) {
        return player >> WEAPON_SHIFT & 0xf;
    }

    /** Returns the highest monster value that the weapon can fight, or 0 without one. */
    public static int limit(int player) {
        return player & LIMIT;
    }

    public static int potions(int player) {
        return (player & POTIONS) >> POTION_SHIFT;
    }

    /**
     * Returns whether one player can do all that another can, facing the same cards. This holds even where the weapon
     * is compulsory: a kill that only the first can make leaves its limit no lower than the other's.
     */
    public static boolean dominates(int one, int other) {
        return ((hp(one) - hp(other)) | (weapon(one) - weapon(other)) | (limit(one) - limit(other))) >= 0;
    }

    /** Lowers the limit to the strongest monster left that it allows, given those monsters' values as bits. */
    public static int facing(int player, int monsterValues) {
        int targets = monsterValues & ((2 << limit(player)) - 1);
        return targets == 0 ? player & ~ARMS : withLimit(player, 31 - Integer.numberOfLeadingZeros(targets));
    }

    static int plusHp(int player, int change) {
        return player + (change << HP_SHIFT);
    }

    static int withFreshWeapon(int player, int value) {
        return (player & ~ARMS) | value << WEAPON_SHIFT | Cards.HIGHEST;
    }

    static int withLimit(int player, int limit) {
        return (player & ~LIMIT) | limit;
    }

    static int plusPotion(int player) {
        return player + (1 << POTION_SHIFT);
    }

    static int inNewRoom(int player) {
        return player & ~POTIONS;
    }
}
