package io.dungeonsim.game;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.internal.Backports;
import io.dungeonsim.replay.Replay;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/**
 * One game in play, checked and typed. It belongs to one thread.
 *
 * <p>A move either happens whole or throws and changes nothing. Listeners hear its events after it has happened, and
 * may read the match but not play or undo. If a listener throws, the move stands and every listener still hears every
 * event. Then {@link #play} throws the first exception, with any later ones suppressed.
 *
 * <p>Where seats compete, send a player only what the methods that take a seat return. They throw a {@link
 * BadInputException} for a seat that the game does not have.
 *
 * @param <M> the typed move
 * @param <V> the view
 * @param <E> the event
 */
public final class Match<M, V, E> {
    private static final int MOST_MOVES_LISTED = 12;

    private final Game<M, V, E> game;
    private final long seed;
    private final List<Redraw> redraws;
    private final int decisionLimit;
    private final State<M, V, E> state;
    private final List<E> openingEvents;
    private final List<Played<M>> played = new ArrayList<>();
    private final List<Consumer<? super E>> listeners = new CopyOnWriteArrayList<>();
    private final MoveList codes = new MoveList();
    private List<M> legal = List.of();
    private boolean announcing;

    private record Played<M>(int code, M move, String checksum) {}

    Match(Game<M, V, E> game, long seed) {
        this(game, seed, List.of());
    }

    private Match(Game<M, V, E> game, long seed, List<Redraw> redraws) {
        this.redraws = List.copyOf(redraws);
        this.game = game;
        this.seed = seed;
        decisionLimit = game.rules().decisionLimit();
        state = game.newState();
        List<E> events = new ArrayList<>();
        state.reset(seed, events::add);
        Redraw.applyDue(redraws, state, 0);
        openingEvents = List.copyOf(events);
        listMoves();
    }

    /**
     * Plays a replay to its last move, under its own rules, verifying its checksums.
     *
     * @throws io.dungeonsim.replay.DivergenceException if the game no longer goes as recorded
     * @throws BadInputException if the replay is of another game, or has bad rules or an illegal move
     */
    public static <M, V, E> Match<M, V, E> resume(GameType<M, V, E> type, Replay replay) {
        Match<M, V, E> match = replay.start(type);
        while (match.decisions() < replay.moves().size()) {
            replay.step(match);
        }
        return match;
    }

    /**
     * Starts the game of a seed, in which what is hidden is drawn again at some points.
     *
     * @throws BadInputException if a redraw names a seat that the game does not have
     */
    public static <M, V, E> Match<M, V, E> start(Game<M, V, E> game, long seed, List<Redraw> redraws) {
        redraws.forEach(redraw -> Seats.require(game, redraw.seat()));
        return redraws.isEmpty() ? game.start(seed) : new Match<>(game, seed, redraws);
    }

    /** Returns a new match of the same game, seed and redraws, with no move played. */
    public Match<M, V, E> fromStart() {
        return start(game, seed, redraws);
    }

    /** Returns the points at which what is hidden is drawn again. Only a game from a sample of a position has any. */
    public List<Redraw> redraws() {
        return redraws;
    }

    /** Returns the game being played. */
    public Game<M, V, E> game() {
        return game;
    }

    /** Returns the seed. */
    public long seed() {
        return seed;
    }

    /** Returns the events of the set-up, which happened before any listener could be added. */
    public List<E> openingEvents() {
        return openingEvents;
    }

    /** Returns those events of the set-up that a seat sees. */
    public List<E> openingEvents(int seat) {
        return seenBy(seat, openingEvents);
    }

    /** Returns those of some events, such as a move's, that a seat sees. */
    public List<E> seenBy(int seat, List<E> events) {
        requireSeat(seat);
        return events.stream().filter(event -> Seats.sees(state, seat, event)).collect(toUnmodifiableList());
    }

    /** Adds a listener for those events of later moves that a seat sees. Returns what {@link #removeListener} takes. */
    public Consumer<E> onEvent(int seat, Consumer<? super E> listener) {
        requireSeat(seat);
        Consumer<E> filter = event -> {
            if (Seats.sees(state, seat, event)) {
                listener.accept(event);
            }
        };
        listeners.add(filter);
        return filter;
    }

    /** Adds a listener for all events of later moves, whoever sees them. */
    public void onEvent(Consumer<? super E> listener) {
        listeners.add(listener);
    }

