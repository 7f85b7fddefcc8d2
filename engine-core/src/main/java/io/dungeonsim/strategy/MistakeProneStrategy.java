package io.dungeonsim.strategy;

import io.dungeonsim.chance.Rng;

/** Plays a random move now and then, in place of another strategy's own. */
record MistakeProneStrategy<M, V>(Strategy<M, V> strategy, double mistakes) implements IndexStrategy<M, V> {
    @Override
    public int chooseIndex(Decision<M, V> decision, Rng random) {
        if (random.nextDouble() >= mistakes) {
            return strategy.chooseIndex(decision, random);
        }
        strategy.forget();
        return random.below(decision.moveCount());
    }

    @Override
    public void forget() {
        strategy.forget();
    }
}
