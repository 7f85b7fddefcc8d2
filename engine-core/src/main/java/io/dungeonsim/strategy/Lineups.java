package io.dungeonsim.strategy;

import com.google.common.base.Splitter;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Numbers;
import java.util.List;
import java.util.function.Function;

/**
 * The text of a strategy that seats others or asks about one seat, such as {@code random@1; seat 1=mcts@2; for seat 1}.
 * The first part plays every seat that is not named.
 */
public final class Lineups {
    private static final String SEAT = "seat ";
    private static final String ASKED = "for seat ";
    private static final String SEPARATOR = "; ";
    private static final Splitter PARTS = Splitter.onPattern("; (?=seat [0-9]+=|for seat [0-9]+$)");

    private Lineups() {}

    /** Writes a strategy with its seats, given how to write a single strategy. */
    public static <M, V> String write(StrategySpec<M, V> spec, Function<StrategySpec<M, V>, String> single) {
        StringBuilder text = new StringBuilder(single.apply(spec.unseated()));
        spec.seated()
                .forEach((seat, own) ->
                        text.append(SEPARATOR + SEAT).append(seat).append('=').append(single.apply(own)));
        spec.askedSeat().ifPresent(seat -> text.append(SEPARATOR + ASKED).append(seat));
        return text.toString();
    }

    /**
     * Reads a strategy with any seats, given how to read a single strategy.
     *
     * @throws BadInputException if a part names no strategy
     */
    public static <M, V> StrategySpec<M, V> read(String text, Function<String, StrategySpec<M, V>> single) {
        List<String> parts = PARTS.splitToList(text);
        StrategySpec<M, V> spec = single.apply(parts.get(0));
        for (String part : parts.subList(1, parts.size())) {
            if (part.startsWith(ASKED)) {
                spec = spec.askingAbout(number(part.substring(ASKED.length())));
            } else {
                int equals = part.indexOf('=');
                spec = spec.withSeat(
                        number(part.substring(SEAT.length(), equals)), single.apply(part.substring(equals + 1)));
            }
        }
        return spec;
    }

    private static int number(String seat) {
        return (int) Numbers.whole(seat, 0, Integer.MAX_VALUE);
    }
}
