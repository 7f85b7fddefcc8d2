package io.dungeonsim.conformance;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.State;
import java.util.HashMap;
import java.util.Map;

/**
 * Finds twins, which are two seeds whose openings look alike, and checks that they give the same samples. This is what
 * catches a stream of chance that a sampler forgets to redraw, since twins differ in every stream.
 */
final class TwinCheck<M, V, E> {
    private static final int SEEDS_SEARCHED = 20_000;
    private static final int PAIRS_WANTED = 24;
    private static final int HORIZON = 200;
    private static final int MOVES_FOLLOWED = 4;

    private final Game<M, V, E> game;
    private final Worlds<M, V, E> worlds;
    private int pairs;
    private int pairsWithLikeEvents;
    private boolean parted;

    TwinCheck(Game<M, V, E> game) {
        this.game = game;
        worlds = new Worlds<>(game);
    }

    /** Returns whether any twins were found. */
    boolean check(long firstSeed) {
        Map<Integer, Long> seedsByView = new HashMap<>();
        State<M, V, E> state = game.newState();
        long seed = firstSeed;
        for (; seed - firstSeed < SEEDS_SEARCHED && pairs < PAIRS_WANTED; seed++) {
            long current = seed;
            Trace<M, V, E> trace = Trace.opening(game, seed);
            trace.atEachPosition(Guarantee.NO_CRASH, start -> {
                state.reset(current, null);
                Long twin = seedsByView.put(state.view().hashCode(), current);
                if (twin != null) {
                    compare(trace, twin);
                }
            });
        }
        if (pairs == PAIRS_WANTED && pairsWithLikeEvents == 0) {
            throw Trace.opening(game, seed - 1)
                    .failure(
                            Guarantee.EVENTS_HIDE,
                            0,
                            "openings that look alike never have the same events, so those tell what the view hides");
        }
        return pairs > 0;
    }

    /** Returns whether any twins went different ways, which proves that something was hidden. */
    boolean parted() {
        return parted;
    }

    private void compare(Trace<M, V, E> trace, long twinSeed) {
        State<M, V, E> one = game.newState();
        State<M, V, E> twin = game.newState();
        Worlds.Sight seen = worlds.start(one, trace.seed);
        Worlds.Sight twinSeen = worlds.start(twin, twinSeed);
        if (!seen.view().equals(twinSeen.view())) {
            return;
        }
        pairs++;
        boolean alike = seen.equals(twinSeen);
        pairsWithLikeEvents += alike ? 1 : 0;
        parted = parted || !worlds.stayAlike(worlds.copy(one), worlds.copy(twin), twinSeed, HORIZON);
        for (int played = 0; alike && played <= MOVES_FOLLOWED && !one.isOver(); played++) {
            long key = trace.seed * (MOVES_FOLLOWED + 1) + played;
            if (!worlds.stayAlike(worlds.sample(one, key), worlds.sample(twin, key), key, HORIZON)) {
                throw trace.failure(
                        Guarantee.SAMPLES_HIDE,
                        played,
                        "seed " + twinSeed + " looks the same so far but gives other samples, so a sample keeps"
                                + " some of the true order or chance");
            }
            int code = worlds.anyMove(one, key);
            trace.names.add(String.valueOf(one.move(code)));
            alike = worlds.play(one, code).equals(worlds.play(twin, code));
        }
    }
}
