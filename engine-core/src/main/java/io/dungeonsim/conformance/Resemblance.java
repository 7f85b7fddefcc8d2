package io.dungeonsim.conformance;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import java.util.List;

/** Measures how alike two lists of views or events are, by the words that they print. Higher is more alike. */
final class Resemblance {
    private static final Splitter WORDS =
            Splitter.on(CharMatcher.anyOf(" \n,.:;=()[]{}")).omitEmptyStrings();

    private Resemblance() {}

    static int of(List<?> one, List<?> other) {
        int score = -Math.abs(one.size() - other.size());
        for (int i = 0; i < Math.min(one.size(), other.size()); i++) {
            score += one.get(i).equals(other.get(i)) ? 0 : -1 - distance(words(one.get(i)), words(other.get(i)));
        }
        return score;
    }

    /** Returns whether two lists are the same but for the order of their items, and of the words in each item. */
    static boolean differOnlyInOrder(List<?> one, List<?> other) {
        return unordered(one).equals(unordered(other));
    }

    private static Multiset<Multiset<String>> unordered(List<?> items) {
        Multiset<Multiset<String>> all = HashMultiset.create();
        items.forEach(item -> all.add(HashMultiset.create(words(item))));
        return all;
    }

    // A word counts once for being absent and once for being out of place, so a sorted hand compares well too.
    private static int distance(List<String> one, List<String> other) {
        int longer = Math.max(one.size(), other.size());
        int alike = Multisets.intersection(HashMultiset.create(one), HashMultiset.create(other))
                .size();
        for (int i = 0; i < Math.min(one.size(), other.size()); i++) {
            alike += one.get(i).equals(other.get(i)) ? 1 : 0;
        }
        return 2 * longer - alike;
    }

    private static List<String> words(Object value) {
        return WORDS.splitToList(value.toString());
    }
}
