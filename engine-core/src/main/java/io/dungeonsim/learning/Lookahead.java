package io.dungeonsim.learning;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.State;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds what a move is worth by playing it in a sampled world, through the choices that it leaves pending. It belongs
 * to one thread.
 *
 * <p>A pending choice is made without seeing what follows it: its options are compared in worlds that are sampled
 * afresh at that point, and only the one chosen is played in the first world. So a gamble that may be declined is
 * never valued as if its result were known.
 *
 * @param <M> the typed move
 * @param <V> the view
 */
public final class Lookahead<M, V> {
    // Bounds the cost of one call, where choices are nested deeply or offer many options.
    private static final int MOST_MOVES = 2000;

    private final Game<M, V, ?> game;
    private final Judge<M, V> judge;
    private final int worlds;
    private final int depth;
    private final List<Level<M, V>> levels = new ArrayList<>();
    private int movesLeft;

    /**
     * Values positions for a {@link Lookahead}.
     *
     * @param <M> the typed move
     * @param <V> the view
     */
    public interface Judge<M, V> {
        /**
         * Returns what a position is worth to the player, from what the player knows. It may be over, or still pending
         * if the search has reached its limits.
         */
        double value(State<M, V, ?> position);

        /** Returns whether a position that is not over waits for a choice within the move that is being tried. */
        boolean isPending(State<M, V, ?> position);
    }

    private record Level<M, V>(State<M, V, ?> played, State<M, V, ?> sample, MoveList options) {}

    /**
     * Prepares a search.
     *
     * @param worlds the worlds in which a pending choice's options are compared; each nested choice gets half as many
     * @param depth the most pending choices in a row that are followed
     */
    public Lookahead(Game<M, V, ?> game, Judge<M, V> judge, int worlds, int depth) {
        this.game = game;
        this.judge = judge;
        this.worlds = worlds;
        this.depth = depth;
    }

    /**
     * Returns the value after a legal move in one world, which is left unchanged. Compare moves in the same worlds, so
     * that luck cancels out.
     */
    public double value(State<M, V, ?> world, int move, Rng random) {
        movesLeft = MOST_MOVES;
        return play(world, move, 0, worlds, 0, random);
    }

    private double play(State<M, V, ?> world, int move, int level, int samples, int choices, Rng random) {
        Level<M, V> own = level(level);
        copy(world, own.played);
        own.played.apply(move, null);
        movesLeft--;
        for (int made = choices; made < depth && !own.played.isOver() && judge.isPending(own.played); made++) {
            own.played.apply(choose(level, samples, made + 1, random), null);
        }
        return judge.value(own.played);
    }

    private int choose(int level, int samples, int choices, Rng random) {
        Level<M, V> own = level(level);
        own.options.fill(own.played);
        int count = own.options.size();
        double[] totals = new double[count];
        for (int i = 0; i < samples && count > 1 && (i == 0 || movesLeft > 0); i++) {
            copy(own.played, own.sample);
            own.sample.resample(random.nextLong());
            // With the budget spent, every option is still tried once, but no further.
            int followed = movesLeft > 0 ? choices : depth;
            for (int option = 0; option < count; option++) {
                totals[option] +=
                        play(own.sample, own.options.get(option), level + 1, (samples + 1) / 2, followed, random);
            }
        }
        int best = 0;
        for (int option = 1; option < count; option++) {
            best = totals[option] > totals[best] ? option : best;
        }
        return own.options.get(best);
    }

    private Level<M, V> level(int level) {
        if (level == levels.size()) {
            levels.add(new Level<>(game.newState(), game.newState(), new MoveList()));
        }
        return levels.get(level);
    }

    // Both states come from one game, so their event types agree.
    @SuppressWarnings("unchecked")
    static <M, V, E> void copy(State<M, V, ?> from, State<M, V, E> to) {
        to.copyFrom((State<M, V, E>) from);
    }
}
