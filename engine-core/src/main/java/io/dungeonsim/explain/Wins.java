package io.dungeonsim.explain;

import io.dungeonsim.statistics.Difference;
import io.dungeonsim.statistics.Estimate;
import io.dungeonsim.statistics.internal.Holm;
import io.dungeonsim.statistics.internal.Normal;
import io.dungeonsim.statistics.internal.PairedWins;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Which of the same samples each of several arms won. */
record Wins(List<BitSet> won, int samples) {
    private static final double LEVEL = 0.05;

    int count(int arm) {
        return won.get(arm).cardinality();
    }

    Estimate chance(int arm) {
        return Estimate.ofShare(count(arm), samples);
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
        List<Difference> differences = new ArrayList<>();
        for (int i = 0; i < ps.length; i++) {
            Estimate gap = pairs.get(i).difference(score);
            differences.add(new Difference(gap.estimate(), gap.low(), gap.high(), ps[i]));
        }
        return differences;
    }
}
