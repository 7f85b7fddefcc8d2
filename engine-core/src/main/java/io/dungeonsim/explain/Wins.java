package io.dungeonsim.explain;

import io.dungeonsim.statistics.Difference;
import io.dungeonsim.statistics.Estimate;
import io.dungeonsim.statistics.internal.Holm;
import io.dungeonsim.statistics.internal.Normal;
import io.dungeonsim.statistics.internal.PairedWins;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Which of the same samples each of several arms won. */
record Wins(List<BitSet> won, int samples) {
    private static final double LEVEL = 0.05;

    int count(int arm) {
        return won.get(arm).cardinality();
    }

    Estimate chance(int arm) {
        return Estimate.ofShare(count(arm), samples);
    }

    /** Returns the arms' numbers, those that won most first. */
    List<Integer> bestFirst() {
        return IntStream.range(0, won.size())
                .boxed()
                .sorted(Comparator.comparingInt(arm -> -count(arm)))
                .toList();
    }

    PairedWins paired(int arm, int baseline) {
        BitSet both = (BitSet) won.get(arm).clone();
        both.and(won.get(baseline));
        return new PairedWins(count(arm) - both.cardinality(), count(baseline) - both.cardinality(), samples);
    }

    /** Returns each pair's difference, with a p-value by Holm's correction and an interval by Bonferroni's. */
    static List<Difference> corrected(List<PairedWins> pairs) {
        double[] ps = Holm.adjust(pairs.stream().mapToDouble(PairedWins::p).toArray());
        double score = Normal.scoreOf(LEVEL / Math.max(1, pairs.size()));
        return IntStream.range(0, ps.length)
                .mapToObj(i -> pairs.get(i).test(score, ps[i]))
                .toList();
    }
}
