package io.dungeonsim.ashardalon.internal.cards;

/**
 * Every way in which the code differs between revisions of the rules. The differences in cards are in {@code
 * revision-1.yaml}.
 */
public record Revision(int number) {
    public static final int LATEST = 2;

    /** Returns whether a hero can pick things up during a walk that a card gives, as during a move action. */
    public boolean picksUpInAnyWalk() {
        return number >= 2;
    }

    /** Returns whether a die that a card has rolled again can be rolled once more. Before, the second card was wasted. */
    public boolean rerollsCanBeRerolled() {
        return number >= 2;
    }

    /** Returns whether {@code impact} counts a card as used only if it did something, and not merely when gained. */
    public boolean tellsUsedFromGained() {
        return number >= 2;
    }

    /** Returns whether every change has an event, and the log says who did what. Stored output pins the older events. */
    public boolean reportsEveryChange() {
        return number >= 2;
    }
}
