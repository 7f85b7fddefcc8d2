package io.dungeonsim.conformance;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.game.Checksum;
import io.dungeonsim.game.Game;
import io.dungeonsim.game.MoveList;
import io.dungeonsim.game.Seats;
import io.dungeonsim.game.State;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Checks one competing seat's view and samples at every position, whoever is to move.
 *
 * <p>A sample must look the same to the seat. The check also keeps a twin: another world that the seat could not have
 * told from the true one, in which opponents may have drawn other cards and made other secret moves. Both must give the
 * same samples.
 */
final class SeatSampleChecks<M, V, E> {
    private static final int HORIZON = 12;
    private static final int MOST_LOOKS_AHEAD = 40;
    private static final int MOST_MOVES_TRIED = 8;

    private final Game<M, V, E> game;
    private final int seat;
    private final PairedPlay<M, V, E> worlds;
    private final MoveList legal = new MoveList();
    private @Nullable State<M, V, E> twin;
    private boolean varied;

    SeatSampleChecks(Game<M, V, E> game, int seat) {
        this.game = game;
        this.seat = seat;
        worlds = new PairedPlay<>(game);
    }

    /** Returns whether any two samples of one position have differed. */
    boolean varied() {
        return varied;
    }

    void check(ReferenceGame<M, V, E> reference, Rng random) {
        State<M, V, E> state = game.newState();
        int stride = 1 + reference.length() / MOST_LOOKS_AHEAD;
        reference.atEachPosition(Guarantee.SAMPLES_FIT, played -> {
            if (played == 0) {
                state.reset(reference.seed, null);
                twin = null;
            } else {
                advance(state, reference.codes.get(played - 1), random);
            }
            if (played < reference.length()) {
                checkPosition(reference, played, state, random, played % stride == 0 ? HORIZON : 0);
            }
        });
    }

    private void checkPosition(
            ReferenceGame<M, V, E> reference, int played, State<M, V, E> state, Rng random, int horizon) {
        State<M, V, E> sample = worlds.sample(state, seat, random.nextLong());
        checkFit(reference, played, state, sample);
        long seed = random.nextLong();
        State<M, V, E> fromTruth = worlds.sample(state, seat, seed);
        varied = varied
                || !Checksum.of(sample).equals(Checksum.of(fromTruth))
                || !worlds.areAlike(sample, fromTruth, seed, horizon);
        State<M, V, E> fromSample = worlds.sample(sample, seat, seed);
        if (!Checksum.of(fromTruth).equals(Checksum.of(fromSample))
                || !worlds.areAlike(fromTruth, fromSample, seed, horizon)) {
            throw reference.failure(
                    Guarantee.SAMPLES_HIDE,
                    played,
                    "a sample for seat " + seat + " depends on the hidden order that it was drawn from; sort hidden"
                            + " cards before shuffling");
        }
        State<M, V, E> other = twin;
        if (other == null) {
            twin = sample;
        } else if (!worlds.areAlike(fromTruth, worlds.sample(other, seat, seed), seed, horizon)) {
            throw reference.failure(
                    Guarantee.SAMPLES_HIDE,
                    played,
                    "two games that look the same to seat " + seat + " give it different samples, so a sample keeps"
                            + " an opponent's hidden card or secret move, or the true chance");
        }
    }

    private void checkFit(ReferenceGame<M, V, E> reference, int played, State<M, V, E> state, State<M, V, E> sample) {
        StateSnapshot real = reference.positions.get(played);
        StateSnapshot found = StateSnapshot.of(game, sample);
        reference.expectNone(
                Guarantee.SAMPLES_FIT,
                played,
                "either the view of seat " + seat + " shows something hidden or its sample moves something known: in"
                        + " a sample",
                StateSnapshot.difference("view", Seats.view(state, seat), Seats.view(sample, seat))
                        .or(() -> StateSnapshot.difference("seat", real.seat(), found.seat()))
                        .or(() -> StateSnapshot.difference("list of moves", ownMoves(real), ownMoves(found))));
        SampleChecks.checkCensus(reference, played, state, sample);
    }

    private List<?> ownMoves(StateSnapshot position) {
        return position.seat() == seat ? List.of(position.names(), position.codes()) : List.of();
    }

    /** Plays the true move, and in the twin a move that looks the same to the seat. Without one, the twin is dropped. */
    private void advance(State<M, V, E> state, int code, Rng random) {
        boolean own = state.seat() == seat;
        PairedPlay.Observation seen = worlds.play(state, code, seat);
        State<M, V, E> before = twin;
        twin = null;
        if (before == null || state.isOver()) {
            return;
        }
        legal.fill(before);
        int first = own ? legal.indexOf(code) : random.below(legal.size());
        for (int i = 0; first >= 0 && i < (own ? 1 : Math.min(legal.size(), MOST_MOVES_TRIED)); i++) {
            State<M, V, E> after = worlds.copy(before);
            if (seen.equals(worlds.play(after, legal.get((first + i) % legal.size()), seat))) {
                twin = after;
                return;
            }
        }
    }
}
