package io.dungeonsim.explain;

import io.dungeonsim.statistics.Difference;
import io.dungeonsim.statistics.Estimate;
import io.dungeonsim.strategy.StrategySpec;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How people's games compare with a strategy's. It is the answer of a {@link Playtest}.
 *
 * @param people where each person's game stopped, in the order given
 * @param bots each strategy's games on the same seeds, the main strategy first; none if that was cancelled
 * @param choices how many of people's moves were not forced, up to each game's win
 * @param agreement the share of those choices at which the strategy played the same
 * @param mistakeKinds the kinds of move that the strategy would not have played, those that cost most in all first
 * @param standIns the weakened strategies that were fitted; none if there was nothing to fit
 * @param crashes how many games and playouts each class of exception crashed; they count as no win
 * @param isPartial whether the work was cancelled before its end
 * @param <M> the typed move
 * @param <V> the view
 */
public record PlaytestFindings<M, V>(
        List<GameEnd> people,
        List<BotGames<M, V>> bots,
        long choices,
        double agreement,
        List<MistakeKind> mistakeKinds,
        List<StandIn<M, V>> standIns,
        Map<String, Long> crashes,
        boolean isPartial) {
    /**
     * A strategy's games on people's seeds.
     *
     * @param strategy who played
     * @param ends where each game stopped
     * @param peoplesLead people's win rate minus the strategy's
     * @param <M> the typed move
     * @param <V> the view
     */
    public record BotGames<M, V>(StrategySpec<M, V> strategy, List<GameEnd> ends, Difference peoplesLead) {}

    /**
     * A kind of move that people played where the strategy would have played another.
     *
     * @param played the kind that was played, such as {@code fight}
     * @param instead the kind of the strategy's move, which may be the same
     * @param count how often it happened
     * @param examined how many of those moves were played out
     * @param cost the mean loss of win chance, with an interval corrected for the number of kinds
     * @param example the examined move that lost the most playouts
     */
    public record MistakeKind(String played, String instead, int count, int examined, Estimate cost, Example example) {}

    /**
     * One move of a person's.
     *
     * @param game the index of the game, in the order given
     * @param move the move's number, from 1
     * @param played its text
     * @param instead the text of the strategy's move
     */
    public record Example(int game, int move, String played, String instead) {}

    /** What a stand-in was fitted to. */
    public enum Fit {
        /** The share of {@code mistakes} that best explains people's moves. */
        MOVES,
        /** The shares of {@code mistakes} and {@code near-best} that together best explain them. */
        MOVES_WITH_NEAR_BEST,
        /** The share of {@code mistakes} that wins as often as people. It is fitted only if the others do not. */
        WINS
    }

    /**
     * The strategy, weakened to play like people.
     *
     * @param fit what it was fitted to
     * @param strategy the strategy with the fitted options, to a tenth of a percent
     * @param mistakes the share of random moves
     * @param nearBest the share of next-best moves, if it was fitted
     * @param winRate how often it wins on people's seeds
     * @param <M> the typed move
     * @param <V> the view
     */
    public record StandIn<M, V>(
            Fit fit, StrategySpec<M, V> strategy, Estimate mistakes, Optional<Estimate> nearBest, Estimate winRate) {}

    /** Returns the share of some games that were won. */
    public static Estimate winRate(List<GameEnd> games) {
        return Estimate.ofShare(games.stream().filter(GameEnd::isWon).count(), games.size());
    }

    /** Returns the stand-in of one fit, if it was made. */
    public Optional<StandIn<M, V>> standIn(Fit fit) {
        return standIns.stream().filter(one -> one.fit() == fit).findFirst();
    }

    /**
     * Returns the stand-in to use: one that explains the moves and wins about as often as people, or else the one
     * fitted to their wins. Near-best choices are preferred only where their share is clearly above zero.
     */
    public Optional<StandIn<M, V>> bestStandIn() {
        return standIn(Fit.MOVES_WITH_NEAR_BEST)
                .filter(one -> one.nearBest().orElseThrow().low() > 0)
                .filter(this::winsLikePeople)
                .or(() -> standIn(Fit.MOVES).filter(this::winsLikePeople))
                .or(() -> standIn(Fit.WINS));
    }

    /** Returns whether a stand-in's win rate lies in the interval of people's. */
    public boolean winsLikePeople(StandIn<M, V> standIn) {
        return winRate(people).contains(standIn.winRate().estimate());
    }
}
