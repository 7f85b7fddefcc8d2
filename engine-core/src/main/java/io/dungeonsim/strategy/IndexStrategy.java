package io.dungeonsim.strategy;

import io.dungeonsim.chance.Rng;

/**
 * A strategy that answers with an index, so that it need not build typed moves.
 *
 * @param <M> the typed move
 * @param <V> the view
 */
public interface IndexStrategy<M, V> extends Strategy<M, V> {
    @Override
    int chooseIndex(Decision<M, V> decision, Rng random);

    @Override
    default M choose(Decision<M, V> decision, Rng random) {
        return decision.moves().get(chooseIndex(decision, random));
    }
}
