package io.dungeonsim.learning;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Seats;
import io.dungeonsim.game.State;
import io.dungeonsim.strategy.Decision;
import io.dungeonsim.strategy.IndexStrategy;
import java.util.HashMap;
import java.util.Map;

/**
 * Plays a competing seat. It tries each legal move in the same sampled worlds, and takes the one after which its own
 * views are worth most. One network values every seat's views.
 */
final class SeatPlayer<M, V> implements IndexStrategy<M, V> {
    private final ViewValues<SeatView> values;
    private final PayoffRange payoffs;
    private final State<M, V, ?> played;
    private final int mostWorlds;
    private final int worldsToSeeChance;
    private final int mostEvaluations;
    private final Map<SeatView, Double> known = new HashMap<>();
    private double bestValue;

    /** The network's input. A view need not say whose it is, or whose turn. Saved bots depend on these names. */
    record SeatView(int seat, boolean toMove, Object view) {
        static SeatView of(State<?, ?, ?> state, int seat) {
            return new SeatView(seat, state.seat() == seat, Seats.view(state, seat));
        }
    }

    SeatPlayer(Game<M, V, ?> game, ViewValues<SeatView> values, PayoffRange payoffs, int mostWorlds) {
        this.values = values;
        this.payoffs = payoffs;
        this.mostWorlds = game.hidesAnything() ? mostWorlds : 1;
        worldsToSeeChance = Math.max(4, (int) Math.sqrt(mostWorlds));
        mostEvaluations = 2 * worldsToSeeChance;
        played = game.newState();
    }

    /** Returns what the last chosen move was found to be worth. */
    double bestValue() {
        return bestValue;
    }

    @Override
    public int chooseIndex(Decision<M, V> decision, Rng random) {
        int count = decision.moveCount();
        double[] first = new double[count];
        double[] sums = new double[count];
        known.clear();
        boolean varied = false;
        int worlds = 0;
        do {
            State<M, V, ?> world = decision.sample(random);
            for (int move = 0; move < count; move++) {
                double value = valueAfter(world, decision.code(move), decision.seat());
                first[move] = worlds == 0 ? value : first[move];
                varied |= value != first[move];
                sums[move] += value;
            }
            worlds++;
        } while (count > 1
                && worlds < (varied ? mostWorlds : Math.min(mostWorlds, worldsToSeeChance))
                && known.size() < mostEvaluations * count);
        int best = 0;
        for (int move = 1; move < count; move++) {
            best = sums[move] > sums[best] ? move : best;
        }
        bestValue = sums[best] / worlds;
        return best;
    }

    @Override
    public void forget() {
        values.forget();
    }

    private double valueAfter(State<M, V, ?> world, int move, int seat) {
        Lookahead.copy(world, played);
        played.apply(move, null);
        values.countSample();
        return played.isOver()
                ? payoffs.reward(played, seat)
                : known.computeIfAbsent(SeatView.of(played, seat), values::value);
    }
}
