package io.dungeonsim.conformance;

import io.dungeonsim.game.Checksum;
import io.dungeonsim.game.CompetitiveState;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.Seats;
import io.dungeonsim.game.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Everything that can be read from a state, to compare it with another that should be the same. */
record StateSnapshot(Object view, List<Integer> codes, List<String> names, int seat, String status, String checksum) {
    private static final int CONTEXT = 50;

    static <M, V, E> StateSnapshot of(Game<M, V, E> game, State<M, V, E> state) {
        MoveList legal = new MoveList();
        if (!state.isOver()) {
            legal.fill(state);
        }
        List<Integer> codes = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (int i = 0; i < legal.size(); i++) {
            codes.add(legal.get(i));
            names.add(String.valueOf(state.move(legal.get(i))));
        }
        int[] metrics = new int[game.metrics().size()];
        state.metrics(metrics);
        String ending = state.isWon() ? "won" : state.isOver() ? "lost to " + state.cause() : "undecided";
        String status = ending + " with metrics " + Arrays.toString(metrics);
        if (state instanceof CompetitiveState) {
            status += " and payoffs "
                    + IntStream.range(0, state.seatCount())
                            .mapToObj(seat -> Seats.payoff(state, seat))
                            .toList();
        }
        return new StateSnapshot(views(state), codes, names, state.seat(), status, Checksum.of(state));
    }

    /** Returns the view or, where seats compete, the list of every seat's. */
    static <V> Object views(State<?, V, ?> state) {
        return state instanceof CompetitiveState<?, V, ?> competing
                ? IntStream.range(0, state.seatCount())
                        .mapToObj(competing::view)
                        .toList()
                : state.view();
    }

    /** Returns how another position differs in what a player can see. */
    Optional<String> visibleDifference(StateSnapshot found) {
        return difference("view", view, found.view)
                .or(() -> difference("list of moves", names, found.names))
                .or(() -> difference("list of move codes", codes, found.codes))
                .or(() -> difference("seat", seat, found.seat));
    }

    Optional<String> difference(StateSnapshot found) {
        return visibleDifference(found)
                .or(() -> difference("result", status, found.status))
                .or(() -> difference("checksum", checksum, found.checksum));
    }

    static Optional<String> difference(String what, Object expected, Object found) {
        if (expected.equals(found)) {
            return Optional.empty();
        }
        String one = expected.toString();
        String other = found.toString();
        int at = Arrays.mismatch(one.toCharArray(), other.toCharArray());
        return Optional.of(
                at < 0
                        ? "the " + what + " prints the same but is not equal; it needs equals() by value"
                        : "the " + what + " differs: expected " + around(one, at) + ", found " + around(other, at));
    }

    private static String around(String text, int at) {
        int from = Math.max(0, at - CONTEXT);
        int to = Math.min(text.length(), at + CONTEXT);
        return (from > 0 ? "..." : "") + text.substring(from, to) + (to < text.length() ? "..." : "");
    }
}
