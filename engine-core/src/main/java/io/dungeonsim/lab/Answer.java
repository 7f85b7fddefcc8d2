package io.dungeonsim.lab;

import java.util.List;

/** What every question put to a {@link Lab} returns. It is immutable, and only this library implements it. */
public interface Answer {
    /** Returns the answer in a plain sentence or two. */
    String headline();

    /** Returns whether the work was cancelled before its end. */
    boolean isPartial();

    /** Returns reasons to doubt the answer, such as unfinished or crashed games that could change it. */
    List<String> warnings();

    /** Returns the game's own caveats under any of the rules played. */
    List<String> notes();

    /** Returns the first games that crashed, ten at most. */
    List<Crash> crashes();

    /**
     * A game that crashed.
     *
     * @param variant its rules and strategy
     * @param seed its seed
     */
    record Crash(Variant variant, long seed) {}
}
