package io.dungeonsim.strategy;

import io.dungeonsim.chance.Rng;
import org.jspecify.annotations.Nullable;

/**
 * Plays the next-best move now and then, in place of another strategy's own.
 *
 * @param resource what the other strategy needs closed, if anything
 */
record NearBestStrategy<M, V>(
        Strategy<M, V> strategy,
        double share,
        NextBestMove<M, V> nextBest,
        @Nullable AutoCloseable resource) implements IndexStrategy<M, V> {
    @Override
    public int chooseIndex(Decision<M, V> decision, Rng random) {
        boolean misses = random.nextDouble() < share;
        int own = strategy.chooseIndex(decision, random);
        // An illegal choice is passed on, so that the bot reports it.
        if (!misses || decision.moveCount() == 1 || own < 0 || own >= decision.moveCount()) {
            return own;
        }
        strategy.forget();
        return nextBest.otherThan(own, decision, random);
    }

    @Override
    public void forget() {
        strategy.forget();
    }

    void close() throws Exception {
        try (nextBest) {
            if (resource != null) {
                resource.close();
            }
        }
    }
}
