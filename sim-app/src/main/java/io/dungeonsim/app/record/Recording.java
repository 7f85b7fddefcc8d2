package io.dungeonsim.app.record;

import io.dungeonsim.app.control.CommandFailedException;
import io.dungeonsim.app.record.Playthrough.Step;
import io.dungeonsim.app.report.Winners;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.game.Redraw;
import io.dungeonsim.replay.DivergenceException;
import io.dungeonsim.replay.Replay;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What has been recorded of a game so far. The playing thread adds to it, and the waiting thread can take the result
 * at any time. So the lock is never held while a move is chosen or played.
 */
final class Recording<M, V, E> {
    private final long seed;
    private final List<M> moves = new ArrayList<>();
    private final List<String> checksums = new ArrayList<>();
    private final List<Step<M, V, E>> kept = new ArrayList<>();
    private volatile @Nullable Game<M, V, E> game;
    private volatile @Nullable M moveInPlay;
    private volatile @Nullable Throwable crash;
    private volatile @Nullable String divergence;
    private List<E> openingEvents = List.of();
    private List<Redraw> redraws = List.of();
    private Optional<V> opening = Optional.empty();
    private Standing standing = new Standing(Outcome.IN_PROGRESS, Optional.empty(), Optional.empty(), Map.of());

    private record Standing(
            Outcome outcome, Optional<String> cause, Optional<Winners> winners, Map<String, Integer> metrics) {
        Standing(Match<?, ?, ?> match) {
            this(match.outcome(), match.cause(), Winners.of(match), match.metrics());
        }
    }

    /** Takes the game, unless it is not known before the match starts. */
    Recording(@Nullable Game<M, V, E> game, long seed) {
        this.game = game;
        this.seed = seed;
    }

    /** Records the set-up of a match, and returns the match. */
    Match<M, V, E> begin(Match<M, V, E> match) {
        game = match.game();
        V view = match.view();
        Standing first = new Standing(match);
        synchronized (this) {
            openingEvents = match.openingEvents();
            redraws = match.redraws();
            opening = Optional.of(view);
            standing = first;
        }
        return match;
    }

    /** Records a move, which {@code play} makes on the match. If that throws, the game has crashed. */
    void step(Match<M, V, E> match, M move, Supplier<List<E>> play) {
        moveInPlay = move;
        try {
            add(Step.of(match, move, play), new Standing(match));
        } catch (DivergenceException diverged) {
            moveInPlay = null;
            throw diverged;
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError thrown) {
            crashed(thrown);
        }
    }

    long seed() {
        return seed;
    }

    synchronized int size() {
        return moves.size();
    }

    synchronized void crashed(Throwable thrown) {
        crash = crash == null ? thrown : crash;
    }

    boolean hasCrashed() {
        return crash != null;
    }

    void diverged(DivergenceException diverged) {
        divergence = diverged.getMessage();
    }

    synchronized Playthrough<M, V, E> result(Optional<StrategySpec<M, V>> strategy) {
        Game<M, V, E> played = game;
        if (played == null) {
            throw new CommandFailedException(
                    "the game of seed " + seed + " did not start" + (crash == null ? "" : ": " + crash.getMessage()));
        }
        Replay replay = Replay.of(
                        played, seed, moves.stream().map(String::valueOf).toList(), checksums)
                .withRedraws(redraws);
        Optional<String> crashCause = crash instanceof TimeoutException ? Optional.of("timeout") : Optional.empty();
        return new Playthrough<>(
                played,
                seed,
                strategy,
                openingEvents,
                opening,
                new RecordedSteps<>(played, replay, moves, kept),
                crash == null ? standing.outcome() : Outcome.CRASHED,
                crash == null ? standing.cause() : crashCause,
                crash == null ? standing.winners() : Optional.empty(),
                standing.metrics(),
                Optional.ofNullable(crash),
                Optional.ofNullable(divergence),
                crash == null || moveInPlay == null
                        ? replay
                        : replay.withMove(String.valueOf(moveInPlay)).withRedraws(redraws));
    }

    private synchronized void add(Step<M, V, E> step, Standing after) {
        moves.add(step.move());
        checksums.add(step.checksum());
        if (kept.size() < RecordedSteps.MOST_KEPT) {
            kept.add(step);
        }
        standing = after;
        moveInPlay = null;
    }
}
