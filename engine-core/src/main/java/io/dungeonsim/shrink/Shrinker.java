package io.dungeonsim.shrink;

import io.dungeonsim.conformance.Conformance;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.GameType;
import io.dungeonsim.game.IllegalMoveException;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.Redraw;
import io.dungeonsim.game.Seats;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.replay.DivergenceException;
import io.dungeonsim.replay.Replay;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;

/**
 * Searches for a short game that shows the same fault as a long one: {@code Shrinker.of(type, replay).run()}. The fault
 * is the engine's crash, unless a method says otherwise. It is immutable, and the same call always gives the same game.
 *
 * <p>The search cuts moves out and repairs the rest, plays other lines and seeds, and drops rule changes that do not
 * matter. The result is short, but is not proved to be the shortest.
 *
 * @param <M> the typed move
 * @param <V> the view
 * @param <E> the event
 */
public final class Shrinker<M, V, E> {
    private static final double LEAST_EFFORT = 0.001;
    private static final double MOST_EFFORT = 1000;

    private final Game<M, V, E> game;
    private final long seed;
    private final List<String> moves;
    private List<Redraw> redraws = List.of();
    private List<String> conditions = List.of();
    private Optional<StrategySpec<M, V>> strategy = Optional.empty();
    private int seat;
    private boolean checksConformance;
    private boolean sameSeed;
    private double effort = 1;

    private record Start<M, V, E>(Fault<M, V, E> fault, Line line) {}

    private Shrinker(Game<M, V, E> game, long seed, List<String> moves) {
        this.game = game;
        this.seed = seed;
        this.moves = List.copyOf(moves);
    }

