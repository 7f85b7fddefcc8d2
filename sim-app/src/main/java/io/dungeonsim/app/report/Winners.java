package io.dungeonsim.app.report;

import io.dungeonsim.game.Match;
import io.dungeonsim.game.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * How a game between competing seats ended.
 *
 * @param seats the seats that won; none in a draw
 * @param payoffs each seat's payoff
 */
public record Winners(List<Integer> seats, List<Integer> payoffs) {
    /** Returns the winners of a match, if its seats compete and it has ended by the rules. */
    public static Optional<Winners> of(Match<?, ?, ?> match) {
        if (!match.isOver()
                || match.outcome() == Outcome.UNFINISHED
                || !match.game().seatsCompete()) {
            return Optional.empty();
        }
        List<Integer> all = IntStream.range(0, match.game().seatCount()).boxed().toList();
        return Optional.of(new Winners(
                all.stream().filter(seat -> match.outcome(seat) == Outcome.WON).toList(),
                all.stream().map(match::payoff).toList()));
    }

    /** Such as {@code drawn} or {@code won by seats 0 and 2}. */
    public String clause() {
        String names = seats.stream().map(String::valueOf).collect(Collectors.joining(" and "));
        return seats.isEmpty() ? "drawn" : "won by " + (seats.size() == 1 ? "seat " : "seats ") + names;
    }

    /** Such as {@code Won by seat 1 after 6 moves, with the payoffs -1, 1}. */
    public String after(String moves) {
        return Character.toUpperCase(clause().charAt(0)) + clause().substring(1) + " after " + moves
                + ", with the payoffs " + payoffs.stream().map(String::valueOf).collect(Collectors.joining(", "));
    }
}
