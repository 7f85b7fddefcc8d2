package io.dungeonsim.ashardalon.internal.effects;

import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.state.ActiveAbilities;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Listener;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Position;

/**
 * The moments at which a card can take effect. Firing one runs, in order, each card in play that listens for it. The
 * {@code target} is the figure that the moment is about.
 */
public enum Trigger implements Effect {
    CAMPAIGN_START,
    DUNGEON_START,
    DUNGEON_WON,
    TURN_START,
    HERO_PHASE_START,
    HERO_PHASE_END,
    EXPLORATION_END,
    VILLAIN_PHASE_START,
    VILLAIN_PHASE_END,
    DIE_ROLLED,
    NATURAL_20,
    /** A monster aims one attack at several heroes. */
    TARGETED,
    WOULD_MISS,
    WOULD_HIT,
    WOULD_DAMAGE,
    MISSED,
    HEALED,
    CONDITION_GAINED,
    MONSTER_DEFEATED,
    VILLAGER_DEFEATED,
    OBJECT_DESTROYED,
    TILE_ENTERED,
    TILE_LAID,
    CHAMBER_REVEALED,
    DOOR_OPENED,
    ENCOUNTER_DRAWN,
    WOULD_DRAW_MONSTER,
    MONSTER_DRAWN,
    MONSTER_ARRIVED,
    MONSTER_PLACED,
    MONSTER_ACTIVATING;

    private static final int NEXT = 0;
    private static final int FOUND = 1;
    private static final int ASKED = 2;

    /**
     * Lets the cards answer, before the caller's next step. A {@link TriggerResponse} among them changes the caller's
     * frame. Their conditions may be tested at once, so the step must have made its changes.
     */
    public void fire(Position position, Frame caller, int target, int other) {
        fire(position, caller, caller, target, other);
    }

    /** Lets the cards answer something that is under way in the frame {@code origin}, which a {@link TriggerResponse} changes. */
    void fire(Position position, Frame caller, Frame origin, int target, int other) {
        // A frame called earlier in this step may yet bring a listener into play, or make one apply.
        boolean waits = position.stack.hasCalled();
        if (waits ? position.rules.effects.listeners[ordinal()].length > 0 : isHeard(position)) {
            Frame frame = position.call(this, caller);
            frame.target = target;
            frame.other = other;
            frame.originSlot = origin.slot;
            frame.bonus = 0;
            if (!waits && !findListener(position, frame)) {
                position.stack.dropCall();
            }
        }
    }

    public boolean isHeard(Position position) {
        return position.pieces.active.hasListener(ordinal());
    }

    @Override
    public int run(Position position, Frame frame) {
        if (frame.step == ASKED && frame.answer != MoveCode.SKIP) {
            position.events.used(frame.piece, position.player(frame));
            return answer(asking(position, frame), position, frame);
        }
        if (frame.step != FOUND && !findListener(position, frame)) {
            return DONE;
        }
        Listener listener = asking(position, frame);
        if (listener.optional()) {
            position.choice.offer(
                    MoveCode.USE.of(position.pieces.card(frame.piece).index()));
            position.choice.offer(MoveCode.SKIP);
            position.ask(frame, Question.REACTION, frame.target);
            return ASKED;
        }
        position.events.triggered(frame.piece);
        return answer(listener, position, frame);
    }

    private static int answer(Listener listener, Position position, Frame frame) {
        CardEffects.spend(position, frame.piece, listener.after());
        position.call(listener.effect(), frame);
        return NEXT;
    }

    /** Moves the frame on to the next listener that applies, and returns whether there is one. */
    private boolean findListener(Position position, Frame frame) {
        Listener[] listeners = position.rules.effects.listeners[ordinal()];
        ActiveAbilities active = position.pieces.active;
        for (int i = active.nextListener(ordinal(), frame.counter); i >= 0; i = active.nextListener(ordinal(), i + 1)) {
            if (applies(listeners[i], position, frame)) {
                frame.counter = i + 1;
                frame.step = FOUND;
                return true;
            }
        }
        return false;
    }

    /** Returns the listener whose holder is being asked, in a frame that waits for a reaction. */
    public Listener asking(Position position, Frame frame) {
        return position.rules.effects.listeners[ordinal()][frame.counter - 1];
    }

    // Leaves the frame's piece and self set to the listener's, so that its effect inherits them. A listener whose
    // card is flipped never gets here, since ActiveAbilities leaves it out.
    private static boolean applies(Listener listener, Position position, Frame frame) {
        int piece = listener.piece();
        frame.piece = piece;
        frame.self = position.owner(piece);
        boolean held = position.pieces.holder(piece) != Pieces.NOBODY;
        return !(listener.optional() && held && !position.figures.stands(frame.self))
                && (listener.about() == null || listener.about().has(position, frame, frame.target))
                && position.holds(listener.condition(), frame)
                && listener.effect().possible(position, frame);
    }
}
