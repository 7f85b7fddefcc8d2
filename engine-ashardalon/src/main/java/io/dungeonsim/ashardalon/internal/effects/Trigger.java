package io.dungeonsim.ashardalon.internal.effects;

import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.state.Code;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Table;

/**
 * The moments that a card can answer. Its {@code target} is the figure that the moment is about. As an effect, a
 * trigger goes through the cards in play that listen for it.
 */
public enum Trigger implements Op {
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
    private static final int ASKED = 1;

    /** Lets the cards answer, before the caller's next step. An {@link Alter} among them changes the caller's frame. */
    public void fire(Table table, Frame caller, int target, int other) {
        fire(table, caller, caller, target, other);
    }

    /** Lets the cards answer something that is under way in the frame {@code origin}, which an {@link Alter} changes. */
    void fire(Table table, Frame caller, Frame origin, int target, int other) {
        // A frame called earlier in this step may yet bring a listener into play.
        if (table.agenda.hasCalled() ? table.box.listeners[ordinal()].length > 0 : isHeard(table)) {
            Frame frame = table.call(this, caller);
            frame.target = target;
            frame.other = other;
            frame.origin = origin.slot;
            frame.bonus = 0;
        }
    }

    public boolean isHeard(Table table) {
        for (Listener listener : table.box.listeners[ordinal()]) {
            if (table.pieces.inPlay(listener.piece())) {
                return true;
            }
        }
        return false;
    }

    @Override
    public int run(Table table, Frame frame) {
        Listener[] listeners = table.box.listeners[ordinal()];
        if (frame.step == ASKED && frame.answer != Code.SKIP) {
            Listener listener = listeners[frame.count - 1];
            table.journal.used(frame.piece, table.player(frame));
            CardOps.spend(table, frame.piece, listener.after());
            table.call(listener.effect(), frame);
            return NEXT;
        }
        while (frame.count < listeners.length) {
            Listener listener = listeners[frame.count++];
            if (!table.pieces.inPlay(listener.piece()) || !listener.applies(table, frame)) {
                continue;
            }
            if (listener.optional()) {
                table.choice.offer(Code.USE.of(table.pieces.card(frame.piece).index));
                table.choice.offer(Code.SKIP);
                table.ask(frame, Question.REACTION, frame.target);
                return ASKED;
            }
            table.journal.triggered(frame.piece);
            CardOps.spend(table, frame.piece, listener.after());
            table.call(listener.effect(), frame);
            return NEXT;
        }
        return DONE;
    }
}
