package io.dungeonsim.conformance;

import io.dungeonsim.conformance.SeatEventLeakCheck.Heard;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.State;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Checks that the deal is hidden from one competing seat. It searches for seeds whose openings give the seat the same
 * view. If they also give it the same events, they must give it the same samples. If not, the events must not tell the
 * deal.
 */
final class SeatOpeningCheck<M, V, E> {
    private static final int SEEDS_SEARCHED = 20_000;
    private static final int PAIRS_WANTED = 1000;
    private static final int PAIRS_FOLLOWED_FAR = 24;
    private static final int FAR_HORIZON = 200;
    private static final int NEAR_HORIZON = 4;

    private final Game<M, V, E> game;
    private final int seat;
    private final PairedPlay<M, V, E> worlds;
    private final SeatEventLeakCheck<M, V, E> eventLeaks;
    private int pairs;
    private int pairsWithLikeEvents;
    private boolean sawOnlyTheOrderDiffer;

    SeatOpeningCheck(Game<M, V, E> game, int seat) {
        this.game = game;
        this.seat = seat;
        worlds = new PairedPlay<>(game);
        eventLeaks = new SeatEventLeakCheck<>(game, seat);
    }

    /** Returns whether any two openings looked alike. */
    boolean check(long firstSeed) {
        Map<Integer, List<Long>> seedsByView = new HashMap<>();
        State<M, V, E> state = game.newState();
        long seed = firstSeed;
        for (; seed - firstSeed < SEEDS_SEARCHED && pairs < PAIRS_WANTED; seed++) {
            ReferenceGame<M, V, E> reference = ReferenceGame.opening(game, seed);
            reference.atEachPosition(Guarantee.NO_CRASH, start -> {
                int view = worlds.start(state, reference.seed, seat).view().hashCode();
                List<Long> alike = seedsByView.computeIfAbsent(view, absent -> new ArrayList<>());
                alike.add(0, reference.seed);
                if (alike.size() > 1) {
                    compare(reference, alike);
                }
                if (alike.size() == 3) {
                    alike.clear();
                }
            });
        }
        if (pairs >= PAIRS_FOLLOWED_FAR && pairsWithLikeEvents == 0 && !sawOnlyTheOrderDiffer) {
            throw ReferenceGame.opening(game, seed - 1)
                    .failure(
                            Guarantee.EVENTS_HIDE,
                            0,
                            "openings that look alike to seat " + seat + " never give it the same events, so those"
                                    + " tell what its view hides; either sees() should keep them from it, or its view should show what they tell");
        }
        return pairs > 0;
    }

    private void compare(ReferenceGame<M, V, E> reference, List<Long> seeds) {
        List<Heard<M, V, E>> openings = new ArrayList<>();
        List<Object> views = new ArrayList<>();
        for (long seed : seeds) {
            State<M, V, E> world = game.newState();
            PairedPlay.Observation seen = worlds.start(world, seed, seat);
            openings.add(new Heard<>(world, seen.events()));
            views.add(seen.view());
        }
        if (views.stream().distinct().count() > 1 || openings.get(0).world().isOver()) {
            return;
        }
        pairs++;
        sawOnlyTheOrderDiffer = sawOnlyTheOrderDiffer || onlyTheOrderDiffers(openings.get(0), openings.get(1));
        if (openings.get(0).events().equals(openings.get(1).events())) {
            int horizon = pairsWithLikeEvents++ < PAIRS_FOLLOWED_FAR ? FAR_HORIZON : NEAR_HORIZON;
            State<M, V, E> sample = worlds.sample(openings.get(0).world(), seat, pairs);
            if (!worlds.areAlike(sample, worlds.sample(openings.get(1).world(), seat, pairs), pairs, horizon)) {
                throw reference.failure(
                        Guarantee.SAMPLES_HIDE,
                        0,
                        "seed " + seeds.get(1) + " looks the same to seat " + seat + " but gives it other samples, so"
                                + " a sample keeps an opponent's hidden card, or the true order or chance");
            }
        }
        if (openings.size() == 3) {
            eventLeaks.judge(reference, 0, SeatEventLeakCheck.Source.DEAL, openings, pairs);
        }
    }

    // Events may list a hand in the order of the deal while the view sorts it. That is no leak if it can happen
    // although the other seats hold other cards.
    private boolean onlyTheOrderDiffers(Heard<M, V, E> one, Heard<M, V, E> other) {
        return Resemblance.differOnlyInOrder(one.events(), other.events())
                && !StateSnapshot.views(one.world()).equals(StateSnapshot.views(other.world()));
    }
}
