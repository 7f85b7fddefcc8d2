package io.dungeonsim.ashardalon.internal.state;

import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.effects.Flow;
import io.dungeonsim.ashardalon.internal.effects.Op;
import io.dungeonsim.ashardalon.internal.effects.Rolls;

/** An effect under way: how far it has got, and all that it must remember. Figures, pieces and tiles are -1 if unset. */
public final class Frame {
    public Op op = Flow.NOTHING;
    public int step;
    /** Its own place on the agenda. */
    public int slot;

    public int parent;

    // The context, which a frame hands down to those that it calls.
    /** The piece whose effect this is. */
    public int piece = -1;
    /** The figure that acts: a card's holder, a monster, or the hero who drew an encounter. */
    public int self = -1;

    public int target = -1;
    /** The attacker in a trigger, or the target before the latest was chosen. */
    public int other = -1;

    public int tile = -1;
    /** The piece just drawn. */
    public int drawn = -1;
    /** A bonus to the attack rolls made within. */
    public int bonus;
    /** The slot of the frame that rolled the die last. */
    public int roll = -1;
    /** The slot of the frame whose trigger is being answered. */
    public int origin = -1;

    // The frame's own working values.
    /** The figure that the effect is applied to. */
    public int subject;
    /** The figures or tiles still to be dealt with. */
    public long remaining;

    public int count;
    /** Damage, a cost or a size. */
    public int amount;

    public boolean cancelled;
    /** The move chosen, or the result of the last frame called. */
    public int answer;

    // Set in a frame that rolls.
    public Rolls.Purpose purpose = Rolls.Purpose.TABLE;
    public int roller;
    public int die;
    /** The lowest face that succeeds, or 0 on a table. */
    public int need;

    void start(Op newOp, Frame caller) {
        op = newOp;
        step = 0;
        parent = caller.slot;
        inherit(caller);
        subject = -1;
        remaining = 0;
        count = 0;
        amount = 0;
        cancelled = false;
        answer = Code.NONE;
        roller = -1;
        die = 0;
        need = 0;
    }

    private void inherit(Frame from) {
        piece = from.piece;
        self = from.self;
        target = from.target;
        other = from.other;
        tile = from.tile;
        drawn = from.drawn;
        bonus = from.bonus;
        roll = from.roll;
        origin = from.origin;
    }

    void copyFrom(Frame from) {
        op = from.op;
        step = from.step;
        slot = from.slot;
        parent = from.parent;
        inherit(from);
        subject = from.subject;
        remaining = from.remaining;
        count = from.count;
        amount = from.amount;
        cancelled = from.cancelled;
        answer = from.answer;
        purpose = from.purpose;
        roller = from.roller;
        die = from.die;
        need = from.need;
    }

    /** Returns the argument of the answer, or -1 if it was declined or there was none. */
    public int chosen() {
        return answer == Code.NONE || answer == Code.SKIP ? -1 : Code.argument(answer);
    }

    /** Removes and returns the first of those remaining. */
    public int next() {
        int first = Bits.first(remaining);
        remaining = Bits.rest(remaining);
        return first;
    }
}
