package example.embedding;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import io.dungeonsim.strategy.Decision;
import io.dungeonsim.strategy.IndexStrategy;

/** Tries each move in sampled worlds, plays on at random, and takes the one that got furthest. It suits any game. */
public final class LookAhead<M, V> implements IndexStrategy<M, V> {
    private static final int HORIZON = 30;

    private final MoveList legal = new MoveList();
    private final int samples;

    public LookAhead(int samples) {
        this.samples = samples;
    }

    @Override
    public int chooseIndex(Decision<M, V> decision, Rng random) {
        int best = 0;
        double bestTotal = -1;
        for (int index = 0; index < decision.moveCount(); index++) {
            double total = 0;
            for (int i = 0; i < samples; i++) {
                State<M, V, ?> world = decision.sample(random);
                world.apply(decision.code(index), null);
                for (int played = 0; played < HORIZON && !world.isOver(); played++) {
                    legal.fill(world);
                    world.apply(legal.get(random.below(legal.size())), null);
                }
                total += world.progress();
            }
            if (total > bestTotal) {
                bestTotal = total;
                best = index;
            }
        }
        return best;
    }
}
