package io.dungeonsim.ashardalon.internal.turn;

import io.dungeonsim.ashardalon.internal.adventure.Goals;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.effects.Op;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.Table;
import io.dungeonsim.ashardalon.internal.state.Tally;

/** Plays turn after turn, from the active seat, until the dungeon ends. */
public enum Turns implements Op {
    INSTANCE;

    @Override
    public int run(Table table, Frame frame) {
        if (frame.step > 0 && (Goals.check(table, frame) || Goals.checkDeadEnd(table, frame))) {
            return DONE;
        }
        table.turn.begin(frame.step == 0 ? table.turn.active : table.leftOf(table.turn.active));
        table.figures.freeNumbers();
        table.count(Tally.TURNS, 1);
        table.journal.turn();
        frame.self = table.turn.active;
        if (!Bits.has(table.party.escaped, frame.self)) {
            table.call(HeroPhase.INSTANCE, frame);
            table.call(Exploration.PHASE, frame);
        }
        table.call(VillainPhase.INSTANCE, frame);
        return 1;
    }
}
