package io.dungeonsim.game;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.rules.Rules;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * A game compiled under one set of rules. It is immutable and thread-safe.
 *
 * <p>What it says about a position takes a view, never a state, so it cannot reveal anything hidden.
 *
 * @param <M> the typed move
 * @param <V> the view
 * @param <E> the event
 */
public interface Game<M, V, E> {
    /** Returns a minimal game, which draws its views with {@code toString()} and uses every default method. */
    static <M, V, E> Game<M, V, E> of(
            GameType<M, V, E> type, Rules rules, List<Metric> metrics, Supplier<State<M, V, E>> states) {
        return new PlainGame<>(type, rules, List.copyOf(metrics), states);
    }

    /** Returns the type that compiled this game. */
    GameType<M, V, E> type();

    /** Returns the rules that it was compiled from. */
    Rules rules();

    /** Returns a blank state, to be reset to a seed or made a copy of another. */
    State<M, V, E> newState();

    /** Returns what {@link State#metrics} reports. {@link Metric#DECISIONS} is not among them. */
    List<Metric> metrics();

    /** Draws a view as lines of plain text. */
    String board(V view);

    /** Starts the game of a seed. */
    default Match<M, V, E> start(long seed) {
        return new Match<>(this, seed);
    }

    /** Returns the number of seats under these rules. */
    default int seatCount() {
        return newState().seatCount();
    }

    /** Returns whether seats play against each other, which is so if the states are {@link CompetitiveState}s. */
    default boolean seatsCompete() {
        return newState() instanceof CompetitiveState;
    }

    /** Returns the name of the metric that tells how far a game got. */
    default String depthMetric() {
        return Metric.DECISIONS.name();
    }

    /** Returns the value of the {@link #depthMetric()} at which a game counts as won, if one value decides that. */
    default OptionalInt winningDepth() {
        return OptionalInt.empty();
    }

    /** Returns the name of the metric that ranks games with the same outcome; higher is better. */
    default String scoreMetric() {
        return depthMetric();
    }

    /** Describes an event in a short sentence. */
    default String describe(E event) {
        return String.valueOf(event);
    }

    /** Returns whether an event belongs in a log for people. The others only keep a front end's picture exact. */
    default boolean isLogged(E event) {
        return true;
    }

    /** Returns the known effects of a legal move. */
    default Preview preview(V view, M move) {
        return Preview.NONE;
    }

    /** Returns every card that views and events can name under these rules, in a stable order. */
    default List<CardInfo> allCards() {
        return List.of();
    }

    /** Returns the card that a view or an event names by this id. */
    default Optional<CardInfo> findCard(String id) {
        return allCards().stream().filter(card -> card.id().equals(id)).findFirst();
    }

    /** Returns how a learner sees this game as numbers. Without one, it gets the fields of the view. */
    default Optional<Encoding<M, V>> encoding() {
        return Optional.empty();
    }

    /** Respells a typed move as the game writes it. Letter case and spacing are already ignored. */
    default String respell(String move) {
        return move;
    }

    /** Returns the rule that forbids a move, given as respelled text that matches no legal move. */
    default Optional<String> whyIllegal(V view, String move) {
        return Optional.empty();
    }

    /** Returns whether anything is face down or left to chance after the set-up, so that samples should vary. */
    default boolean hidesAnything() {
        return true;
    }

    /** Returns the rules as a player may be told them: without a stacked deck's order or a script of future chance. */
    default Rules knownRules() {
        return rules();
    }

    /**
     * Returns these rules, changed to play the deal written on one line of a list of deals. By default a line is changes
     * to the rules, written {@code KEY=VALUE} with spaces between them.
     *
     * @throws BadInputException if the line is not a deal
     */
    default Rules rulesOfDeal(String line) {
        if (line.indexOf('=') < 0) {
            throw new BadInputException("a deal of " + type().id() + " is written as changes to its rules, KEY=VALUE");
        }
        return rules().withSettings(List.of(line.split(" +(?=[^ =,]+=)")));
    }

    /** Returns the content that can be taken out under these rules. */
    default List<Part> parts() {
        return List.of();
    }

    /** Reports the id of each part that an event shows being played, fought or taking effect. Drawing is not use. */
    default void partsUsed(E event, Consumer<String> ids) {}

    /**
     * Reports the id of each part that an event shows being drawn, dealt or met. A part that is used counts as drawn,
     * whether or not it is reported here.
     */
    default void partsDrawn(E event, Consumer<String> ids) {}

    /** Returns the id of the part that a legal move plays, takes or fights. Ask for the view only if it is needed. */
    default Optional<String> partChosen(M move, Supplier<V> view) {
        return Optional.empty();
    }

    /** Names the kind of a legal move for a playtest, where its first word does not, as a direction does not. */
    default Optional<String> moveKind(V view, M move) {
        return Optional.empty();
    }

    /**
     * Returns a listener for the events of one game, which credits the damage and healing in them to parts. It may
     * remember earlier events. An id that is no part's, such as a villain's, is reported too.
     */
    default Consumer<E> newHealthListener(HealthTotals totals) {
        return event -> {};
    }

    /** Returns a part's name or a few words about it for a report, such as {@code Cave Bear}, given its id. */
    default Optional<String> describePart(String id) {
        return Optional.empty();
    }

    /** Returns a few words that explain a cause of loss in a report, given the id that {@link State#cause} returns. */
    default Optional<String> describeCause(String cause) {
        return Optional.empty();
    }

    /**
     * Returns likely mistakes in these rules that do not stop play, such as a field that has no effect on its card.
     * Each is one sentence that names the key.
     */
    default List<String> warnings() {
        return List.of();
    }

    /** Returns caveats to show beside results under these rules, such as that an adventure is reconstructed. */
    default List<String> notes() {
        return List.of();
    }
}
