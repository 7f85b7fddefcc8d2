import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.Seats;
import io.dungeonsim.game.State;
import io.dungeonsim.strategy.Decision;
import io.dungeonsim.strategy.Strategy;

// Plays any game. To read one game's view, put its move and view types in place of M and V.
// To hear events and keep a memory through a game, also implement GameObserver.
public final class MyBot<M, V> implements Strategy<M, V> {
    private static final int PLAYOUTS = 10;
    private static final int MOST_MOVES = 50;

    private final MoveList legal = new MoveList();

    // Take all chance from the generator that is handed in, so that a seed always gives the same game.
    @Override
    public M choose(Decision<M, V> decision, Rng random) {
        int best = 0;
        double bestTotal = Double.NEGATIVE_INFINITY;
        for (int index = 0; index < decision.moveCount(); index++) {
            double total = 0;
            for (int i = 0; i < PLAYOUTS; i++) {
                // A sample fits all that this seat has seen. The rest is drawn afresh.
                State<M, V, ?> world = decision.sample(random);
                world.apply(decision.code(index), null);
                total += playOut(world, decision.seat(), random);
            }
            if (total > bestTotal) {
                best = index;
                bestTotal = total;
            }
        }
        return decision.moves().get(best);
    }

    private double playOut(State<M, V, ?> world, int seat, Rng random) {
        for (int played = 0; played < MOST_MOVES && !world.isOver(); played++) {
            legal.fill(world);
            world.apply(legal.get(random.below(legal.size())), null);
        }
        // Where seats do not compete, the payoff is 1 for a win, and progress tells one loss from another.
        return Seats.payoff(world, seat) + (Seats.compete(world) ? 0 : world.progress());
    }
}
