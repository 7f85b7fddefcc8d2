package io.dungeonsim.ashardalon.internal.state;

import io.dungeonsim.chance.Chance;

/** The seed, the die, and the odd draws that need no deck. */
public final class Dice {
    public static final int FACES = 20;

    private static final long DICE = Chance.stream("dice");
    private static final long LOTS = Chance.stream("lots");

    private final int[] script;
    private long seed;
    private long diceKey;
    private int rolls;
    private int lots;
    private int scripted;

    Dice(int[] script) {
        this.script = script;
    }

    void reset(long newSeed, boolean followScript) {
        seed = newSeed;
        diceKey = key(DICE);
        rolls = 0;
        lots = 0;
        scripted = followScript ? 0 : script.length;
    }

    void copyFrom(Dice other) {
        seed = other.seed;
        diceKey = other.diceKey;
        rolls = other.rolls;
        lots = other.lots;
        scripted = other.scripted;
    }

    public long key(long stream) {
        return Chance.key(seed, stream);
    }

    public int roll() {
        return scripted < script.length ? script[scripted++] : 1 + Chance.below(diceKey, rolls++, FACES);
    }

    /** Draws one of so many face-down things, from 0. */
    public int lot(int count) {
        return Chance.below(key(LOTS), lots++, count);
    }
}
