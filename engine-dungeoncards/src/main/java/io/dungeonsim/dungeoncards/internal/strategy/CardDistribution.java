package io.dungeonsim.dungeoncards.internal.strategy;

import io.dungeonsim.dungeoncards.CardKind;
import io.dungeonsim.dungeoncards.internal.CardTable;
import io.dungeonsim.dungeoncards.internal.Cards;
import io.dungeonsim.dungeoncards.internal.CompiledRules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** The probability distribution of the cards dealt on one floor, sorted by kind and value. */
final class CardDistribution {
    // A wide range of values is thinned to this many.
    private static final int MOST_VALUES = 6;

    private final int[] faces;
    /** The total weight of each card and those before it. */
    private final double[] cumulative;

    private record Entry(int face, double weight) {}

    CardDistribution(CompiledRules compiled, int floor, Predicate<CardKind> kinds) {
        CardTable table = compiled.table;
        List<Entry> entries = new ArrayList<>();
        for (int row = 0; row < table.size(); row++) {
            if (table.weight(row, floor) > 0 && kinds.test(table.kind(row))) {
                int span = table.span(row);
                int values = Math.min(span, MOST_VALUES);
                for (int i = 0; i < values; i++) {
                    int roll = (2 * i + 1) * span / (2 * values);
                    entries.add(new Entry(table.face(row, floor, roll), (double) table.weight(row, floor) / values));
                }
            }
        }
        entries.sort(Comparator.comparing((Entry entry) -> Cards.kind(entry.face))
                .thenComparingInt(entry -> Cards.value(entry.face)));
        faces = entries.stream().mapToInt(Entry::face).toArray();
        cumulative = new double[faces.length];
        for (int i = 0; i < faces.length; i++) {
            cumulative[i] = entries.get(i).weight + (i == 0 ? 0 : cumulative[i - 1]);
            if (i > 0 && playAlike(faces[i - 1], faces[i], compiled)) {
                faces[i] = faces[i - 1];
            }
        }
    }

    double weight() {
        return faces.length == 0 ? 0 : cumulative[faces.length - 1];
    }

    /** Returns the mean value, or 0 where there is no such card. */
    double mean() {
        double sum = 0;
        for (int i = 0; i < faces.length; i++) {
            sum += Cards.value(faces[i]) * (cumulative[i] - (i == 0 ? 0 : cumulative[i - 1]));
        }
        return faces.length == 0 ? 0 : sum / weight();
    }

    /** Returns the card at a quantile from 0 to 1, or none where there is no such card. */
    int at(double quantile) {
        double weight = quantile * weight();
        int low = 0;
        int high = faces.length - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (cumulative[middle] > weight) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return faces.length == 0 ? Cards.NONE : faces[low];
    }

    // Merging these lets a search try them once.
    private static boolean playAlike(int one, int other, CompiledRules compiled) {
        CardKind kind = Cards.kind(one);
        return !compiled.written
                && kind == Cards.kind(other)
                && (kind == CardKind.GOLD || (kind == CardKind.MONSTER && Cards.value(one) == Cards.value(other)));
    }
}
