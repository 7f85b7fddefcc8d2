package io.dungeonsim.scoundrel.internal.solver;

/** Packs the result of playing a room into a long: the player, the card left, and the game's flees so far. */
final class Step {
    private Step() {}

    static long of(int player, int carried, int flees) {
        return (long) player << Integer.SIZE | (long) flees << 8 | carried;
    }

    static int player(long step) {
        return (int) (step >> Integer.SIZE);
    }

    static int carried(long step) {
        return (int) step & 0xff;
    }

    static int flees(long step) {
        return (int) step >>> 8;
    }
}
