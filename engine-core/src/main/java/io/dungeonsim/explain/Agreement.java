package io.dungeonsim.explain;

/**
 * How often moves were the same, summed over some choices. Each sum is less what a random move would score, so a random
 * move adds nothing on average. "Own" is the strategy's move, and "next" is the next-best one.
 */
record Agreement(
        double choices,
        double matches,
        double personAndOwn,
        double personAndNext,
        double ownAndOwn,
        double ownAndNext,
        double nextAndNext) {
    static final Agreement NONE = new Agreement(0, 0, 0, 0, 0, 0, 0);

    /** The moves of two bots with separate chance. */
    record Pair(int one, int other) {
        double shareOf(int move) {
            return (same(one, move) + same(other, move)) / 2;
        }
    }

    // A bot's move is only ever compared with the other bot's, so that their errors are independent.
    static Agreement of(int legalMoves, int played, Pair own, Pair next) {
        double random = 1.0 / legalMoves;
        return new Agreement(
                1,
                own.shareOf(played),
                own.shareOf(played) - random,
                next.shareOf(played) - random,
                same(own.one(), own.other()) - random,
                (same(own.one(), next.other()) + same(own.other(), next.one())) / 2 - random,
                same(next.one(), next.other()) - random);
    }

    Agreement plus(Agreement more) {
        return plus(more, 1);
    }

    Agreement minus(Agreement part) {
        return plus(part, -1);
    }

    private Agreement plus(Agreement more, int sign) {
        return new Agreement(
                choices + sign * more.choices,
                matches + sign * more.matches,
                personAndOwn + sign * more.personAndOwn,
                personAndNext + sign * more.personAndNext,
                ownAndOwn + sign * more.ownAndOwn,
                ownAndNext + sign * more.ownAndNext,
                nextAndNext + sign * more.nextAndNext);
    }

    private static double same(int first, int second) {
        return first == second ? 1 : 0;
    }
}
