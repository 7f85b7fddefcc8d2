package io.dungeonsim.simulation;

import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A name, an operator and a value, as in {@code hp<=2}. */
record Relation(String name, String operator, String value) {
    private static final Pattern FORM = Pattern.compile("([^=!<>~]+)(<=|>=|!=|==|!~|[=<>~])([^=<>].*)");

    static Relation parse(String text) {
        Matcher form = FORM.matcher(Spelling.tidy(text));
        if (!form.matches()) {
            throw new BadInputException("write a name, one of = != < <= > >= and a value, as in hp<=2");
        }
        String operator = form.group(2).equals("==") ? "=" : form.group(2);
        return new Relation(form.group(1).strip(), operator, form.group(3).strip());
    }

    /** Returns whether it holds of something that compares with the value as {@code compareTo} would say. */
    boolean holdsAt(int order) {
        return switch (operator) {
            case "=" -> order == 0;
            case "!=" -> order != 0;
            case "<" -> order < 0;
            case "<=" -> order <= 0;
            case ">" -> order > 0;
            default -> order >= 0;
        };
    }

    boolean isNegated() {
        return operator.startsWith("!");
    }

    boolean isTextSearch() {
        return operator.endsWith("~");
    }

    void needEquality() {
        if (!operator.equals("=") && !operator.equals("!=")) {
            throw new BadInputException(Spelling.quote(name) + " takes = or !=, not " + operator);
        }
    }

    void needOrder() {
        if (isTextSearch()) {
            throw new BadInputException(Spelling.quote(name) + " is a number, so it takes = != < <= > or >=");
        }
    }
}
