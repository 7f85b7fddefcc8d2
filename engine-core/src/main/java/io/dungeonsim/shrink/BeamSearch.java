package io.dungeonsim.shrink;

import io.dungeonsim.game.Checksum;
import io.dungeonsim.game.MoveList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tries every move at each depth, and goes on from the few positions that most resemble the end of the best line. */
final class BeamSearch<M, V, E> {
    private static final int[] WIDTHS = {1, 3, 10, 30};

    private final Search<M, V, E> search;
    private final Attempt<M, V, E> scratch;
    private List<Attempt<M, V, E>> beam = new ArrayList<>();
    private List<Attempt<M, V, E>> next = new ArrayList<>();

    private record Child(int parent, int code, double distance, long tieBreak) {}

    BeamSearch(Search<M, V, E> search) {
        this.search = search;
        scratch = search.newAttempt();
        beam.add(search.newAttempt());
        next.add(search.newAttempt());
    }

    void run() {
        if (search.fault.needsWholeGames() || !search.goesOn()) {
            return;
        }
        Resemblance resemblance = resemblanceToBest();
        while (search.goesOn()) {
            resemblance.reweigh(search.random);
            int width = WIDTHS[search.random.below(WIDTHS.length)];
            search.startAnywhere(beam.get(0));
            int size = search.offer(beam.get(0)) ? 0 : 1;
            while (size > 0 && search.mayExtend(beam.get(0)) && search.goesOn()) {
                size = keepBest(children(size, resemblance), width);
            }
        }
    }

    private Resemblance resemblanceToBest() {
        Attempt<M, V, E> start = search.newAttempt();
        Attempt<M, V, E> end = search.newAttempt();
        start.start(search.best().seed(), search.best().redraws());
        end.start(search.best().seed(), search.best().redraws());
        for (Line.Move move : search.best().moves()) {
            if (end.legal().indexOf(move.code()) < 0) {
                break;
            }
            // A position that crashed cannot be measured, so the move is tried on a copy first.
            scratch.copyFrom(end);
            scratch.play(move.code());
            if (scratch.crash().isEmpty()) {
                end.play(move.code());
            }
        }
        return new Resemblance(search.game.metrics().size(), start, end);
    }

    /** Returns the positions one move on from the beam, or none if one of them was a new best line. */
    private List<Child> children(int size, Resemblance resemblance) {
        List<Child> children = new ArrayList<>();
        for (int parent = 0; parent < size; parent++) {
            MoveList legal = beam.get(parent).legal();
            for (int i = 0; i < legal.size(); i++) {
                scratch.copyFrom(beam.get(parent));
                search.play(scratch, legal.get(i));
                if (search.offer(scratch)) {
                    return new ArrayList<>();
                }
                if (scratch.isOpen()) {
                    children.add(
                            new Child(parent, legal.get(i), resemblance.distance(scratch), search.random.nextLong()));
                }
            }
        }
        return children;
    }

    /** Makes the best distinct children the beam, and returns how many there are. */
    private int keepBest(List<Child> children, int width) {
        children.sort(Comparator.comparingDouble(Child::distance).thenComparingLong(Child::tieBreak));
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < children.size() && seen.size() < width; i++) {
            if (next.size() == seen.size()) {
                next.add(search.newAttempt());
            }
            Attempt<M, V, E> kept = next.get(seen.size());
            kept.copyFrom(beam.get(children.get(i).parent()));
            search.play(kept, children.get(i).code());
            if (kept.isOpen()) {
                seen.add(Checksum.of(kept.state()) + Arrays.toString(kept.counts()));
            }
        }
        List<Attempt<M, V, E>> parents = beam;
        beam = next;
        next = parents;
        return seen.size();
    }
}
