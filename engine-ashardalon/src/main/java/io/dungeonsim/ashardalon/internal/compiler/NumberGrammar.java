package io.dungeonsim.ashardalon.internal.compiler;

import io.dungeonsim.ashardalon.internal.state.Quantity;
import io.dungeonsim.input.Node;
import java.util.List;

/**
 * Compiles numbers and conditions: sums, comparisons, {@code no}, and lists of which all or any must hold. A condition
 * is 1 or 0. {@link NumberWords} reads each term that is not a plain number.
 */
final class NumberGrammar {
    private static final List<String> COMPARISONS = List.of("<", "<=", "=", ">=", ">");

    static final int MOST = 100_000;

    private NumberGrammar() {}

    static boolean isOperator(String word) {
        return word.equals("+") || word.equals("-") || COMPARISONS.contains(word);
    }

    static int flag(boolean holds) {
        return holds ? 1 : 0;
    }

    static Quantity of(CardScope scope, Node node) {
        if (node.isValue()) {
            return node.as(phrase -> new PhraseReader(phrase).whole(words -> comparison(scope, words)));
        }
        boolean any = node.isMap();
        Quantity[] parts = (any ? node.allowOnly(List.of("any")).get("any") : node)
                .items().stream().map(item -> of(scope, item)).toArray(Quantity[]::new);
        return (position, frame) -> {
            for (Quantity part : parts) {
                if (part.holds(position, frame) == any) {
                    return flag(any);
                }
            }
            return flag(!any);
        };
    }

    private static Quantity comparison(CardScope scope, PhraseReader words) {
        if (words.accept("no")) {
            Quantity positive = comparison(scope, words);
            return (position, frame) -> flag(!positive.holds(position, frame));
        }
        Quantity left = sum(scope, words);
        if (!COMPARISONS.contains(words.peek())) {
            return left;
        }
        String sign = words.take("a comparison");
        Quantity right = sum(scope, words);
        boolean less = sign.contains("<");
        boolean equal = sign.contains("=");
        boolean more = sign.contains(">");
        return (position, frame) -> {
            int order = Integer.compare(left.value(position, frame), right.value(position, frame));
            return flag(order < 0 ? less : order == 0 ? equal : more);
        };
    }

    private static Quantity sum(CardScope scope, PhraseReader words) {
        words.accept("+");
        Quantity total = term(scope, words);
        while (words.peek().equals("+") || words.peek().equals("-")) {
            int sign = words.take("a sign").equals("+") ? 1 : -1;
            Quantity before = total;
            Quantity term = term(scope, words);
            total = (position, frame) -> before.value(position, frame) + sign * term.value(position, frame);
        }
        return total;
    }

    private static Quantity term(CardScope scope, PhraseReader words) {
        String word = words.peek();
        if (word.matches("\\$.*|-?[0-9].*") && !scope.catalog().cards.containsKey(word)) {
            int number = scope.number(words.take("a number"), -MOST, MOST);
            return (position, frame) -> number;
        }
        return NumberWords.read(scope, words);
    }
}
