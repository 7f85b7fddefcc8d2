package io.dungeonsim.shrink;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.Redraw;
import io.dungeonsim.game.State;
import io.dungeonsim.strategy.Bot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A game in play that watches for the fault. A crash ends it, and is not thrown. */
final class Attempt<M, V, E> {
    private final Game<M, V, E> game;
    private final Fault<M, V, E> fault;
    private final int decisionLimit;
    private final int[] counts;
    private final @Nullable Consumer<E> listener;
    private final MoveList legal = new MoveList();
    private State<M, V, E> state;
    private int[] codes = new int[16];
    private int length;
    private long seed;
    private List<Redraw> redraws = List.of();
    private boolean showsFault;
    private @Nullable Throwable crash;

    Attempt(Game<M, V, E> game, Fault<M, V, E> fault) {
        this.game = game;
        this.fault = fault;
        decisionLimit = game.rules().decisionLimit();
        counts = fault.newCounts();
        listener = fault.needsEvents() ? event -> fault.hear(event, counts) : null;
        state = game.newState();
    }

    void start(long newSeed, List<Redraw> newRedraws) {
        clearCrash();
        seed = newSeed;
        redraws = newRedraws;
        length = 0;
        Arrays.fill(counts, 0);
        step(() -> state.reset(newSeed, listener));
    }

    void play(int code) {
        play(code, listener);
    }

    /** Plays a move whose events a bot's strategies hear too. */
    void play(int code, Bot<M, V> bot) {
        play(code, bot.<E>listenerWith(listener));
    }

    private void play(int code, @Nullable Consumer<? super E> events) {
        if (length == codes.length) {
            codes = Arrays.copyOf(codes, 2 * length);
        }
        codes[length++] = code;
        step(() -> state.apply(code, events));
    }

    /** Becomes a copy of an attempt that {@link #isOpen is open}. */
    void copyFrom(Attempt<M, V, E> other) {
        clearCrash();
        state.copyFrom(other.state);
        seed = other.seed;
        redraws = other.redraws;
        length = other.length;
        if (codes.length < length) {
            codes = new int[other.codes.length];
        }
        System.arraycopy(other.codes, 0, codes, 0, length);
        System.arraycopy(other.counts, 0, counts, 0, counts.length);
        showsFault = false;
        legal.clear();
        for (int i = 0; i < other.legal.size(); i++) {
            legal.add(other.legal.get(i));
        }
    }

    /** Returns whether another move can be played. */
    boolean isOpen() {
        return legal.size() > 0;
    }

    boolean showsFault() {
        return showsFault;
    }

    Optional<Throwable> crash() {
        return Optional.ofNullable(crash);
    }

    long seed() {
        return seed;
    }

    int length() {
        return length;
    }

    MoveList legal() {
        return legal;
    }

    State<M, V, E> state() {
        return state;
    }

    int[] counts() {
        return counts;
    }

    /** Returns the text of a legal move. */
    String text(int code) {
        return String.valueOf(state.move(code));
    }

    /** Plays the same moves on a new state, in case a faulty reset or copy made this attempt differ from a real game. */
    Optional<Line> confirm() {
        Attempt<M, V, E> fresh = new Attempt<>(game, fault);
        fresh.start(seed, redraws);
        List<Line.Move> moves = new ArrayList<>();
        for (int i = 0; i < length && fresh.legal.indexOf(codes[i]) >= 0; i++) {
            moves.add(new Line.Move(codes[i], fresh.text(codes[i])));
            fresh.play(codes[i]);
        }
        Line line = new Line(seed, redraws, moves);
        if (fault.needsWholeGames()) {
            return fault.firstShownIn(seed, line.texts()).stream()
                    .mapToObj(shown -> new Line(seed, redraws, moves.subList(0, shown)))
                    .findFirst();
        }
        return fresh.showsFault ? Optional.of(line) : Optional.empty();
    }

    private void step(Runnable change) {
        legal.clear();
        try {
            change.run();
            Redraw.applyDue(redraws, state, length);
            boolean goesOn = !state.isOver() && length < decisionLimit;
            showsFault = fault.showsAt(state, seed, length, counts);
            if (goesOn && !showsFault) {
                state.legalMoves(legal);
                if (legal.size() == 0) {
                    throw new IllegalStateException("the game is not over, but has no legal move");
                }
            }
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError thrown) {
            legal.clear();
            crash = thrown;
            showsFault = fault.isShownBy(thrown, counts);
        }
    }

    // A state that threw may be half changed, in a way that neither a reset nor a copy mends.
    private void clearCrash() {
        if (crash != null) {
            crash = null;
            state = game.newState();
        }
    }
}
