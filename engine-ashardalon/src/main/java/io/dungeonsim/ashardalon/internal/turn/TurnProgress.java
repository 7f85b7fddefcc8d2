package io.dungeonsim.ashardalon.internal.turn;

import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Position;

/**
 * Tells what is still to come in a turn. The position must be between two steps of a phase: paused at {@link
 * #phaseDepth}, or asking for an action.
 */
public final class TurnProgress {
    private TurnProgress() {}

    /**
     * Returns the depth of the stack once all that the pending decision is part of has been resolved, such as an action,
     * an encounter or a monster's activation. Outside a turn it is 0.
     */
    public static int phaseDepth(Position position) {
        Frame frame = position.asker();
        while (frame.parentSlot >= 0 && position.stack.frame(frame.parentSlot).effect != TurnLoop.INSTANCE) {
            frame = position.stack.frame(frame.parentSlot);
        }
        return frame.parentSlot < 0 ? 0 : frame.slot + 1;
    }

    /** Returns whether the active hero has yet to end the Hero Phase. */
    public static boolean isHeroPhaseOpen(Position position) {
        Frame top = top(position);
        return top.effect == HeroPhase.INSTANCE && HeroPhase.isOpen(top);
    }

    public static boolean isExplorationAhead(Position position) {
        Frame top = top(position);
        return top.effect == HeroPhase.INSTANCE || (Exploration.PHASE.equals(top.effect) && top.step == 0);
    }

    public static boolean areEncountersAhead(Position position) {
        Frame top = top(position);
        return top.effect == VillainPhase.INSTANCE
                ? !VillainPhase.hasDrawnEncounters(position, top)
                : top.effect != TurnLoop.INSTANCE;
    }

    public static boolean areVillainsAhead(Position position) {
        Frame top = top(position);
        return top.effect == VillainPhase.INSTANCE
                ? !VillainPhase.villainsHaveActed(top)
                : top.effect != TurnLoop.INSTANCE;
    }

    /** Returns whether a monster card or a trap will still have its turn in this Villain Phase. */
    public static boolean isAhead(Position position, int piece) {
        Frame top = top(position);
        boolean begun = top.effect == VillainPhase.INSTANCE && top.step > 0;
        return top.effect != TurnLoop.INSTANCE
                && position.pieces.holds(position.turn.active(), piece)
                && !(begun && position.pieces.is(piece, Pieces.ACTED));
    }

    private static Frame top(Position position) {
        return position.stack.frame(position.stack.depth() - 1);
    }
}
