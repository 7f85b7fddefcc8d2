package io.dungeonsim.conformance;

import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import com.google.common.collect.TreeMultiset;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Checksum;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.State;

/** Checks that each sample keeps what the player knows, and does not depend on the true hidden order. */
final class SampleChecks<M, V, E> {
    private static final int HORIZON = 12;
    private static final int MOST_LOOKS_AHEAD = 40;

    private final Game<M, V, E> game;
    private final PairedPlay<M, V, E> worlds;
    private boolean varied;

    SampleChecks(Game<M, V, E> game) {
        this.game = game;
        worlds = new PairedPlay<>(game);
    }

    /** Returns whether any two samples of one position have differed. */
    boolean varied() {
        return varied;
    }

    void check(ReferenceGame<M, V, E> reference, Rng random) {
        State<M, V, E> state = game.newState();
        int stride = 1 + reference.length() / MOST_LOOKS_AHEAD;
        reference.atEachPosition(Guarantee.SAMPLES_FIT, played -> {
            reference.advance(state, played, null);
            if (played < reference.length()) {
                State<M, V, E> sample = worlds.sample(state, random.nextLong());
                checkFit(reference, played, state, sample);
                checkIndependence(
                        reference, played, state, sample, random.nextLong(), played % stride == 0 ? HORIZON : 0);
            }
        });
    }

    private void checkFit(ReferenceGame<M, V, E> reference, int played, State<M, V, E> state, State<M, V, E> sample) {
        reference.expectNone(
                Guarantee.SAMPLES_FIT,
                played,
                "either the view shows something hidden or a sample moves something known: in a sample",
                reference.positions.get(played).visibleDifference(StateSnapshot.of(game, sample)));
        checkCensus(reference, played, state, sample);
    }

    static void checkCensus(ReferenceGame<?, ?, ?> reference, int played, State<?, ?, ?> state, State<?, ?, ?> sample) {
        Multiset<String> real = census(state);
        Multiset<String> sampled = census(sample);
        if (!real.equals(sampled)) {
            throw reference.failure(
                    Guarantee.SAMPLES_FIT,
                    played,
                    "a sample loses " + Multisets.difference(real, sampled) + " and gains "
                            + Multisets.difference(sampled, real));
        }
    }

    // A state and its sample have the same observed history, so one seed must turn both into the same world.
    private void checkIndependence(
            ReferenceGame<M, V, E> reference,
            int played,
            State<M, V, E> state,
            State<M, V, E> sample,
            long seed,
            int horizon) {
        State<M, V, E> fromTruth = worlds.sample(state, seed);
        State<M, V, E> fromSample = worlds.sample(sample, seed);
        varied = varied
                || !Checksum.of(sample).equals(Checksum.of(fromTruth))
                || !worlds.stayAlike(worlds.copy(sample), worlds.copy(fromTruth), seed, horizon);
        if (!Checksum.of(fromTruth).equals(Checksum.of(fromSample))
                || !worlds.stayAlike(fromTruth, fromSample, seed, horizon)) {
            throw reference.failure(
                    Guarantee.SAMPLES_HIDE,
                    played,
                    "a sample depends on the hidden order that it was drawn from; sort hidden cards before shuffling");
        }
    }

    private static Multiset<String> census(State<?, ?, ?> state) {
        Multiset<String> pieces = TreeMultiset.create();
        state.census(pieces::add);
        return pieces;
    }
}