    /**
     * Starts from a recorded game.
     *
     * @throws BadInputException if a move is illegal, a checksum differs, or the game crashes before its first move
     */
    public static <M, V, E> Shrinker<M, V, E> of(GameType<M, V, E> type, Replay replay) {
        Match<M, V, E> match;
        try {
            match = replay.start(type);
        } catch (BadInputException refused) {
            throw refused;
        } catch (RuntimeException | StackOverflowError | AssertionError crash) {
            throw new BadInputException("the game crashes before its first move, so it cannot be shorter", crash);
        }
        List<String> moves = new ArrayList<>();
        for (String typed : replay.moves()) {
            // The file may spell a move in another way than the game does.
            String move = typed;
            try {
                move = spelling(match, typed);
                replay.step(match);
                moves.add(move);
            } catch (IllegalMoveException | DivergenceException refused) {
                throw refused;
            } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError crash) {
                moves.add(move);
                break;
            }
        }
        return new Shrinker<>(match.game(), replay.seed(), moves).withRedraws(replay.redraws());
    }

    /** Starts from a seed and its moves, each written exactly as the game writes it. */
    public static <M, V, E> Shrinker<M, V, E> of(Game<M, V, E> game, long seed, List<String> moves) {
        return new Shrinker<>(game, seed, moves);
    }

    /**
     * Starts from a game in which what is hidden is drawn again at some points, as in one from a sample of a position.
     * Shorter games on its seed keep them, and games on other seeds have none.
     */
    public Shrinker<M, V, E> withRedraws(List<Redraw> points) {
        points.forEach(point -> Seats.require(game, point.seat()));
        Shrinker<M, V, E> changed = copy();
        changed.redraws = List.copyOf(points);
        return changed;
    }

    /** Makes the fault a position at which a condition holds, such as {@code floor>=3}, with any given earlier. */
    public Shrinker<M, V, E> where(String condition) {
        Shrinker<M, V, E> changed = copy();
        changed.conditions = new ArrayList<>(conditions);
        changed.conditions.add(condition);
        return changed;
    }

    /** Makes conditions on the outcome and the payoff about one of several competing seats. The default is seat 0. */
    public Shrinker<M, V, E> forSeat(int asked) {
        Seats.require(game, asked);
        Shrinker<M, V, E> changed = copy();
        changed.seat = asked;
        return changed;
    }

    /** Makes the fault a crash of a strategy when it is asked for a move. */
    public Shrinker<M, V, E> crashing(StrategySpec<M, V> crasher) {
        Shrinker<M, V, E> changed = copy();
        changed.strategy = Optional.of(crasher);
        return changed;
    }

    /** Makes the fault the guarantee that {@link Conformance#verifyMoves} finds broken. */
    public Shrinker<M, V, E> failingConformance() {
        Shrinker<M, V, E> changed = copy();
        changed.checksConformance = true;
        return changed;
    }

    /** Keeps the seed. Otherwise other seeds are tried, which often gives a much shorter game. */
    public Shrinker<M, V, E> sameSeed() {
        Shrinker<M, V, E> changed = copy();
        changed.sameSeed = true;
        return changed;
    }

    /** Multiplies the number of moves that the search plays. The default is 1. */
    public Shrinker<M, V, E> effort(double factor) {
        if (!(factor >= LEAST_EFFORT && factor <= MOST_EFFORT)) {
            throw new BadInputException("the effort must be from 0.001 to 1000");
        }
        Shrinker<M, V, E> changed = copy();
        changed.effort = factor;
        return changed;
    }

    /** Returns whether the game that this starts from shows the fault. */
    public boolean showsFault() {
        return withStart(Optional::isPresent);
    }

    /**
     * Runs the search.
     *
     * @throws BadInputException if the game does not show the fault
     */
    public Shrunk<M, V, E> run() {
        return run(length -> false);
    }

    /**
     * Runs the search until it ends or is cancelled, and returns the best so far.
     *
     * @param cancelled asked very often whether to stop, and given the number of moves in the best game so far
     * @throws BadInputException if the game does not show the fault
     */
    public Shrunk<M, V, E> run(IntPredicate cancelled) {
        return withStart(found -> {
            Start<M, V, E> start = found.orElseThrow(() -> new BadInputException(whyNoFault()));
            return new Shrinking<>(game, start.fault(), start.line(), effort, sameSeed, cancelled).run();
        });
    }

    private <T> T withStart(Function<Optional<Start<M, V, E>>, T> action) {
        Optional<OpenBots<M, V>> bots = strategy.map(OpenBots::new);
        try {
            return action.apply(start(bots));
        } finally {
            bots.ifPresent(OpenBots::close);
        }
    }

    private static <M> String spelling(Match<M, ?, ?> match, String typed) {
        try {
            return String.valueOf(match.parse(typed));
        } catch (IllegalMoveException reportedWithItsLineByTheReplay) {
            return typed;
        }
    }

    private Optional<Start<M, V, E>> start(Optional<OpenBots<M, V>> bots) {
        if ((conditions.isEmpty() ? 0 : 1) + (strategy.isPresent() ? 1 : 0) + (checksConformance ? 1 : 0) > 1) {
            throw new BadInputException("choose one fault: conditions, a strategy's crash or a failed check");
        }
        if (!conditions.isEmpty()) {
            return startWith(new ConditionFault<>(game, conditions, seat));
        }
        if (checksConformance && !redraws.isEmpty()) {
            throw new BadInputException("the conformance checks cannot follow a game from a sample of a position");
        }
        if (checksConformance) {
            return ConformanceFault.firstError(Conformance.of(game), seed, moves)
                    .flatMap(error -> startWith(new ConformanceFault<>(game, error.guarantee())));
        }
        // Views and previews are slow to build, so they are watched only if the crash needs them.
        Optional<Start<M, V, E>> inPlay = startWithCrash(new CrashFault<>(game, null, false, bots));
        return inPlay.isPresent() ? inPlay : startWithCrash(new CrashFault<>(game, null, true, bots));
    }

    private Optional<Start<M, V, E>> startWithCrash(CrashFault<M, V, E> any) {
        return playMoves(any).crash().flatMap(crash -> startWith(any.narrowedTo(crash)));
    }

    private Optional<Start<M, V, E>> startWith(Fault<M, V, E> fault) {
        return playMoves(fault).confirm().map(line -> new Start<>(fault, line));
    }

    private Attempt<M, V, E> playMoves(Fault<M, V, E> fault) {
        Attempt<M, V, E> attempt = new Attempt<>(game, fault);
        attempt.start(seed, redraws);
        while (attempt.isOpen() && attempt.length() < moves.size()) {
            attempt.play(code(attempt, moves.get(attempt.length())));
        }
        return attempt;
    }

    private static int code(Attempt<?, ?, ?> attempt, String move) {
        for (int i = 0; i < attempt.legal().size(); i++) {
            if (attempt.text(attempt.legal().get(i)).equals(move)) {
                return attempt.legal().get(i);
            }
        }
        throw new IllegalMoveException("move " + (attempt.length() + 1) + ", '" + move + "', is not legal");
    }

    private String whyNoFault() {
        if (!conditions.isEmpty()) {
            return "at no move of this game does " + String.join(" and ", conditions) + " hold";
        }
        if (checksConformance) {
            return "this game passes the conformance checks";
        }
        return strategy.map(spec -> spec + " does not crash at any position of this game")
                .orElse("this game does not crash");
    }

    private Shrinker<M, V, E> copy() {
        Shrinker<M, V, E> copy = new Shrinker<>(game, seed, moves);
        copy.redraws = redraws;
        copy.conditions = conditions;
        copy.seat = seat;
        copy.strategy = strategy;
        copy.checksConformance = checksConformance;
        copy.sameSeed = sameSeed;
        copy.effort = effort;
        return copy;
    }
}
