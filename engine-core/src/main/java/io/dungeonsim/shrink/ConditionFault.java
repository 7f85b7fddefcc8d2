package io.dungeonsim.shrink;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.State;
import io.dungeonsim.simulation.PositionConditions;
import java.util.List;

/** A position at which all of the user's conditions hold. */
final class ConditionFault<M, V, E> implements Fault<M, V, E> {
    private final List<String> texts;
    private final int seat;
    private final PositionConditions<E> conditions;

    ConditionFault(Game<M, V, E> game, List<String> texts, int seat) {
        this.seat = seat;
        this.texts = texts;
        conditions = PositionConditions.of(game, texts, seat);
    }

    @Override
    public Fault<M, V, E> under(Game<M, V, E> game) {
        return new ConditionFault<>(game, texts, seat);
    }

    @Override
    public String describe() {
        return String.join(" and ", texts);
    }

    @Override
    public boolean needsEvents() {
        return conditions.needEvents();
    }

    @Override
    public int[] newCounts() {
        return conditions.newCounts();
    }

    @Override
    public void hear(E event, int[] counts) {
        conditions.count(event, counts);
    }

    @Override
    public boolean showsAt(State<M, V, E> position, long seed, int decisions, int[] counts) {
        return conditions.holdAt(position, decisions, counts);
    }

    @Override
    public boolean isShownBy(Throwable crash, int[] counts) {
        return conditions.holdAtCrash(crash, counts);
    }
}
