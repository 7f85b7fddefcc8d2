package io.dungeonsim.ashardalon.internal.turn;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.internal.cards.Card;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.monsters.Activation;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Position;

/** The Villain Phase of {@code self}: villains, the cards that the player controls, and the encounter. */
public enum VillainPhase implements Effect {
    INSTANCE;

    private static final int STARTED = 1;
    private static final int VILLAINS = 2;
    private static final int CONTROLLED = 3;
    private static final int ENDING = 4;

    @Override
    public int run(Position position, Frame frame) {
        boolean encounterFirst = position.settings.encounterFirst();
        int step = frame.step;
        if (step == 0) {
            position.enter(Phase.VILLAIN);
            for (int i = 0; i < position.pieces.queued(); i++) {
                position.pieces.set(position.pieces.queue(i), Pieces.ACTED, false);
            }
            Trigger.VILLAIN_PHASE_START.fire(position, frame, frame.self, -1);
            step = STARTED;
        }
        if (step == STARTED && !position.stack.hasCalled()) {
            if (encounterFirst) {
                drawEncounters(position, frame);
            }
            step = VILLAINS;
        }
        if (step == VILLAINS && !position.stack.hasCalled()) {
            Activation.of(position, frame, position.figures.villains());
            step = CONTROLLED;
        }
        if (step == CONTROLLED && !position.stack.hasCalled()) {
            int piece = nextCard(position, frame.self, !encounterFirst);
            if (piece >= 0) {
                activate(position, frame, piece);
                return CONTROLLED;
            }
            if (!encounterFirst) {
                drawEncounters(position, frame);
            }
            step = ENDING;
        }
        if (position.stack.hasCalled()) {
            return step;
        }
        Trigger.VILLAIN_PHASE_END.fire(position, frame, frame.self, -1);
        return DONE;
    }

    static boolean villainsHaveActed(Frame frame) {
        return frame.step > VILLAINS;
    }

    static boolean hasDrawnEncounters(Position position, Frame frame) {
        return frame.step > (position.settings.encounterFirst() ? STARTED : CONTROLLED);
    }

    /** Returns how many encounters {@code self} draws in a phase in which one is, or is not, due. */
    public static int encounters(Position position, Frame frame, boolean due) {
        int usual = due ? Math.max(0, 1 + Stat.ENCOUNTERS.of(position, frame, frame.self)) : 0;
        return usual + Stat.EXTRA_ENCOUNTERS.of(position, frame, frame.self);
    }

    private static void drawEncounters(Position position, Frame frame) {
        for (int i = encounters(position, frame, position.turn.encounterDue()); i > 0; i--) {
            position.call(Encounter.DRAW, frame);
        }
    }

    private static int nextCard(Position position, int seat, boolean monstersFirst) {
        int other = -1;
        for (int i = 0; i < position.pieces.queued(); i++) {
            int piece = position.pieces.queue(i);
            if (position.pieces.isYetToAct(seat, piece)) {
                if (!monstersFirst || position.pieces.card(piece).kind() == CardKind.MONSTER) {
                    return piece;
                }
                other = other < 0 ? piece : other;
            }
        }
        return other;
    }

    private static void activate(Position position, Frame frame, int piece) {
        Card card = position.pieces.card(piece);
        position.pieces.set(piece, Pieces.ACTED, true);
        if (card.kind() == CardKind.MONSTER) {
            Activation.of(position, frame, position.figures.of(card));
        } else if (card.kind() == CardKind.TRAP
                || (position.settings.hazardsRepeat()
                        && !Effect.NOTHING.equals(position.abilities(card).effect()))) {
            position.events.triggered(piece);
            position.callAs(position.abilities(card).effect(), frame, piece, frame.self);
        }
    }
}
