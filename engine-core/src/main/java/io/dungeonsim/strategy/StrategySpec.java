package io.dungeonsim.strategy;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import com.google.common.base.Splitter;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Seats;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Numbers;
import io.dungeonsim.input.Spelling;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A strategy with its options chosen. It is immutable, and makes a {@link Bot} for each thread.
 *
 * <p>It plays every seat, unless {@link #withSeat} gives some to other strategies. Whatever takes a strategy takes such a
 * line-up too.
 *
 * @param <M> the typed move
 * @param <V> the view
 */
public final class StrategySpec<M, V> {
    private final StrategyType<M, V> type;
    private final Map<String, String> changed;
    private final Map<Integer, StrategySpec<M, V>> seated;
    private final OptionalInt askedSeat;

    private StrategySpec(
            StrategyType<M, V> type,
            Map<String, String> changed,
            Map<Integer, StrategySpec<M, V>> seated,
            OptionalInt askedSeat) {
        this.type = type;
        this.changed = changed;
        this.seated = seated;
        this.askedSeat = askedSeat;
    }

    /** Returns a declared strategy with its default options. */
    public static <M, V> StrategySpec<M, V> of(StrategyType<M, V> type) {
        return new StrategySpec<>(type, Map.of(), Map.of(), OptionalInt.empty());
    }

    /** Returns a strategy named {@code custom}. All threads share the one instance, so it must keep no state. */
    public static <M, V> StrategySpec<M, V> of(Strategy<M, V> stateless) {
        return of(StrategyType.sharing(stateless));
    }

    /**
     * Returns this strategy with one option changed.
     *
     * @throws BadInputException if there is no such option, or the value does not fit it
     */
    public StrategySpec<M, V> with(String option, Object value) {
        StrategyOption declared = declared(option);
        Map<String, String> options = new TreeMap<>(changed);
        try {
            options.put(declared.name(), declared.read(value.toString()));
        } catch (BadInputException problem) {
            throw new BadInputException(
                    "strategy " + type.name() + ", option " + declared.name() + ": " + problem.getMessage(), problem);
        }
        options.remove(declared.name(), declared.defaultValue());
        return new StrategySpec<>(type, options, seated, askedSeat);
    }

    /**
     * Returns this strategy with options written {@code OPTION=VALUE,...}.
     *
     * @throws BadInputException if one is unknown, repeated or does not fit
     */
    public StrategySpec<M, V> withOptions(String options) {
        StrategySpec<M, V> spec = this;
        Set<String> seen = new HashSet<>();
        for (String option : Splitter.on(',').split(options)) {
            List<String> sides = Splitter.on('=').limit(2).trimResults().splitToList(option);
            String where = "strategy " + type.name() + ": option " + Spelling.quote(sides.get(0));
            if (sides.size() < 2) {
                throw new BadInputException(where + " needs a value, as in mistakes=5%");
            }
            if (!seen.add(Spelling.fold(sides.get(0)))) {
                throw new BadInputException(where + " is given twice");
            }
            spec = spec.with(sides.get(0), sides.get(1));
        }
        return spec;
    }

    /** Returns this line-up with another strategy in one seat, counted from 0. */
    public StrategySpec<M, V> withSeat(int seat, StrategySpec<M, V> strategy) {
        Map<Integer, StrategySpec<M, V>> seats = new TreeMap<>(seated);
        seats.put(seat, strategy.inSeat(seat));
        return new StrategySpec<>(type, changed, Collections.unmodifiableMap(seats), askedSeat);
    }

    /** Returns this line-up with another strategy in the seats that {@link #withSeat} has not named. */
    public StrategySpec<M, V> withUnseated(StrategySpec<M, V> strategy) {
        Map<Integer, StrategySpec<M, V>> seats = new TreeMap<>(seated);
        seats.putAll(strategy.seated);
        return new StrategySpec<>(strategy.type, strategy.changed, Collections.unmodifiableMap(seats), askedSeat);
    }

    /** Returns this line-up with a batch's wins, losses and {@code payoff} counted for one seat in place of seat 0. */
    public StrategySpec<M, V> askingAbout(int seat) {
        return new StrategySpec<>(type, changed, seated, OptionalInt.of(seat));
    }

    /** Returns the seat given to {@link #askingAbout}, if one was. */
    public OptionalInt askedSeat() {
        return askedSeat;
    }

    /** Returns the strategies given to {@link #withSeat}, in seat order. */
    public Map<Integer, StrategySpec<M, V>> seated() {
        return seated;
    }

    /** Returns the single strategy that plays the seats that {@link #withSeat} has not named. */
    public StrategySpec<M, V> unseated() {
        return seated.isEmpty() && !askedSeat.isPresent()
                ? this
                : new StrategySpec<>(type, changed, Map.of(), OptionalInt.empty());
    }

    /** Returns the single strategy that plays a seat. */
    public StrategySpec<M, V> inSeat(int seat) {
        return seated.getOrDefault(seat, unseated());
    }

    /**
     * Checks that a game has every seat that this line-up names.
     *
     * @throws BadInputException if it lacks one
     */
    public void requireSeatsOf(Game<?, ?, ?> game) {
        seated.keySet().forEach(seat -> Seats.require(game, seat));
        askedSeat.ifPresent(seat -> Seats.require(game, seat));
    }

    /**
     * Returns the declaration, with the name, the version and whether it is clairvoyant. A line-up is clairvoyant if any
     * of its strategies is, and has the default games of the slowest.
     */
    public StrategyType<M, V> type() {
        StrategyType<M, V> whole = type;
        for (StrategySpec<M, V> other : seated.values()) {
            whole = whole.beside(other.type);
        }
        return whole;
    }

    /** Returns an option's value as it would be typed. */
    public String text(String option) {
        StrategyOption declared = declared(option);
        return changed.getOrDefault(declared.name(), declared.defaultValue());
    }

    /** Returns a whole-number option. */
    public int integer(String option) {
        return Integer.parseInt(text(option));
    }

    /** Returns a decimal option. */
    public double decimal(String option) {
        return Double.parseDouble(text(option));
    }

    /** Returns a new bot that can play every seat of a game. Close it after its last game. */
    public Bot<M, V> newBot(Game<M, V, ?> game) {
        return new Bot<>(game, this);
    }

    Player<M, V> newPlayer(Game<M, V, ?> game, List<Integer> seats) {
        return type.newPlayer(game, this, seats);
    }

    double share(StrategyOption option) {
        String value = changed.get(option.name());
        return value == null ? 0 : Numbers.share(value).doubleValue();
    }

    /** Returns the name and changed options without the version, such as {@code mcts:iterations=50}. */
    public String label() {
        return Lineups.write(this, one -> one.type.name() + one.options());
    }

    /** Returns the text that selects exactly this strategy, such as {@code mcts@1:iterations=50}. */
    @Override
    public String toString() {
        return Lineups.write(this, one -> one.type.name() + "@" + one.type.version() + one.options());
    }

    private String options() {
        return changed.isEmpty()
                ? ""
                : changed.entrySet().stream()
                        .map(option -> option.getKey() + "=" + option.getValue())
                        .collect(Collectors.joining(",", ":", ""));
    }

    private StrategyOption declared(String name) {
        for (StrategyOption option : type.options()) {
            if (Spelling.same(option.name(), name)) {
                return option;
            }
        }
        throw new BadInputException("strategy " + type.name() + ": "
                + Spelling.unknown(
                        "option",
                        name,
                        type.options().stream().map(StrategyOption::name).collect(toUnmodifiableList())));
    }
}
