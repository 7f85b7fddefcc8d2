package io.dungeonsim.strategy;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.chance.Chance;
import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.IllegalMoveException;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.Redraw;
import io.dungeonsim.game.State;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Asks each seat's strategy for moves. It hides the true state from them, and gives them a separate stream of chance. It
 * belongs to one thread. Get one from {@link StrategySpec#newBot}.
 *
 * @param <M> the typed move
 * @param <V> the view
 */
public final class Bot<M, V> implements AutoCloseable {
    private static final long STREAM = Chance.stream("strategy");
    // Each decision has its own stretch of the stream, so one that draws more does not shift the next.
    private static final int DRAWS_PER_DECISION_LOG2 = 36;

    private final StrategySpec<M, V> spec;
    private final Players<M, V> players;
    private final Strategy<M, V> strategy;
    private final Decision<M, V> decision;
    private final @Nullable Consumer<Object> listener;
    private final Rng random = new Rng(0);
    private long key;
    private long seed;

    // What it knows of the match that it was last shown.
    private @Nullable MatchFollower<M> follower;
    private List<M> knownHistory = List.of();
    private List<M> expectedHistory = List.of();
    private List<Redraw> redraws = List.of();
    private boolean following;
    private boolean ended;
    private Game<M, V, ?> sameRules;
    private volatile @Nullable Bot<M, V> forOtherRules;

    Bot(Game<M, V, ?> game, StrategySpec<M, V> spec) {
        this.spec = spec;
        sameRules = game;
        State<M, V, ?> blank = game.newState();
        players = new Players<>(game, blank, spec);
        strategy = players.strategy();
        listener = players.observe() ? players::hear : null;
        decision = new Decision<>(game, blank);
    }

    /**
     * Returns the move that the strategy of the seat to move would play now. Played from the start, its moves are those
     * of a simulation. A {@link GameObserver} first hears what has happened since it was last asked. A match under
     * other rules than this bot's is played by new instances of the strategies, made for those rules.
     *
     * @throws IllegalStateException if the match is over
     */
    public M choose(Match<M, V, ?> match) {
        if (match.isOver()) {
            throw new IllegalStateException("the game is over");
        }
        Bot<M, V> other = forRulesOf(match.game());
        if (other != null) {
            return other.choose(match);
        }
        List<M> history = follow(match);
        State<M, V, ?> state = match.copyState();
        M move = state.move(choose(state, match.decisions()));
        expectedHistory = Stream.concat(history.stream(), Stream.of(move)).collect(toUnmodifiableList());
        return move;
    }

    /** Plays a match to its end. */
    public void finish(Match<M, V, ?> match) {
        while (!match.isOver()) {
            match.play(choose(match));
        }
        endGame(match);
    }

    /** Tells each {@link GameObserver} the last events and the ending of a match, once. It does nothing before the end. */
    public void endGame(Match<M, V, ?> match) {
        if (listener == null || !match.isOver()) {
            return;
        }
        Bot<M, V> other = forRulesOf(match.game());
        if (other != null) {
            other.endGame(match);
            return;
        }
        expectedHistory = follow(match);
        if (!ended) {
            ended = true;
            players.endGame(match.copyState());
        }
    }

    /** Returns the bot that plays a game in place of this one, or null if this one was made for its rules. */
    private @Nullable Bot<M, V> forRulesOf(Game<M, V, ?> game) {
        if (isMadeFor(game)) {
            return null;
        }
        Bot<M, V> other = forOtherRules;
        if (other == null || !other.isMadeFor(game)) {
            if (other != null) {
                other.close();
            }
            other = new Bot<>(game, spec);
            forOtherRules = other;
        }
        return other;
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isMadeFor(Game<M, V, ?> game) {
        // Comparing rules is slow, so the last game that passed is remembered.
        if (game != sameRules && game.rules().equals(sameRules.rules())) {
            sameRules = game;
        }
        return game == sameRules;
    }

    private List<M> follow(Match<M, V, ?> match) {
        List<M> history = match.history();
        boolean continues = following
                && match.seed() == seed
                && match.redraws().equals(redraws)
                && !history.isEmpty()
                && startsWith(history, knownHistory);
        if (!continues) {
            newGame(match.seed());
            knownHistory = List.of();
            redraws = match.redraws();
            following = true;
            ended = false;
        } else if (players.compete() ? !startsWith(history, expectedHistory) : !history.equals(expectedHistory)) {
            strategy.forget();
        }
        if (listener != null) {
            if (follower == null) {
                follower = new MatchFollower<>(decision.game(), listener);
            }
            // If an observer throws, the next call starts afresh.
            following = false;
            if (!continues) {
                follower.start(match);
            }
            follower.play(history.subList(knownHistory.size(), history.size()));
            following = true;
        }
        knownHistory = history;
        return history;
    }

    private boolean startsWith(List<M> history, List<M> start) {
        return history.size() >= start.size()
                && history.subList(0, start.size()).equals(start);
    }

    /**
     * Prepares for {@link #choose(State, int)} in the game of a seed. Call it before the state is reset. Then pass
     * {@link #listener()} to the state's {@code reset} and {@code apply}, and call {@link #endGame(State)} at the end.
     */
    public void newGame(long seed) {
        this.seed = seed;
        key = Chance.key(seed, STREAM);
        strategy.forget();
        if (listener != null) {
            following = false;
            players.startGame(seed);
        }
    }

    /** Drops the strategies' plans. Call it when the move that {@link #choose(State, int)} returned is not played. */
    public void forget() {
        strategy.forget();
    }

    /** Returns what passes each event to the {@link GameObserver}s whose seats see it, or null if there are none. */
    public @Nullable Consumer<Object> listener() {
        return listener;
    }

    /** Returns a listener that serves both {@link #listener()} and the caller's own, or null if both are null. */
    public <E> @Nullable Consumer<? super E> listenerWith(@Nullable Consumer<? super E> other) {
        Consumer<Object> own = listener;
        if (own == null) {
            return other;
        }
        return other == null
                ? own
                : (E event) -> {
                    other.accept(event);
                    own.accept(event);
                };
    }

    /** Tells each {@link GameObserver} the ending of a state that is over or has reached the decision limit. */
    public void endGame(State<M, V, ?> state) {
        if (listener != null) {
            players.endGame(state);
        }
    }

    /**
     * Closes the strategies that are {@link AutoCloseable}. Any thread may call it, and later calls do nothing.
     *
     * @throws IllegalStateException if one of them throws; the others are still closed
     */
    @Override
    @SuppressWarnings("try")
    public void close() {
        try (Bot<M, V> other = forOtherRules) {
            players.close();
        }
    }

    /**
     * Returns the code of the move to play in a state that is not over. This is the path that simulations take.
     *
     * @param decisions the number of moves played so far
     * @throws IllegalMoveException if the strategy chooses a move that is not legal
     */
    public int choose(State<M, V, ?> state, int decisions) {
        decision.open(state);
        if (decision.moveCount() == 0) {
            throw new IllegalStateException("the game is not over, but has no legal move");
        }
        random.seek(key, (long) decisions << DRAWS_PER_DECISION_LOG2);
        int index = strategy.chooseIndex(decision, random);
        if (index < 0 || index >= decision.moveCount()) {
            throw new IllegalMoveException("the strategy chose index " + index + " of " + decision.moveCount());
        }
        return decision.code(index);
    }
}
