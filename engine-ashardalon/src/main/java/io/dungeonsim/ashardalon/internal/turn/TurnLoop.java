package io.dungeonsim.ashardalon.internal.turn;

import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.goals.Goals;
import io.dungeonsim.ashardalon.internal.state.Effect;
import io.dungeonsim.ashardalon.internal.state.Frame;
import io.dungeonsim.ashardalon.internal.state.GameMetric;
import io.dungeonsim.ashardalon.internal.state.Position;

/** Plays turn after turn, from the active seat, until the dungeon ends. */
public enum TurnLoop implements Effect {
    INSTANCE;

    @Override
    public int run(Position position, Frame frame) {
        if (frame.step > 0 && (Goals.check(position, frame) || Goals.checkDeadEnd(position, frame))) {
            return DONE;
        }
        position.turn.begin(frame.step == 0 ? position.turn.active() : position.leftOf(position.turn.active()));
        position.figures.freeNumbers();
        position.count(GameMetric.TURNS, 1);
        position.events.turn();
        frame.self = position.turn.active();
        if (!Bits.has(position.party.escaped(), frame.self)) {
            position.call(HeroPhase.INSTANCE, frame);
            position.call(Exploration.PHASE, frame);
        }
        position.call(VillainPhase.INSTANCE, frame);
        return 1;
    }
}
