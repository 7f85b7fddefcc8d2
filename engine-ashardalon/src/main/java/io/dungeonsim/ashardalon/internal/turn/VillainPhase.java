package io.dungeonsim.ashardalon.internal.turn;

import io.dungeonsim.ashardalon.CardKind;
import io.dungeonsim.ashardalon.Phase;
import io.dungeonsim.ashardalon.internal.content.Card;
import io.dungeonsim.ashardalon.internal.effects.Flow;
import io.dungeonsim.ashardalon.internal.effects.Op;
import io.dungeonsim.ashardalon.internal.effects.Stat;
import io.dungeonsim.ashardalon.internal.effects.Trigger;
import io.dungeonsim.ashardalon.internal.monsters.Activation;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Pieces;
import io.dungeonsim.ashardalon.internal.state.Table;

/** The Villain Phase of {@code self}: villains, the cards that the player controls, and the encounter. */
public enum VillainPhase implements Op {
    INSTANCE;

    private static final int STARTED = 1;
    private static final int VILLAINS = 2;
    private static final int CONTROLLED = 3;
    private static final int ENDING = 4;

    @Override
    public int run(Table table, Frame frame) {
        boolean encounterFirst = table.settings.encounterFirst();
        int step = frame.step;
        if (step == 0) {
            table.enter(Phase.VILLAIN);
            for (int i = 0; i < table.pieces.queued(); i++) {
                table.pieces.set(table.pieces.queue(i), Pieces.ACTED, false);
            }
            Trigger.VILLAIN_PHASE_START.fire(table, frame, frame.self, -1);
            step = STARTED;
        }
        if (step == STARTED && !table.agenda.hasCalled()) {
            if (encounterFirst) {
                drawEncounters(table, frame);
            }
            step = VILLAINS;
        }
        if (step == VILLAINS && !table.agenda.hasCalled()) {
            Activation.of(table, frame, table.figures.villains);
            step = CONTROLLED;
        }
        if (step == CONTROLLED && !table.agenda.hasCalled()) {
            int piece = encounterFirst ? -1 : nextCard(table, frame.self, true);
            piece = piece < 0 ? nextCard(table, frame.self, false) : piece;
            if (piece >= 0) {
                activate(table, frame, piece);
                return CONTROLLED;
            }
            if (!encounterFirst) {
                drawEncounters(table, frame);
            }
            step = ENDING;
        }
        if (table.agenda.hasCalled()) {
            return step;
        }
        Trigger.VILLAIN_PHASE_END.fire(table, frame, frame.self, -1);
        return DONE;
    }

    private static void drawEncounters(Table table, Frame frame) {
        int due = table.turn.encounterDue ? Math.max(0, 1 + Stat.ENCOUNTERS.of(table, frame, frame.self)) : 0;
        for (int i = due + Stat.EXTRA_ENCOUNTERS.of(table, frame, frame.self); i > 0; i--) {
            table.call(Encounter.DRAW, frame);
        }
    }

    private static int nextCard(Table table, int seat, boolean monstersOnly) {
        for (int i = 0; i < table.pieces.queued(); i++) {
            int piece = table.pieces.queue(i);
            if (table.pieces.holds(seat, piece)
                    && !table.pieces.is(piece, Pieces.ACTED)
                    && (!monstersOnly || table.pieces.card(piece).kind == CardKind.MONSTER)) {
                return piece;
            }
        }
        return -1;
    }

    private static void activate(Table table, Frame frame, int piece) {
        Card card = table.pieces.card(piece);
        table.pieces.set(piece, Pieces.ACTED, true);
        if (card.kind == CardKind.MONSTER) {
            Activation.of(table, frame, table.figures.of(card));
        } else if (card.kind == CardKind.TRAP
                || (table.settings.hazardsRepeat() && !card.effect.equals(Flow.NOTHING))) {
            table.journal.triggered(piece);
            table.callAs(card.effect, frame, piece, frame.self);
        }
    }
}
