package io.dungeonsim.simulation;

import io.dungeonsim.game.Game;
import io.dungeonsim.game.State;
import io.dungeonsim.strategy.Strategies;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Tests the conditions that a search takes, such as {@code hp<=2} or {@code count(fled)>=3}, at any position of a game.
 * A condition on the outcome or the cause holds only once the game has ended. It belongs to one thread.
 *
 * <p>The caller keeps the counts of events, so that it can copy them with a position.
 *
 * @param <E> the event
 */
public final class PositionConditions<E> {
    private final Game<?, ?, E> game;
    private final List<Condition> conditions;
    private final int decisionLimit;
    private final SeatMetrics seatMetrics;
    private final Result result;

    private final DefinedArm<?, ?> arm;
    // The counts hold each defined metric, then each condition's events, and last who moved first.
    private final int definedCount;

    private <M, V> PositionConditions(Game<M, V, E> game, DefinedMetrics defined, List<String> texts, int seat) {
        arm = new DefinedArm<>(EventArm.of(game, Strategies.of(game.type()).parse("random")), defined);
        definedCount = defined.definitions.size();
        seatMetrics = new SeatMetrics(game, seat);
        this.game = game;
        decisionLimit = game.rules().decisionLimit();
        conditions = texts.stream().map(text -> Condition.parse(text, arm)).toList();
        result = new Result(arm.metrics().size());
    }

    /**
     * Reads conditions that must all hold. Where seats compete, the outcome and the payoff are those of one seat.
     *
     * @throws io.dungeonsim.input.BadInputException if one does not fit the game
     */
    public static <M, V, E> PositionConditions<E> of(Game<M, V, E> game, List<String> conditions, int seat) {
        return of(game, conditions, seat, DefinedMetrics.NONE);
    }

    /** The same, where the conditions may also name some defined metrics. */
    public static <M, V, E> PositionConditions<E> of(
            Game<M, V, E> game, List<String> conditions, int seat, DefinedMetrics defined) {
        return new PositionConditions<>(game, defined, conditions, seat);
    }

    /** Returns whether any condition is about events. If none is, there is no need to {@link #count} them. */
    public boolean needEvents() {
        return definedCount > 0 || conditions.stream().anyMatch(Condition::isAboutEvents);
    }

    /** Returns the counts for a game with no events yet. */
    public int[] newCounts() {
        return new int[definedCount + conditions.size() + 1];
    }

    /** Adds an event to the counts. */
    public void count(E event, int[] counts) {
        arm.addTo(counts, event);
        for (int i = 0; i < conditions.size(); i++) {
            counts[definedCount + i] += conditions.get(i).counts(game, event) ? 1 : 0;
        }
    }

    /** Returns whether all hold at a position that was reached in some moves. Ask at the start of a game too. */
    public boolean holdAt(State<?, ?, E> position, int decisions, int[] counts) {
        if (decisions == 0 && !position.isOver()) {
            counts[counts.length - 1] = position.seat();
        }
        seatMetrics.finish(position, counts[counts.length - 1], decisions, result);
        arm.writeTo(result, counts);
        if (!position.isOver() && decisions < decisionLimit) {
            result.ending = Result.UNSET;
        }
        return hold(counts);
    }

    /** Returns the metrics of the position that {@link #holdAt} was last asked about, {@code decisions} first. */
    public Map<String, Integer> lastMetrics() {
        MetricLayout layout = new MetricLayout(arm);
        Map<String, Integer> metrics = new LinkedHashMap<>();
        layout.names().forEach(name -> metrics.put(name, result.metrics()[layout.slot(name)]));
        return Collections.unmodifiableMap(metrics);
    }

    /** Returns whether all hold of a game that has crashed. */
    public boolean holdAtCrash(Throwable crash, int[] counts) {
        result.crashed(crash);
        return hold(counts);
    }

    private boolean hold(int[] counts) {
        for (int i = 0; i < conditions.size(); i++) {
            if (!conditions.get(i).holds(result, counts[definedCount + i])) {
                return false;
            }
        }
        return true;
    }
}
