package io.dungeonsim.conformance;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;

/** Checks the samples and events of a game in which all seats share one view. */
final class SharedViewChecks<M, V, E> implements HidingChecks<M, V, E> {
    private final Game<M, V, E> game;
    private final SampleChecks<M, V, E> samples;
    private final EventLeakCheck<M, V, E> eventLeaks;

    SharedViewChecks(Game<M, V, E> game) {
        this.game = game;
        samples = new SampleChecks<>(game);
        eventLeaks = new EventLeakCheck<>(game);
    }

    @Override
    public void check(ReferenceGame<M, V, E> reference, Rng random) {
        samples.check(reference, random);
        eventLeaks.check(reference, random);
    }

    @Override
    public boolean samplesVaryIfNeeded(long firstSeed) {
        SampleLeakCheck<M, V, E> twins = new SampleLeakCheck<>(game);
        boolean foundTwins = twins.check(firstSeed);
        return samples.varied() || !(foundTwins ? twins.diverged() : game.hidesAnything());
    }
}
