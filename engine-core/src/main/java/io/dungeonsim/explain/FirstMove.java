package io.dungeonsim.explain;

import io.dungeonsim.game.GameType;
import io.dungeonsim.game.Match;
import io.dungeonsim.game.Outcome;
import io.dungeonsim.game.Seats;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.replay.Replay;
import io.dungeonsim.simulation.DefinedMetrics;
import io.dungeonsim.simulation.PositionConditions;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The point of a recorded game at which some conditions first hold together.
 *
 * @param number how many moves had been played; 0 if they hold after the set-up
 * @param events the descriptions of that move's events, or of the set-up's
 * @param outcome how the game stood then for the seat asked about
 * @param metrics the metrics then; none if the move crashed the game
 */
public record FirstMove(int number, List<String> events, Outcome outcome, Map<String, Integer> metrics) {
    /**
     * Plays a replay until conditions such as {@code hp<=2} or {@code count(fled)>=3} all hold. A metric is tested at
     * each position, and an event counts from the move that it happens in.
     *
     * @param seat whose outcome and payoff count, where seats compete
     * @return nothing if they never hold
     * @throws BadInputException if a condition does not fit the game, or the game diverges from the replay
     */
    public static <M, V, E> Optional<FirstMove> find(
            GameType<M, V, E> type, Replay replay, List<String> conditions, DefinedMetrics defined, int seat) {
        Match<M, V, E> match = replay.start(type);
        PositionConditions<E> test =
                PositionConditions.of(match.game(), conditions, Seats.require(match.game(), seat), defined);
        int[] counts = test.newCounts();
        List<E> events = match.openingEvents();
        while (true) {
            events.forEach(event -> test.count(event, counts));
            int played = match.decisions();
            if (test.holdAt(match.copyState(), played, counts)) {
                List<String> described = events.stream()
                        .filter(match.game()::isLogged)
                        .map(match.game()::describe)
                        .toList();
                return Optional.of(new FirstMove(played, described, match.outcome(seat), test.lastMetrics()));
            }
            if (played == replay.moves().size()) {
                return Optional.empty();
            }
            try {
                events = replay.step(match);
            } catch (BadInputException unplayable) {
                throw unplayable;
            } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError crash) {
                return test.holdAtCrash(crash, counts)
                        ? Optional.of(new FirstMove(played + 1, List.of(), Outcome.CRASHED, Map.of()))
                        : Optional.empty();
            }
        }
    }
}