    /** Removes a listener. */
    public void removeListener(Consumer<? super E> listener) {
        listeners.remove(listener);
    }

    /** Returns what the seat to move may know now. */
    public V view() {
        return state.view();
    }

    /** Returns what a seat may know now. */
    public V view(int seat) {
        return Seats.view(state, requireSeat(seat));
    }

    /** Returns a world that fits all that a seat has seen, with the rest redrawn from a seed. */
    public State<M, V, E> sample(int seat, long sampleSeed) {
        State<M, V, E> world = copyState();
        Seats.resample(world, requireSeat(seat), sampleSeed);
        return world;
    }

    /** Returns whose decision it is, from 0. */
    public int seat() {
        return state.seat();
    }

    /** Returns the legal moves in a stable order; none once the game is over. */
    public List<M> legalMoves() {
        return legal;
    }

    /** Returns the legal moves if it is a seat's decision, and otherwise none, since they may reveal a hand. */
    public List<M> legalMoves(int seat) {
        return requireSeat(seat) == seat() ? legal : List.of();
    }

    /** Returns the moves played so far, those that a seat made in secret included. */
    public List<M> history() {
        return played.stream().map(Played::move).collect(toUnmodifiableList());
    }

    /** Returns the number of moves played so far. */
    public int decisions() {
        return played.size();
    }

    /** Returns whether play has ended, by the rules or at the decision limit. */
    public boolean isOver() {
        return state.isOver() || played.size() >= decisionLimit;
    }

    /** Returns how the game ended, or {@link Outcome#IN_PROGRESS}. Where seats compete, this is for seat 0. */
    public Outcome outcome() {
        return isOver() ? Outcome.atEnd(state) : Outcome.IN_PROGRESS;
    }

    /** Returns how the game ended for a seat. A draw counts as lost; {@link #isDraw()} tells them apart. */
    public Outcome outcome(int seat) {
        requireSeat(seat);
        return isOver() ? Seats.outcome(state, seat) : Outcome.IN_PROGRESS;
    }

    /** Returns a seat's payoff, as {@link Seats#payoff} gives it. */
    public int payoff(int seat) {
        return Seats.payoff(state, requireSeat(seat));
    }

    /** Returns whether seats compete and the game has ended with the same payoff for all. */
    public boolean isDraw() {
        return Seats.isDraw(state);
    }

    /** Returns what lost the game, if it is lost. */
    public Optional<String> cause() {
        return outcome() == Outcome.LOST ? Optional.of(Seats.cause(state)) : Optional.empty();
    }

    /** Returns the metrics so far by name: {@code decisions}, then the game's own. */
    public Map<String, Integer> metrics() {
        List<Metric> declared = game.metrics();
        int[] values = new int[declared.size()];
        state.metrics(values);
        Map<String, Integer> metrics = new LinkedHashMap<>();
        metrics.put(Metric.DECISIONS.name(), played.size());
        for (int i = 0; i < values.length; i++) {
            metrics.put(declared.get(i).name(), values[i]);
        }
        return Collections.unmodifiableMap(metrics);
    }

    /**
     * Returns the legal move that a text names, whatever its letter case and spacing.
     *
     * @throws IllegalMoveException if it names none
     */
    public M parse(String text) {
        String typed = game.respell(Spelling.tidy(text));
        return Backports.firstPresent(
                        legal.stream()
                                .filter(move -> String.valueOf(move).equals(text))
                                .findFirst(),
                        () -> legal.stream()
                                .filter(move ->
                                        Spelling.tidy(String.valueOf(move)).equalsIgnoreCase(typed))
                                .findFirst())
                .orElseThrow(() -> illegal(typed));
    }

    /**
     * Returns the known effects of a move, without playing it or revealing anything hidden.
     *
     * @throws IllegalMoveException if the move is not legal
     */
    public Preview preview(M move) {
        return game.preview(view(), legal.get(indexOf(move)));
    }

    /**
     * Plays a move and returns its events.
     *
     * @throws IllegalMoveException if the move is not legal
     */
    public List<E> play(M move) {
        refuseInsideListener();
        int index = indexOf(move);
        int code = codes.get(index);
        int before = played.size();
        List<E> events = new ArrayList<>();
        boolean whole = false;
        try {
            state.apply(code, events::add);
            Redraw.applyDue(redraws, state, before + 1);
            played.add(new Played<>(code, legal.get(index), Checksum.of(state)));
            listMoves();
            whole = true;
        } finally {
            if (!whole) {
                rewindTo(before);
            }
        }
        announce(events);
        return List.copyOf(events);
    }

