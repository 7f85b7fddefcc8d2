package io.dungeonsim.lab;

import com.google.common.base.CharMatcher;
import com.google.common.math.BigIntegerMath;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Numbers;
import io.dungeonsim.input.Spelling;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Every way to choose some of a list's items, written {@code 2 of a,b,c}. Items that every choice has come first, as in
 * {@code x+y+2 of a,b,c}. A choice keeps the order in which the items are written.
 */
record Combinations(List<String> fixed, int count, List<String> items) implements Axis.Values {
    private static final Pattern FORM = Pattern.compile("(?is)(?:([^\"]*)\\+ ?)?([0-9]+) of (.*)");

    // A key that holds text may have such a value, so there it takes several items to be read as a choice.
    static boolean isWritten(String text, boolean isList) {
        return FORM.matcher(text).matches() && (isList || text.contains(","));
    }

    static Combinations parse(String text, String key, boolean isList) {
        Matcher form = FORM.matcher(text);
        if (!isList || !form.matches()) {
            throw new BadInputException(
                    Spelling.quote(key) + " is not a rule that holds a list, so it cannot choose items");
        }
        List<String> fixed = form.group(1) == null ? List.of() : split(form.group(1), "+,");
        List<String> items = split(form.group(3), ",").stream()
                .map(item -> String.join(",", split(item, "+")))
                .toList();
        Set<String> seen = new HashSet<>();
        for (String item : items) {
            if (!seen.add(Spelling.fold(item))) {
                throw new BadInputException(Spelling.quote(item) + " is listed twice");
            }
        }
        long count = Numbers.whole(form.group(2), 0, Long.MAX_VALUE);
        if (count < 1 || count > items.size()) {
            throw new BadInputException("it can choose 1 to " + items.size() + " of these items, not " + count);
        }
        return new Combinations(fixed, (int) count, items);
    }

    private static List<String> split(String text, String separators) {
        List<String> pieces = TopLevelSplitter.split(text, CharMatcher.anyOf(separators));
        if (pieces.contains("")) {
            throw new BadInputException("an item is missing");
        }
        return pieces;
    }

    @Override
    public BigInteger size() {
        return BigIntegerMath.binomial(items.size(), count);
    }

    @Override
    public void addTo(List<String> values) {
        extend(new ArrayList<>(fixed), 0, count, values);
    }

    private void extend(List<String> chosen, int from, int left, List<String> values) {
        if (left == 0) {
            values.add(String.join(",", chosen));
            return;
        }
        for (int item = from; item <= items.size() - left; item++) {
            chosen.add(items.get(item));
            extend(chosen, item + 1, left - 1, values);
            chosen.remove(chosen.size() - 1);
        }
    }
}
