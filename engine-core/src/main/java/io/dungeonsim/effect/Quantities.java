package io.dungeonsim.effect;

import static io.dungeonsim.internal.Backports.toUnmodifiableList;

import io.dungeonsim.effect.Quantity.Binding;
import java.util.List;
import java.util.function.ToIntBiFunction;

/** Combines compiled numbers, and their descriptions. */
final class Quantities {
    private Quantities() {}

    static <S> Quantity<S> combine(Quantity<S> left, Operator operator, Quantity<S> right) {
        if (left.constant().isPresent() && right.constant().isPresent()) {
            return new Quantity<>(
                    operator.apply(left.constant().getAsInt(), right.constant().getAsInt()));
        }
        ToIntBiFunction<S, Frame> first = left.value;
        ToIntBiFunction<S, Frame> second = right.value;
        int fixed = right.constant().orElse(0);
        return new Quantity<>(
                describe(left, operator, right),
                binding(operator),
                right.constant().isPresent()
                        ? (game, frame) -> operator.apply(first.applyAsInt(game, frame), fixed)
                        : (game, frame) ->
                                operator.apply(first.applyAsInt(game, frame), second.applyAsInt(game, frame)));
    }

    static <S> Quantity<S> not(Quantity<S> condition) {
        String text = switch (condition.binding) {
            case CLAUSES, COMPARISON -> "not (" + condition + ")";
            case SUM, PRODUCT, TERM -> condition + " is 0";
            case COUNT -> "there is no " + condition.text;
        };
        return new Quantity<>(text, Binding.COMPARISON, (game, frame) -> condition.holds(game, frame) ? 0 : 1);
    }

    static <S> Quantity<S> allOrAny(List<Quantity<S>> conditions, boolean any) {
        int decided = any ? 1 : 0;
        if (conditions.isEmpty()) {
            return new Quantity<>(1 - decided);
        }
        List<String> clauses = conditions.stream()
                .map(part -> part.binding == Binding.CLAUSES ? "(" + part + ")" : clause(part))
                .collect(toUnmodifiableList());
        return new Quantity<>(String.join(any ? " or " : " and ", clauses), Binding.CLAUSES, (game, frame) -> {
            for (int i = 0; i < conditions.size(); i++) {
                if (conditions.get(i).holds(game, frame) == any) {
                    return decided;
                }
            }
            return 1 - decided;
        });
    }

    /** Describes a number that is used as a condition. */
    static String clause(Quantity<?> condition) {
        return switch (condition.binding) {
            case CLAUSES, COMPARISON -> condition.toString();
            case SUM, PRODUCT, TERM -> condition + " is not 0";
            case COUNT -> "there is any " + condition.text;
        };
    }

    private static Binding binding(Operator operator) {
        return switch (operator) {
            case MIN, MAX -> Binding.TERM;
            case PLUS, MINUS -> Binding.SUM;
            case TIMES, DIVIDED, REMAINDER -> Binding.PRODUCT;
            default -> Binding.COMPARISON;
        };
    }

    private static String describe(Quantity<?> left, Operator operator, Quantity<?> right) {
        String first = atLeast(Binding.SUM, left);
        String second = atLeast(Binding.SUM, right);
        return switch (operator) {
            case PLUS -> first + " + " + atLeast(Binding.PRODUCT, right);
            case MINUS -> (first.equals("0") ? "-" : first + " - ") + atLeast(Binding.PRODUCT, right);
            case TIMES, DIVIDED, REMAINDER ->
                atLeast(Binding.PRODUCT, left) + " " + operator.sign() + " " + atLeast(Binding.TERM, right);
            case MIN -> "(the lesser of " + first + " and " + second + ")";
            case MAX -> "(the greater of " + first + " and " + second + ")";
            case LESS -> first + " is below " + second;
            case AT_MOST -> first + " is at most " + second;
            case EQUAL -> first + " is " + second;
            case UNEQUAL -> first + " is not " + second;
            case AT_LEAST -> first + " is at least " + second;
            case MORE -> first + " is above " + second;
        };
    }

    private static String atLeast(Binding needed, Quantity<?> part) {
        return part.binding.compareTo(needed) < 0 ? "(" + part + ")" : part.toString();
    }
}
