package io.dungeonsim.conformance;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.Seats;
import io.dungeonsim.game.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Plays the same moves on two states and compares what the player sees. It also makes the copies and samples. */
final class PairedPlay<M, V, E> {
    private final Game<M, V, E> game;
    private final MoveList legal = new MoveList();

    /** What is seen of one move: by one seat if a method takes a seat, and otherwise by all seats together. */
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
        return new Observation(events, StateSnapshot.views(state));
    }

    Observation play(State<M, V, E> state, int code) {
        List<E> events = new ArrayList<>();
        legal.fill(state);
        state.apply(code, events::add);
        return new Observation(events, StateSnapshot.views(state));
    }

    State<M, V, E> sample(State<M, V, E> state, int seat, long seed) {
        State<M, V, E> sample = copy(state);
        Seats.resample(sample, seat, seed);
        return sample;
    }

    Observation start(State<M, V, E> state, long seed, int seat) {
        List<E> events = new ArrayList<>();
        state.reset(seed, events::add);
        return seenBy(seat, state, events);
    }

    Observation play(State<M, V, E> state, int code, int seat) {
        List<E> events = new ArrayList<>();
        legal.fill(state);
        state.apply(code, events::add);
        return seenBy(seat, state, events);
    }

    // A seat also learns who is to move, and what its own moves are.
    private Observation seenBy(int seat, State<M, V, E> state, List<E> events) {
        events.removeIf(event -> !Seats.sees(state, seat, event));
        List<Object> seen = new ArrayList<>(List.of(Seats.view(state, seat), state.isOver() ? -1 : state.seat()));
        if (!state.isOver() && state.seat() == seat) {
            legal.fill(state);
            for (int i = 0; i < legal.size(); i++) {
                seen.add(legal.get(i));
            }
        }
        return new Observation(events, seen);
    }

    /** Returns whether two states have the same views, and copies of them {@link #stayAlike}. */
    boolean areAlike(State<M, V, E> one, State<M, V, E> other, long moves, int horizon) {
        return StateSnapshot.views(one).equals(StateSnapshot.views(other))
                && (horizon == 0 || stayAlike(copy(one), copy(other), moves, horizon));
    }

    /** Returns the views of a state, and those of a copy after each of some moves that the seed {@code moves} picks. */
    List<Object> viewsAhead(State<M, V, E> state, long moves, int horizon) {
        State<M, V, E> ahead = copy(state);
        List<Object> views = new ArrayList<>(List.of(StateSnapshot.views(ahead)));
        for (int played = 0; played < horizon && !ahead.isOver(); played++) {
            views.add(play(ahead, anyMove(ahead, moves + played)).view());
        }
        return views;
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
