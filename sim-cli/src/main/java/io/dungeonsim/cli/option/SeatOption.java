package io.dungeonsim.cli.option;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import io.dungeonsim.strategy.StrategySpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;

/** {@code --seat}. */
public final class SeatOption {
    private static final Pattern SEAT = Pattern.compile("\\s*([0-9]{1,9})\\s*=(.+)", Pattern.DOTALL);

    @Option(
            names = "--seat",
            paramLabel = "N=STRATEGY",
            description = "Who plays one seat, counted from 0, as in 1=mcts. Repeatable.")
    private List<String> seats = new ArrayList<>();

    public boolean isEmpty() {
        return seats.isEmpty();
    }

    /** Returns the text of each named seat's strategy, in seat order. */
    public Map<Integer, String> bySeat() {
        Map<Integer, String> named = new TreeMap<>();
        for (String typed : seats) {
            Matcher parts = SEAT.matcher(typed);
            if (!parts.matches()) {
                throw new BadInputException("--seat " + Spelling.quote(typed)
                        + ": write N=STRATEGY with seats counted from 0, as in 1=mcts");
            }
            int seat = Integer.parseInt(parts.group(1));
            if (named.put(seat, parts.group(2).strip()) != null) {
                throw new BadInputException("--seat: seat " + seat + " is given twice");
            }
        }
        return named;
    }

    /** Returns a line-up of the named seats' strategies, with another in all other seats. */
    public <M, V> StrategySpec<M, V> applyTo(StrategySpec<M, V> others, Function<String, StrategySpec<M, V>> parse) {
        StrategySpec<M, V> lineup = others;
        for (Map.Entry<Integer, String> seat : bySeat().entrySet()) {
            lineup = lineup.withSeat(seat.getKey(), parse.apply(seat.getValue()));
        }
        return lineup;
    }
}
