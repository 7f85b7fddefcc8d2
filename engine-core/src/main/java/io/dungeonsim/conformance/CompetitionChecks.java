package io.dungeonsim.conformance;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.Seats;
import io.dungeonsim.game.State;
import java.util.ArrayList;
import java.util.List;

/** Checks a game whose seats compete: its seats and payoffs, and then each seat's view, samples and events. */
final class CompetitionChecks<M, V, E> implements HidingChecks<M, V, E> {
    private final Game<M, V, E> game;
    private final int seats;
    private final List<List<Integer>> teams;
    private final List<SeatSampleChecks<M, V, E>> samples = new ArrayList<>();
    private final List<SeatEventLeakCheck<M, V, E>> eventLeaks = new ArrayList<>();

    CompetitionChecks(Game<M, V, E> game) {
        this.game = game;
        seats = game.seatCount();
        teams = Seats.teams(game);
        for (int seat = 0; seat < seats; seat++) {
            samples.add(new SeatSampleChecks<>(game, seat));
            eventLeaks.add(new SeatEventLeakCheck<>(game, seat));
        }
    }

    @Override
    public void check(ReferenceGame<M, V, E> reference, Rng random) {
        checkSeats(reference);
        samples.forEach(seat -> seat.check(reference, random));
        eventLeaks.forEach(seat -> seat.check(reference, random));
    }

    @Override
    public boolean samplesVaryIfNeeded(long firstSeed) {
        boolean foundTwins = false;
        for (int seat = 0; seat < seats; seat++) {
            foundTwins |= new SeatOpeningCheck<>(game, seat).check(firstSeed);
        }
        // Twins are seeds whose openings look alike. They passed their check, so the samples need not vary.
        return foundTwins || !game.hidesAnything() || samples.stream().anyMatch(SeatSampleChecks::varied);
    }

    private void checkSeats(ReferenceGame<M, V, E> reference) {
        State<M, V, E> state = game.newState();
        State<M, V, E> blank = game.newState();
        reference.atEachPosition(Guarantee.NO_CRASH, played -> {
            List<E> events = new ArrayList<>();
            reference.advance(state, played, events);
            String problem = problem(state, blank, events);
            if (!problem.isEmpty()) {
                throw reference.failure(Guarantee.NO_CRASH, played, problem);
            }
        });
    }

    private String problem(State<M, V, E> state, State<M, V, E> blank, List<E> events) {
        if (teams.size() < 2) {
            return "seats compete, but there are not two seats in different teams";
        }
        if (state.seatCount() != seats) {
            return "seatCount() is " + state.seatCount() + ", but " + seats + " in a blank state";
        }
        if (state.seat() < 0 || state.seat() >= seats) {
            return "seat " + state.seat() + " is to move, but seatCount() is " + seats;
        }
        if (!state.view().equals(Seats.view(state, state.seat()))) {
            return "view() is not the view of the seat to move";
        }
        for (int seat = 0; seat < seats; seat++) {
            game.board(Seats.view(state, seat));
            for (E event : events) {
                if (Seats.sees(state, seat, event) != Seats.sees(blank, seat, event)) {
                    return "whether seat " + seat + " sees '" + event + "' depends on the position; put the audience"
                            + " in the event";
                }
            }
        }
        return teams.stream()
                .filter(team ->
                        team.stream().anyMatch(seat -> Seats.payoff(state, seat) != Seats.payoff(state, team.get(0))))
                .findFirst()
                .map(team -> "the seats " + team + " are one team, but their payoffs differ")
                .orElse("");
    }
}
