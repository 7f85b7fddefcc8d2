package io.dungeonsim.conformance;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Checks that the events that one competing seat hears do not reveal what is hidden from it.
 *
 * <ol>
 * <li>Take three worlds in which the seat has the same view and the same samples, but has not heard the same events.
 * <li>See whether the second or the third is nearer to the first in its events.
 * <li>See which is nearer in all seats' views, now and over the next moves.
 * <li>If the events reveal nothing, the two answers agree half of the time. Run a sign test for each kind of event.
 * </ol>
 */
final class SeatEventLeakCheck<M, V, E> {
    private static final int WORLDS = 9;
    private static final int HORIZON = 4;
    private static final int MOST_PROBES = 60;

    private static final int EVIDENCE = 40;
    // An opponent's open choice of move hints at its hand in any game. Only a strong hint counts as a secret told.
    private static final double LEAST_LEAD_OF_A_CHOICE = 0.3;

    private final Game<M, V, E> game;
    private final int seat;
    private final PairedPlay<M, V, E> worlds;
    private final MoveList legal = new MoveList();
    private final Map<String, SignTest> tests = new HashMap<>();

    /** Where the differences between worlds come from. */
    enum Source {
        DEAL,
        CHANCE,
        CHOICE
    }

    /** A world, and the events by which the seat heard of it. */
    record Heard<M, V, E>(State<M, V, E> world, List<?> events) {}

    SeatEventLeakCheck(Game<M, V, E> game, int seat) {
        this.game = game;
        this.seat = seat;
        worlds = new PairedPlay<>(game);
    }

    void check(ReferenceGame<M, V, E> reference, Rng random) {
        State<M, V, E> state = game.newState();
        int stride = 1 + reference.length() / MOST_PROBES;
        reference.atEachPosition(Guarantee.EVENTS_HIDE, played -> {
            if (played > 0 && played % stride == 0) {
                probe(reference, played, state, Source.CHANCE, random);
                if (state.seat() != seat) {
                    probe(reference, played, state, Source.CHOICE, random);
                }
            }
            reference.advance(state, played, null);
        });
    }

    private void probe(ReferenceGame<M, V, E> reference, int played, State<M, V, E> before, Source source, Rng random) {
        Map<Object, List<Heard<M, V, E>>> byView = new HashMap<>();
        for (int i = 0; i < WORLDS; i++) {
            State<M, V, E> world = worlds.sample(before, seat, random.nextLong());
            int code = source == Source.CHOICE
                    ? worlds.anyMove(world, random.nextLong())
                    : reference.codes.get(played - 1);
            legal.fill(world);
            if (legal.indexOf(code) >= 0) {
                PairedPlay.Observation seen = worlds.play(world, code, seat);
                List<Heard<M, V, E>> alike = byView.computeIfAbsent(seen.view(), view -> new ArrayList<>());
                alike.add(new Heard<>(world, seen.events()));
                if (alike.size() == 3) {
                    judge(reference, played, source, alike, random.nextLong());
                    alike.clear();
                }
            }
        }
    }

    /** Adds three worlds with the same view to the sign test, and throws once the evidence is enough. */
    void judge(ReferenceGame<M, V, E> reference, int played, Source source, List<Heard<M, V, E>> three, long seed) {
        Heard<M, V, E> first = three.get(0);
        int nearerEvents = nearer(three.stream().map(Heard::events).toList());
        if (nearerEvents == 0 || first.world.isOver() || !haveSameSamples(three, seed)) {
            return;
        }
        int nearerWorld = nearer(three.stream()
                .map(heard -> worlds.viewsAhead(heard.world, seed, HORIZON))
                .toList());
        List<?> other = three.get(nearerEvents > 0 ? 2 : 1).events;
        int at = Arrays.mismatch(first.events.toArray(), other.toArray());
        if (at < 0) {
            return;
        }
        Object event = at < first.events.size() ? first.events.get(at) : other.get(at);
        SignTest test = tests.computeIfAbsent(source + event.getClass().getName(), absent -> new SignTest());
        test.add(nearerEvents * nearerWorld);
        if (nearerEvents == nearerWorld
                && test.isPositive(EVIDENCE, source == Source.CHOICE ? LEAST_LEAD_OF_A_CHOICE : 0)) {
            throw reference.failure(
                    Guarantee.EVENTS_HIDE,
                    played,
                    "events such as '" + event + "' tell seat " + seat + " something that its view hides; either"
                            + " sees() should keep them from it, or its samples forget something shown");
        }
    }

    private boolean haveSameSamples(List<Heard<M, V, E>> three, long seed) {
        State<M, V, E> sample = worlds.sample(three.get(0).world, seat, seed);
        return three.stream()
                .skip(1)
                .allMatch(heard -> worlds.areAlike(sample, worlds.sample(heard.world, seat, seed), seed, HORIZON));
    }

    /** Returns 1 if the second list is more like the first than the third is, -1 if it is less so, or else 0. */
    private static int nearer(List<? extends List<?>> three) {
        if (three.get(1).equals(three.get(2))) {
            return 0;
        }
        return Integer.signum(Integer.compare(
                Resemblance.of(three.get(0), three.get(1)), Resemblance.of(three.get(0), three.get(2))));
    }
}
