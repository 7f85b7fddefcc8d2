package io.dungeonsim.explain;

import io.dungeonsim.game.Checksum;
import io.dungeonsim.game.State;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Looks in one game for stretches without progress, and for moves and positions that repeat within them. */
final class StallWatcher {
    static final int WINDOW = 40;

    private static final int REPEATS_IN_A_LOOP = 24;
    private static final int RECENT_MOVES = 80;
    private static final int LEAST_REPETITION = 10;

    /** The moves from one to another, counted from 1. */
    record Moves(int from, int to) {
        int length() {
            return to - from + 1;
        }
    }

    private record Run(int first, int second, int third) {
        Run then(int move) {
            return new Run(/* first= */ second, /* second= */ third, /* third= */ move);
        }
    }

    /** When a checksum first occurred, and the view at its last return. */
    private record Visits(int first, @Nullable Object view) {}

    Moves longestStall = new Moves(1, 0);

    @Nullable
    Moves loop;

    @Nullable
    Moves repetition;

    boolean progressed;
    private final Map<Run, Integer> lastPlayed = new HashMap<>();
    private final Map<String, Visits> visits = new HashMap<>();
    private final BitSet repeats = new BitSet();
    private Run run = new Run(0, 0, 0);
    private double best;
    private int played;
    private int lastProgress;

    void choosing(State<?, ?, ?> state, int move) {
        double progress = state.progress();
        if (played == 0 || progress > best) {
            progressed = played > 0;
            best = progress;
            lastProgress = played;
            lastPlayed.clear();
            visits.clear();
        }
        if (played - lastProgress > longestStall.length()) {
            longestStall = new Moves(lastProgress + 1, played);
        }
        if (repetition == null) {
            countVisit(state);
        }
        played++;
        countRun(move);
    }

    // Views are slow to build, so checksums find the repeats. A view confirms one, since a checksum may omit a
    // question.
    private void countVisit(State<?, ?, ?> state) {
        String checksum = Checksum.of(state);
        Visits seen = visits.putIfAbsent(checksum, new Visits(played, null));
        if (seen != null) {
            Object view = state.view();
            if (view.equals(seen.view()) && played - seen.first() >= LEAST_REPETITION) {
                repetition = new Moves(seen.first() + 1, played);
            }
            visits.put(checksum, new Visits(seen.first(), view));
        }
    }

    // Walking back and forth repeats moves, but rarely a whole position, since counters and other figures change.
    private void countRun(int move) {
        run = run.then(move);
        Integer before = lastPlayed.put(run, played);
        repeats.set(played, before != null && played - before <= RECENT_MOVES);
        int from = played - WINDOW + 1;
        if (from > lastProgress && repeats.get(from, played + 1).cardinality() >= REPEATS_IN_A_LOOP) {
            if (loop == null) {
                loop = new Moves(from, played);
            } else if (from <= loop.to()) {
                loop = new Moves(loop.from(), played);
            }
        }
    }
}
