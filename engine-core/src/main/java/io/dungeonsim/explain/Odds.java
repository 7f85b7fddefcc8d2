package io.dungeonsim.explain;

import io.dungeonsim.game.Match;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.statistics.Difference;
import io.dungeonsim.statistics.Estimate;
import io.dungeonsim.statistics.internal.PairedWins;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Asks for the chance that a strategy wins from a position, and after each legal move.
 *
 * <pre>{@code
 * Odds.Answer<M> odds = Odds.of(match, strategy).samples(2000).run();
 * }</pre>
 *
 * @param <M> the typed move
 * @param <V> the view
 */
public final class Odds<M, V> extends Question<Odds<M, V>> {
    /** The most samples that a question may ask for. */
    public static final int MOST_SAMPLES = 100_000_000;

    private static final int LEAST_BY_DEFAULT = 30;
    // A playout is about half a game, so this takes about twice as long as the strategy's default run.
    private static final int PLAYOUTS_PER_DEFAULT_GAME = 4;

    private final Playouts<M, V> playouts;
    private final boolean isOver;
    private int samples;

    /**
     * The chances in one position.
     *
     * @param winChance the chance to win if the strategy chooses the next move too
     * @param moves every legal move, the best first; none if the game is over or an opponent is to move
     * @param samples how many samples each move was played on
     * @param crashes how many playouts each class of exception crashed; they count as no win
     * @param isPartial whether the work was cancelled before its end
     * @param <M> the typed move
     */
    public record Answer<M>(
            Estimate winChance, List<Move<M>> moves, int samples, Map<String, Long> crashes, boolean isPartial) {}

    /**
     * The chance after one move. The tests and intervals of differences are corrected for every pair of moves, so the
     * risk of any false finding is at most 5%, even though the best move is picked from the same samples.
     *
     * @param move the move
     * @param winChance the chance to win if the strategy plays on after it
     * @param versusBest its chance minus that of the best move
     * @param clearlyBetterThan the moves that are clearly worse than it
     * @param <M> the typed move
     */
    public record Move<M>(M move, Estimate winChance, Difference versusBest, List<M> clearlyBetterThan) {}

    private Odds(Playouts<M, V> playouts, int defaultGames, boolean isOver) {
        this.isOver = isOver;
        this.playouts = playouts;
        long shared = (long) PLAYOUTS_PER_DEFAULT_GAME
                * defaultGames
                / (playouts.legalMoves().size() + 1);
        samples = (int) Math.max(LEAST_BY_DEFAULT, Math.min(defaultGames, shared));
    }

    /** Starts the question about a match's present position. */
    public static <M, V> Odds<M, V> of(Match<M, V, ?> match, StrategySpec<M, V> strategy) {
        return new Odds<>(
                Playouts.from(match, strategy).untilWon(), strategy.type().defaultGamesPerBatch(), match.isOver());
    }

    /**
     * Plays each move on this many samples. The default is lower for a slow strategy or many moves.
     *
     * @throws BadInputException unless the number is from 1 to {@link #MOST_SAMPLES}
     */
    public Odds<M, V> samples(long count) {
        samples = checkSamples(count);
        return this;
    }

    /** Returns the seat that the question is about; see {@link Playouts}. */
    public int seat() {
        return playouts.seat();
    }

    /** Plays the samples. */
    public Answer<M> run() {
        List<M> legal = playouts.legalMoves();
        List<Playouts<M, V>> arms = new ArrayList<>();
        legal.forEach(move -> arms.add(playouts.after(move)));
        arms.add(playouts);
        Batches batches = batches((long) samples * arms.size());
        Wins wins = batches.wins(arms, firstSeed, samples);
        Estimate chance = wins.chance(legal.size());
        return new Answer<>(
                isOver && wins.samples() > 0 ? exact(chance.estimate()) : chance,
                rank(legal, wins),
                wins.samples(),
                batches.crashes(),
                batches.isPartial());
    }

    @Override
    Odds<M, V> self() {
        return this;
    }

    static Estimate exact(double value) {
        return new Estimate(value, value, value);
    }

    static int checkSamples(long count) {
        if (count < 1 || count > MOST_SAMPLES) {
            throw new BadInputException("the number of samples is " + count + "; it must be 1 to " + MOST_SAMPLES);
        }
        return (int) count;
    }

    private static <M> List<Move<M>> rank(List<M> legal, Wins wins) {
        // The last arm leaves the first move to the strategy.
        List<Integer> order =
                wins.bestFirst().stream().filter(arm -> arm < legal.size()).toList();
        List<PairedWins> pairs = new ArrayList<>();
        for (int better = 0; better < order.size(); better++) {
            for (int worse = better + 1; worse < order.size(); worse++) {
                pairs.add(wins.paired(order.get(worse), order.get(better)));
            }
        }
        List<Difference> gaps = Wins.corrected(pairs);
        List<Move<M>> moves = new ArrayList<>();
        int pair = 0;
        for (int rank = 0; rank < order.size(); rank++) {
            List<M> beaten = new ArrayList<>();
            for (int worse = rank + 1; worse < order.size(); worse++) {
                if (gaps.get(pair++).isSignificant()) {
                    beaten.add(legal.get(order.get(worse)));
                }
            }
            // The best move's pairs come first.
            Difference versusBest = rank == 0 ? new Difference(0, 0, 0, 1) : gaps.get(rank - 1);
            int move = order.get(rank);
            moves.add(new Move<>(legal.get(move), wins.chance(move), versusBest, List.copyOf(beaten)));
        }
        return List.copyOf(moves);
    }
}
