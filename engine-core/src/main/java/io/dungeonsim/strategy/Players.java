package io.dungeonsim.strategy;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.CompetitiveState;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Seats;
import io.dungeonsim.game.State;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The strategy instances of one bot. It hands each decision and each event to those whose seat it belongs to. */
final class Players<M, V> implements IndexStrategy<M, V> {
    private static final long START_STREAM = Chance.stream("strategy-start");

    private final State<M, V, ?> blank;
    private final List<Player<M, V>> all = new ArrayList<>();
    private final List<Player<M, V>> bySeat = new ArrayList<>();
    private @Nullable Player<M, V> lastMover;
    private boolean closed;

    /** Makes the instances. The blank state is only asked about seats and audiences. */
    Players(Game<M, V, ?> game, State<M, V, ?> blank, StrategySpec<M, V> spec) {
        this.blank = blank;
        spec.requireSeatsOf(game);
        boolean whole = false;
        try {
            seat(game, spec);
            whole = true;
        } finally {
            if (!whole) {
                close();
            }
        }
    }

    private void seat(Game<M, V, ?> game, StrategySpec<M, V> spec) {
        int count = game.seatCount();
        List<Integer> sharing = new ArrayList<>();
        for (int seat = 0; seat < count; seat++) {
            if (!compete() && !spec.seated().containsKey(seat)) {
                sharing.add(seat);
            }
        }
        Player<M, V> shared = sharing.isEmpty() ? null : add(spec.unseated().newPlayer(game, List.copyOf(sharing)));
        for (int seat = 0; seat < count; seat++) {
            bySeat.add(
                    shared != null && sharing.contains(seat)
                            ? shared
                            : add(spec.inSeat(seat).newPlayer(game, List.of(seat))));
        }
    }

    private Player<M, V> add(Player<M, V> player) {
        all.add(player);
        return player;
    }

    boolean compete() {
        return blank instanceof CompetitiveState;
    }

    /** Returns what to ask for moves: the only instance if there is just one, which saves a step in each decision. */
    Strategy<M, V> strategy() {
        return all.size() == 1 ? all.get(0).strategy() : this;
    }

    boolean observe() {
        return all.stream().anyMatch(player -> player.observer() != null);
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public int chooseIndex(Decision<M, V> decision, Rng random) {
        int seat = decision.seat();
        if (seat < 0 || seat >= bySeat.size()) {
            throw new IllegalStateException("seat " + seat + " is to move, but seatCount() is " + bySeat.size());
        }
        Player<M, V> mover = bySeat.get(seat);
        // A strategy for a party may plan for every seat, and another strategy has not followed that plan.
        if (lastMover != null && lastMover != mover && !compete()) {
            mover.strategy().forget();
        }
        lastMover = mover;
        return mover.strategy().chooseIndex(decision, random);
    }

    @Override
    public void forget() {
        lastMover = null;
        for (int i = 0; i < all.size(); i++) {
            all.get(i).strategy().forget();
        }
    }

    void startGame(long seed) {
        for (Player<M, V> player : all) {
            GameObserver<V, Object> observer = player.observer();
            if (observer != null) {
                long key = Chance.key(Chance.key(seed, START_STREAM), player.firstSeat());
                observer.startGame(player.seats(), new Rng(key));
            }
        }
    }

    @SuppressWarnings("unchecked") // The event comes from a state of the same game.
    void hear(Object event) {
        for (Player<M, V> player : all) {
            GameObserver<V, Object> observer = player.observer();
            if (observer != null && Seats.sees((State<M, V, Object>) blank, player.firstSeat(), event)) {
                observer.hear(event);
            }
        }
    }

    void endGame(State<M, V, ?> state) {
        for (Player<M, V> player : all) {
            GameObserver<V, Object> observer = player.observer();
            if (observer != null) {
                observer.endGame(Ending.of(state, player.firstSeat()));
            }
        }
    }

    /** Closes every instance once, even if one fails, and then throws the first failure. */
    void close() {
        synchronized (this) {
            if (closed) {
                return;
            }
            closed = true;
        }
        IllegalStateException first = null;
        for (Player<M, V> player : all) {
            AutoCloseable resource = player.resource();
            try {
                if (resource != null) {
                    resource.close();
                }
            } catch (Exception failure) {
                if (first == null) {
                    first = new IllegalStateException("a strategy could not be closed: " + failure, failure);
                }
            }
        }
        if (first != null) {
            throw first;
        }
    }
}
