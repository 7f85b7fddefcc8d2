package io.dungeonsim.conformance;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.State;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Checks that what a move shows says no more about the future than the sampler allows.
 *
 * <p>It plays one move in several worlds and takes two in which it looked the same. If events foretell nothing, those
 * two go on alike no longer than their own samples do. A sign test, kept for each kind of event, finds the excess.
 */
final class ForesightCheck<M, V, E> {
    private static final int WORLDS = 12;
    private static final int HORIZON = 6;
    private static final int MOST_PROBES = 60;
    // A fair walk of n steps passes sqrt(50 n) with a chance below exp(-25), so a sound game is not accused.
    private static final int EVIDENCE = 50;

    private final Game<M, V, E> game;
    private final Worlds<M, V, E> worlds;
    private final Map<String, Score> scores = new HashMap<>();

    private static final class Score {
        long lead;
        long trials;
    }

    ForesightCheck(Game<M, V, E> game) {
        this.game = game;
        worlds = new Worlds<>(game);
    }

    void check(Trace<M, V, E> trace, Rng random) {
        State<M, V, E> state = game.newState();
        int stride = 1 + trace.length() / MOST_PROBES;
        trace.atEachPosition(Guarantee.EVENTS_HIDE, played -> {
            if (played > 0 && played % stride == 0) {
                probe(trace, played, state, random);
            }
            trace.advance(state, played, null);
        });
    }

    private void probe(Trace<M, V, E> trace, int played, State<M, V, E> before, Rng random) {
        Map<Worlds.Sight, State<M, V, E>> seen = new HashMap<>();
        for (int i = 0; i < WORLDS; i++) {
            State<M, V, E> world = worlds.sample(before, random.nextLong());
            Worlds.Sight sight = worlds.play(world, trace.codes.get(played - 1));
            State<M, V, E> alike = world.isOver() ? null : seen.put(sight, world);
            if (alike != null) {
                weigh(trace, played, sight.events(), excess(world, alike, random));
                return;
            }
        }
    }

    private int excess(State<M, V, E> one, State<M, V, E> other, Rng random) {
        long moves = random.nextLong();
        State<M, V, E> oneSample = worlds.sample(one, random.nextLong());
        State<M, V, E> otherSample = worlds.sample(other, random.nextLong());
        return Integer.signum(Integer.compare(
                worlds.agreement(one, other, moves, HORIZON),
                worlds.agreement(oneSample, otherSample, moves, HORIZON)));
    }

    private void weigh(Trace<M, V, E> trace, int played, List<?> events, int excess) {
        for (String kind : events.stream()
                .map(event -> event.getClass().getSimpleName())
                .distinct()
                .toList()) {
            Score score = scores.computeIfAbsent(kind, absent -> new Score());
            score.lead += excess;
            score.trials += Math.abs(excess);
            if (score.lead > 0 && score.lead * score.lead > EVIDENCE * score.trials) {
                throw trace.failure(
                        Guarantee.EVENTS_HIDE,
                        played,
                        "moves with a " + kind + " event foretell what comes next; either the event shows something"
                                + " hidden, or samples forget something shown");
            }
        }
    }
}
