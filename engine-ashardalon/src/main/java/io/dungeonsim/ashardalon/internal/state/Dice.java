package io.dungeonsim.ashardalon.internal.state;

import io.dungeonsim.chance.Chance;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The seed, the rolls of the die, and the random draws that use no deck. */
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

    // Not part of the position.
    private @Nullable Chooser chooser;

    /** Decides results in place of chance, so that a strategy can try each of them in a sampled world. */
    public interface Chooser {
        /** Returns the face for the roll of a frame, or 0 to leave it to chance. */
        int face(Frame rolling);

        /** Returns the result of a {@link Dice#pick}, or -1 to leave it to chance. */
        int pick(int count);
    }

    Dice(List<Integer> script) {
        this.script = script.stream().mapToInt(Integer::intValue).toArray();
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

    public void setChooser(@Nullable Chooser newChooser) {
        chooser = newChooser;
    }

    public int roll(Frame rolling) {
        int chosen = chooser == null ? 0 : chooser.face(rolling);
        return chosen > 0 ? chosen : roll();
    }

    public int roll() {
        return scripted < script.length ? script[scripted++] : face(diceKey, rolls++);
    }

    /** Returns the face of a seed's roll, counted from 0, where nothing is scripted. */
    public static int faceOf(long seed, int roll) {
        return face(Chance.key(seed, DICE), roll);
    }

    private static int face(long key, int roll) {
        return 1 + Chance.below(key, roll, FACES);
    }

    /** Returns a random number below {@code count}, without using up a roll of the die. */
    public int pick(int count) {
        int chosen = chooser == null ? -1 : chooser.pick(count);
        return chosen >= 0 ? chosen : Chance.below(key(LOTS), lots++, count);
    }
}
