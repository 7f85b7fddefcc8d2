package io.dungeonsim.conformance;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Plays the same moves on two states and compares what the player sees. It also makes the copies and samples. */
final class PairedPlay<M, V, E> {
    private final Game<M, V, E> game;
    private final MoveList legal = new MoveList();

    /** What a player sees of one move. */
    record Observation(List<?> events, Object view) {}

    PairedPlay(Game<M, V, E> game) {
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

    Observation start(State<M, V, E> state, long seed) {
        List<E> events = new ArrayList<>();
        state.reset(seed, events::add);
        return new Observation(events, state.view());
    }

    Observation play(State<M, V, E> state, int code) {
        List<E> events = new ArrayList<>();
        legal.fill(state);
        state.apply(code, events::add);
        return new Observation(events, state.view());
    }

    /** Returns a move that depends only on a number and the legal moves. */
    int anyMove(State<M, V, E> state, long number) {
        legal.fill(state);
        return legal.get(Math.floorMod(Chance.bits(number, 0), legal.size()));
    }

    /**
     * Plays up to {@code horizon} moves on both states, picked by the seed {@code moves}. Returns whether they looked
     * alike throughout.
     */
    boolean stayAlike(State<M, V, E> one, State<M, V, E> other, long moves, int horizon) {
        return agreement(one, other, moves, horizon) == Integer.MAX_VALUE;
    }

    /**
     * Like {@link #stayAlike}, but counts the events and views before the first difference. Returns {@link
     * Integer#MAX_VALUE} if there is none.
     */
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
            Observation seen = play(one, code);
            Observation otherSeen = play(other, code);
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
