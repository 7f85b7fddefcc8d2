package io.dungeonsim.shrink;

import java.util.List;

/** Cuts runs of moves out of the best line, the longest runs first, and repairs what follows each cut. */
final class Deletions<M, V, E> {
    // More cuts of one size would leave no work for the smaller sizes.
    private static final int MOST_CUTS_OF_A_SIZE = 48;

    private final Search<M, V, E> search;
    private final Attempt<M, V, E> attempt;

    Deletions(Search<M, V, E> search) {
        this.search = search;
        attempt = search.newAttempt();
    }

    void run() {
        // Under other rules, the line may do as it is.
        cut(0, 0);
        for (int size = search.best().length(); size > 0 && search.goesOn(); size = size * 2 / 3) {
            int stride = Math.max((size + 3) / 4, search.best().length() / MOST_CUTS_OF_A_SIZE);
            int from = search.random.below(stride);
            while (from + size <= search.best().length() && search.goesOn()) {
                from += cut(from, size) ? 0 : stride;
            }
        }
    }

    private boolean cut(int from, int size) {
        List<Line.Move> moves = search.best().moves();
        search.startWithBest(attempt, from);
        Repair.follow(search, attempt, moves.subList(from + size, moves.size()));
        return search.offer(attempt);
    }
}
