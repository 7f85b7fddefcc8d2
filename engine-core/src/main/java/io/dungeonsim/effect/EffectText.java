package io.dungeonsim.effect;

import java.util.ArrayList;
import java.util.List;

/** Describes combined effects in plain words. */
final class EffectText {
    private static final String MAY = "you may ";

    private EffectText() {}

    static String sequence(List<? extends Effect<?>> steps) {
        List<String> parts = new ArrayList<>();
        for (int i = 0; i < steps.size(); i++) {
            parts.add(
                    i < steps.size() - 1 ? enclosed(steps.get(i)) : steps.get(i).toString());
        }
        return parts.isEmpty() ? "do nothing" : String.join(", then ", parts);
    }

    static String conditional(Quantity<?> condition, Effect<?> then, Effect<?> otherwise) {
        return "if " + Quantities.clause(condition) + ", " + either(then, otherwise);
    }

    static String either(Effect<?> then, Effect<?> otherwise) {
        if (Effects.isNothing(otherwise)) {
            return then.toString();
        }
        String first = then.toString();
        return (first.contains("if ") || first.contains(";") ? enclosed(then) : first) + "; otherwise " + otherwise;
    }

    static String may(Effect<?> body) {
        String text = body.toString();
        boolean isCommand =
                List.of("if ", "for ", "one time in ", MAY, "(").stream().noneMatch(text::startsWith);
        return MAY + (isCommand ? "" : "do this: ") + text;
    }

    static String choice(List<String> names, List<? extends Effect<?>> branches) {
        List<String> parts = new ArrayList<>();
        for (int i = 0; i < names.size(); i++) {
            parts.add(names.get(i) + " (" + branches.get(i) + ")");
        }
        return "choose " + String.join(" or ", parts);
    }

    static String enclosed(Effect<?> effect) {
        return effect.isSimple() ? effect.toString() : "(" + effect + ")";
    }

    static String sentence(String clause) {
        return clause.isEmpty() ? "" : Character.toUpperCase(clause.charAt(0)) + clause.substring(1) + ".";
    }
}
