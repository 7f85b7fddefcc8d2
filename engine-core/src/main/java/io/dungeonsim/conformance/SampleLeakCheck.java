package io.dungeonsim.conformance;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.State;
import java.util.HashMap;
import java.util.Map;

/**
 * Checks that samples keep nothing of the true deck or dice. It finds twins, two seeds with the same opening view, and
 * requires that they give the same samples. Twins differ in every stream of chance, so this catches a stream that the
 * sampler forgets to redraw.
 */
final class SampleLeakCheck<M, V, E> {
    private static final int SEEDS_SEARCHED = 20_000;
    private static final int PAIRS_WANTED = 24;
    private static final int HORIZON = 200;
    private static final int MOVES_FOLLOWED = 4;

    private final Game<M, V, E> game;
    private final PairedPlay<M, V, E> worlds;
    private int pairs;
    private int pairsWithLikeEvents;
    private boolean diverged;

    SampleLeakCheck(Game<M, V, E> game) {
        this.game = game;
        worlds = new PairedPlay<>(game);
    }

    /** Returns whether any twins were found. */
    boolean check(long firstSeed) {
        Map<Integer, Long> seedsByView = new HashMap<>();
        State<M, V, E> state = game.newState();
        long seed = firstSeed;
        for (; seed - firstSeed < SEEDS_SEARCHED && pairs < PAIRS_WANTED; seed++) {
            long current = seed;
            ReferenceGame<M, V, E> reference = ReferenceGame.opening(game, seed);
            reference.atEachPosition(Guarantee.NO_CRASH, start -> {
                state.reset(current, null);
                Long twin = seedsByView.put(state.view().hashCode(), current);
                if (twin != null) {
                    compare(reference, twin);
                }
            });
        }
        if (pairs == PAIRS_WANTED && pairsWithLikeEvents == 0) {
            throw ReferenceGame.opening(game, seed - 1)
                    .failure(
                            Guarantee.EVENTS_HIDE,
                            0,
                            "openings that look alike never have the same events, so those tell what the view hides");
        }
        return pairs > 0;
    }

    /** Returns whether any twins went different ways, which proves that something was hidden. */
    boolean diverged() {
        return diverged;
    }

    private void compare(ReferenceGame<M, V, E> reference, long twinSeed) {
        State<M, V, E> one = game.newState();
        State<M, V, E> twin = game.newState();
        PairedPlay.Observation seen = worlds.start(one, reference.seed);
        PairedPlay.Observation twinSeen = worlds.start(twin, twinSeed);
        if (!seen.view().equals(twinSeen.view())) {
            return;
        }
        pairs++;
        boolean alike = seen.equals(twinSeen);
        pairsWithLikeEvents += alike ? 1 : 0;
        diverged = diverged || !worlds.stayAlike(worlds.copy(one), worlds.copy(twin), twinSeed, HORIZON);
        for (int played = 0; alike && played <= MOVES_FOLLOWED && !one.isOver(); played++) {
            long key = reference.seed * (MOVES_FOLLOWED + 1) + played;
            if (!worlds.stayAlike(worlds.sample(one, key), worlds.sample(twin, key), key, HORIZON)) {
                throw reference.failure(
                        Guarantee.SAMPLES_HIDE,
                        played,
                        "seed " + twinSeed + " looks the same so far but gives other samples, so a sample keeps"
                                + " some of the true order or chance");
            }
            int code = worlds.anyMove(one, key);
            reference.names.add(String.valueOf(one.move(code)));
            alike = worlds.play(one, code).equals(worlds.play(twin, code));
        }
    }
}