    /**
     * Plays the move that a text names and returns its events.
     *
     * @throws IllegalMoveException if it names no legal move
     */
    public List<E> playText(String move) {
        return play(parse(move));
    }

    /** Returns whether there is a move to take back. */
    public boolean canUndo() {
        return !played.isEmpty();
    }

    /**
     * Takes back the last move. Playing it again gives the same cards and dice.
     *
     * @throws IllegalStateException if no move has been played
     */
    public void undo() {
        refuseInsideListener();
        if (!canUndo()) {
            throw new IllegalStateException("there is no move to undo");
        }
        rewindTo(played.size() - 1);
    }

    /** Returns the checksum of the position, as a replay file stores it. */
    public String checksum() {
        return Checksum.of(state);
    }

    /** Returns the game so far as a replay. */
    public Replay toReplay() {
        return Replay.of(
                        game,
                        seed,
                        played.stream().map(step -> String.valueOf(step.move())).collect(toUnmodifiableList()),
                        played.stream().map(Played::checksum).collect(toUnmodifiableList()))
                .withRedraws(redraws);
    }

    /** Returns the game so far as the text of a replay file, which {@link GameType#load} reads. */
    public String save() {
        return toReplay().toJson();
    }

    /** Returns a copy of the true state, hidden cards included, for solvers and tools. Never show it to a player. */
    public State<M, V, E> copyState() {
        State<M, V, E> copy = game.newState();
        copy.copyFrom(state);
        return copy;
    }

    // Replaying from the seed keeps no copies, so a long match costs little memory.
    private void rewindTo(int decisions) {
        played.subList(decisions, played.size()).clear();
        state.reset(seed, null);
        Redraw.applyDue(redraws, state, 0);
        int moves = 0;
        for (Played<M> step : played) {
            // An engine may prepare a decision while it lists the moves.
            codes.fill(state);
            state.apply(step.code(), null);
            Redraw.applyDue(redraws, state, ++moves);
        }
        listMoves();
    }

    private void listMoves() {
        codes.clear();
        if (!isOver()) {
            state.legalMoves(codes);
        }
        List<M> moves = new ArrayList<>(codes.size());
        for (int i = 0; i < codes.size(); i++) {
            moves.add(state.move(codes.get(i)));
        }
        legal = Collections.unmodifiableList(moves);
    }

    private void announce(List<E> events) {
        Throwable first = null;
        announcing = true;
        try {
            for (E event : events) {
                for (Consumer<? super E> listener : listeners) {
                    try {
                        listener.accept(event);
                    } catch (RuntimeException | AssertionError failure) {
                        if (first == null) {
                            first = failure;
                        } else if (!first.equals(failure)) {
                            first.addSuppressed(failure);
                        }
                    }
                }
            }
        } finally {
            announcing = false;
        }
        if (first instanceof RuntimeException failure) {
            throw failure;
        }
        if (first instanceof AssertionError failure) {
            throw failure;
        }
    }

    private int requireSeat(int seat) {
        return seat >= 0 && seat < state.seatCount() ? seat : Seats.require(game, seat);
    }

    private void refuseInsideListener() {
        if (announcing) {
            throw new IllegalStateException("a listener cannot play or undo from inside its callback");
        }
    }

    private int indexOf(M move) {
        int index = legal.indexOf(move);
        if (index < 0) {
            throw illegal(String.valueOf(move));
        }
        return index;
    }

    private IllegalMoveException illegal(String move) {
        String refusal = Spelling.quote(move) + " is not a legal move: ";
        if (isOver()) {
            return new IllegalMoveException(refusal + "the game is over");
        }
        List<String> names = legal.stream().map(String::valueOf).collect(toUnmodifiableList());
        String reason = game.whyIllegal(view(), move).map(why -> why + "; ").orElse("");
        String choices = names.size() <= MOST_MOVES_LISTED
                ? "the legal moves are " + String.join(", ", names)
                : "there are " + names.size() + " legal moves, such as "
                        + Spelling.quote(Spelling.nearest(move, names).orElse(names.get(0)));
        return new IllegalMoveException(refusal + reason + choices);
    }
}
