package io.dungeonsim.conformance;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Makes copies and samples, and plays them side by side. */
final class Worlds<M, V, E> {
    private final Game<M, V, E> game;
    private final MoveList legal = new MoveList();

    /** What a player sees of one move. */
    record Sight(List<?> events, Object view) {}

    Worlds(Game<M, V, E> game) {
        this.game = game;
    }

    State<M, V, E> copy(State<M, V, E> state) {
        State<M, V, E> copy = game.newState();
        copy.copyFrom(state);
        return copy;
    }

    State<M, V, E> sample(State<M, V, E> state, long seed) {
        State<M, V, E> sample = copy(state);
        sample.resample(seed);
        return sample;
    }

    Sight start(State<M, V, E> state, long seed) {
        List<E> events = new ArrayList<>();
        state.reset(seed, events::add);
        return new Sight(events, state.view());
    }

    Sight play(State<M, V, E> state, int code) {
        List<E> events = new ArrayList<>();
        legal.fill(state);
        state.apply(code, events::add);
        return new Sight(events, state.view());
    }

    /** Returns a move that depends only on a number and the legal moves. */
    int anyMove(State<M, V, E> state, long number) {
        legal.fill(state);
        return legal.get(Math.floorMod(Chance.bits(number, 0), legal.size()));
    }

    /** Plays the same moves on two worlds that look alike, and returns whether they still do at a horizon. */
    boolean stayAlike(State<M, V, E> one, State<M, V, E> other, long moves, int horizon) {
        return agreement(one, other, moves, horizon) == Integer.MAX_VALUE;
    }

    /** As {@link #stayAlike}, but counts the events and views up to the first difference, if there is one. */
    int agreement(State<M, V, E> one, State<M, V, E> other, long moves, int horizon) {
        int alike = 0;
        for (int played = 0; played < horizon && !(one.isOver() && other.isOver()); played++) {
            if (one.isOver() || other.isOver()) {
                return alike;
            }
            int code = anyMove(one, moves + played);
            if (code != anyMove(other, moves + played)) {
                return alike;
            }
            Sight seen = play(one, code);
            Sight otherSeen = play(other, code);
            int unlike = Arrays.mismatch(seen.events.toArray(), otherSeen.events.toArray());
            alike += unlike < 0 ? seen.events.size() : unlike;
            if (unlike >= 0 || !seen.view.equals(otherSeen.view)) {
                return alike;
            }
            alike++;
        }
        return Integer.MAX_VALUE;
    }
}
