package io.dungeonsim.conformance;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.State;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Checks that events do not reveal hidden cards or future rolls.
 *
 * <ol>
 * <li>Play one move in several sampled worlds, and take two in which the player saw the same.
 * <li>Play both on, and count how long they look alike.
 * <li>Resample both, and count again. If the events revealed nothing, neither count tends to be longer.
 * <li>Run a sign test on the difference, for each kind of event.
 * </ol>
 */
final class EventLeakCheck<M, V, E> {
    private static final int WORLDS = 12;
    private static final int HORIZON = 6;
    private static final int MOST_PROBES = 60;

    private static final int EVIDENCE = 50;

    private final Game<M, V, E> game;
    private final PairedPlay<M, V, E> worlds;
    private final Map<String, SignTest> tests = new HashMap<>();

    EventLeakCheck(Game<M, V, E> game) {
        this.game = game;
        worlds = new PairedPlay<>(game);
    }

    void check(ReferenceGame<M, V, E> reference, Rng random) {
        State<M, V, E> state = game.newState();
        int stride = 1 + reference.length() / MOST_PROBES;
        reference.atEachPosition(Guarantee.EVENTS_HIDE, played -> {
            if (played > 0 && played % stride == 0) {
                probe(reference, played, state, random);
            }
            reference.advance(state, played, null);
        });
    }

    private void probe(ReferenceGame<M, V, E> reference, int played, State<M, V, E> before, Rng random) {
        Map<PairedPlay.Observation, State<M, V, E>> seen = new HashMap<>();
        for (int i = 0; i < WORLDS; i++) {
            State<M, V, E> world = worlds.sample(before, random.nextLong());
            PairedPlay.Observation observation = worlds.play(world, reference.codes.get(played - 1));
            State<M, V, E> alike = world.isOver() ? null : seen.put(observation, world);
            if (alike != null) {
                addToSignTest(reference, played, observation.events(), excess(world, alike, random));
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

    private void addToSignTest(ReferenceGame<M, V, E> reference, int played, List<?> events, int excess) {
        for (String kind : events.stream()
                .map(event -> event.getClass().getSimpleName())
                .distinct()
                .toList()) {
            SignTest test = tests.computeIfAbsent(kind, absent -> new SignTest());
            test.add(excess);
            if (test.isPositive(EVIDENCE, 0)) {
                throw reference.failure(
                        Guarantee.EVENTS_HIDE,
                        played,
                        "moves with a " + kind + " event foretell what comes next; either the event shows something"
                                + " hidden, or samples forget something shown");
            }
        }
    }
}
