package io.dungeonsim.effect;

import org.jspecify.annotations.Nullable;

/**
 * What a running effect is about. A runner reuses one frame, so do not keep it.
 *
 * <p>A <em>place</em> is where a card lies, such as a cell of a grid or a slot in a hand. The game numbers its places
 * from 0 to 63, and a set of places is a long with one bit for each.
 */
public final class Frame {
    /** The place of no card, or of one that has left play. */
    public static final int NOWHERE = -1;

    final int[] counters;

    private final Script[] scripts;

    int script;
    int self;
    int target;
    int subject;
    int amount;
    /** How far the effect has got: a step, a count or a set of places. It is 0 at the start. */
    long progress;

    Frame(Script[] scripts, int[] counters) {
        this.counters = counters;
        this.scripts = scripts;
    }

    /** Returns the card or house rule whose effect this is. A step has that of the effect which queued it, if any. */
    public @Nullable Script script() {
        return script < 0 ? null : scripts[script];
    }

    /** Returns the place of the card that the effect is on, or that a house rule's moment is about. */
    public int self() {
        return self;
    }

    /** Returns the place that {@code with} or the moment has named. */
    public int target() {
        return target;
    }

    /** Returns the place that a verb built with {@link Arguments#forEach} is now acting on. */
    public int subject() {
        return subject;
    }

    /** Returns the number that the game gave with the moment or step, such as the damage dealt. */
    public int amount() {
        return amount;
    }

    Frame about(Script card, int newSelf, int newTarget, int newAmount) {
        script = card.index;
        self = newSelf;
        target = newTarget;
        subject = NOWHERE;
        amount = newAmount;
        return this;
    }
}
