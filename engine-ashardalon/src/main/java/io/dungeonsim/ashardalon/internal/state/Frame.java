package io.dungeonsim.ashardalon.internal.state;

import io.dungeonsim.ashardalon.internal.board.Bits;

/**
 * One running effect: how far it has got, and what it must remember. A figure, piece, tile or slot that is not set is
 * -1. A value that stays the same while the effect runs belongs in the effect, not here.
 */
public final class Frame {
    public Effect effect = Effect.NOTHING;
    public int step;
    /** Its place on the stack. */
    public int slot;
    /** The slot of the frame that called it. */
    public int parentSlot;
    /** The move that the player chose, or the square that a search found. */
    public int answer;

    // The context, which the frames that it calls inherit.
    /** The piece whose effect this is. */
    public int piece = -1;
    /** The figure that acts: a card's holder, a monster, or the hero who drew an encounter. */
    public int self = -1;
    /** The figure that cards call {@code target}. */
    public int target = -1;
    /** The figure that cards call {@code attacker} or {@code previous}. */
    public int other = -1;
    /** The tile that cards call {@code there}. */
    public int tile = -1;
    /** The piece just drawn. */
    public int drawn = -1;
    /** A bonus to attack rolls. */
    public int bonus;
    /** The slot of the frame that rolled the die last. */
    public int rollSlot = -1;
    /** The slot of the frame whose trigger is being answered. */
    public int originSlot = -1;

    // Its own values, which are not inherited. The cards that answer its triggers may change them.
    /** The figure that the effect is about: the one that is healed, moved or defeated, or that attacks or draws. */
    public int subject;
    /** The set of figures or tiles that the effect has still to go through. */
    public long remaining;
    /** The counter of an effect that loops. */
    public int counter;

    public Roll roll = Roll.NONE;
    /** The damage that the attack will deal. */
    public int damage;
    /** The experience that cancels the encounter. */
    public int cancelCost;
    /** Whether a card has stopped the hit, draw or activation. */
    public boolean cancelled;

    void start(Effect newEffect, Frame caller) {
        parentSlot = caller.slot;
        inherit(caller);
        become(newEffect);
    }

    /** Turns into the frame of an effect that it would call last, and keeps its context. The effect may then run at once. */
    public void become(Effect last) {
        effect = last;
        step = 0;
        answer = MoveCode.NONE;
        subject = -1;
        remaining = 0;
        counter = 0;
        roll = Roll.NONE;
        damage = 0;
        cancelCost = 0;
        cancelled = false;
    }

    private void inherit(Frame from) {
        piece = from.piece;
        self = from.self;
        target = from.target;
        other = from.other;
        tile = from.tile;
        drawn = from.drawn;
        bonus = from.bonus;
        rollSlot = from.rollSlot;
        originSlot = from.originSlot;
    }

    void copyFrom(Frame from) {
        effect = from.effect;
        step = from.step;
        slot = from.slot;
        parentSlot = from.parentSlot;
        answer = from.answer;
        inherit(from);
        subject = from.subject;
        remaining = from.remaining;
        counter = from.counter;
        roll = from.roll;
        damage = from.damage;
        cancelCost = from.cancelCost;
        cancelled = from.cancelled;
    }

    /** Returns the argument of the answer, or -1 if it was declined or there was none. */
    public int chosen() {
        return answer == MoveCode.NONE || answer == MoveCode.SKIP ? -1 : MoveCode.argument(answer);
    }

    /** Removes and returns the first of those remaining. */
    public int next() {
        int first = Bits.first(remaining);
        remaining = Bits.rest(remaining);
        return first;
    }
}
