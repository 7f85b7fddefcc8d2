package io.dungeonsim.learning;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.Seats;
import io.dungeonsim.game.State;
import io.dungeonsim.internal.States;
import io.dungeonsim.strategy.Decision;
import io.dungeonsim.strategy.IndexStrategy;
import java.util.HashMap;
import java.util.Map;

/**
 * Plays a competing seat. It tries each legal move in the same sampled worlds, and takes the one after which its own
 * views are worth most. One network values every seat's views.
 *
 * <p>It can also follow each move with the next seat's best reply. That is only sound where no seat has secrets.
 */
final class SeatPlayer<M, V> implements IndexStrategy<M, V> {
    private static final int MOST_REPLIES = 32;

    private final ViewValues<SeatView> values;
    private final RandomPlay payoffs;
    private final State<M, V, ?> played;
    private final State<M, V, ?> imagined;
    private final State<M, V, ?> replied;
    private final MoveList replies = new MoveList();
    private final boolean followsReplies;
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

    SeatPlayer(
            Game<M, V, ?> game,
            ViewValues<SeatView> values,
            RandomPlay payoffs,
            int mostWorlds,
            boolean followsReplies) {
        this.followsReplies = followsReplies;
        this.values = values;
        this.payoffs = payoffs;
        this.mostWorlds = game.hidesAnything() ? mostWorlds : 1;
        worldsToSeeChance = Math.max(4, (int) Math.sqrt(mostWorlds));
        mostEvaluations = 2 * worldsToSeeChance;
        played = game.newState();
        imagined = game.newState();
        replied = game.newState();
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
        boolean deeper = followsReplies && count <= MOST_REPLIES;
        boolean varied = false;
        int worlds = 0;
        do {
            State<M, V, ?> world = decision.sample(random);
            for (int move = 0; move < count; move++) {
                play(world, decision.code(move), played);
                if (deeper && !played.isOver()) {
                    reply(random);
                }
                double value = value(played, decision.seat());
                first[move] = worlds == 0 ? value : first[move];
                varied |= value != first[move];
                sums[move] += value;
            }
            worlds++;
        } while (count > 1
                && worlds < (varied ? mostWorlds : Math.min(mostWorlds, worldsToSeeChance))
                && known.size() < mostEvaluations * count * (deeper ? count : 1));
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

    // The reply is chosen in a sample of its own, so that it does not know the dice that it will meet.
    private void reply(Rng random) {
        replies.fill(played);
        if (replies.size() > MOST_REPLIES) {
            return;
        }
        States.copy(played, imagined);
        imagined.resample(random.nextLong());
        int best = 0;
        double highest = -1;
        for (int i = 0; i < replies.size(); i++) {
            play(imagined, replies.get(i), replied);
            double value = value(replied, played.seat());
            if (value > highest) {
                highest = value;
                best = i;
            }
        }
        played.apply(replies.get(best), null);
    }

    private void play(State<M, V, ?> from, int move, State<M, V, ?> into) {
        States.copy(from, into);
        into.apply(move, null);
        values.countSample();
    }

    private double value(State<M, V, ?> state, int seat) {
        return state.isOver()
                ? payoffs.reward(state, seat)
                : known.computeIfAbsent(SeatView.of(state, seat), values::value);
    }
}
