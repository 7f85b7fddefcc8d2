package io.dungeonsim.input;

import java.math.BigDecimal;
import java.util.regex.Pattern;

/** Reads numbers the same way in every locale, and refuses what it would have to round or guess. */
public final class Numbers {
    private static final int LONGEST = 40;
    private static final Pattern DECIMAL = Pattern.compile("[+-]?([0-9]+(_[0-9]{3})*(\\.[0-9]*)?|\\.[0-9]+)");
    private static final Pattern GROUPED_OR_DECIMAL = Pattern.compile("[+-]?[0-9]{1,3}\\.[0-9]{3}");

    private Numbers() {}

    /**
     * Reads a decimal number such as {@code 0.25} or {@code 10_000}.
     *
     * @throws BadInputException if the text is not one
     */
    public static BigDecimal decimal(String text) {
        String digits = Spelling.tidy(text).replace('\u2212', '-');
        if (digits.length() > LONGEST) {
            throw new BadInputException(Spelling.quote(text) + " is too long for a number");
        }
        if (!DECIMAL.matcher(digits).matches()) {
            String hint = digits.contains(",") ? "; write it without commas, as in 1000 or 0.5" : "";
            throw new BadInputException(Spelling.quote(text) + " is not a number" + hint);
        }
        return new BigDecimal(digits.replace("_", ""));
    }

    /**
     * Reads a whole number in a range, ends included.
     *
     * @throws BadInputException if the text is not one
     */
    public static long whole(String text, long min, long max) {
        BigDecimal value = decimal(text);
        if (value.stripTrailingZeros().scale() > 0) {
            throw new BadInputException(Spelling.quote(text) + " is not a whole number");
        }
        if (GROUPED_OR_DECIMAL.matcher(Spelling.tidy(text)).matches()) {
            throw new BadInputException(Spelling.quote(text) + " is ambiguous; write it without the point");
        }
        if (value.compareTo(BigDecimal.valueOf(min)) < 0 || value.compareTo(BigDecimal.valueOf(max)) > 0) {
            throw new BadInputException(Spelling.quote(text) + " is out of range; it must be " + min + " to " + max);
        }
        return value.longValueExact();
    }

    /**
     * Reads a share from 0 to 1, written {@code 5%} or {@code 0.05}.
     *
     * @throws BadInputException if the text is not one
     */
    public static BigDecimal share(String text) {
        String tidy = Spelling.tidy(text);
        BigDecimal share = tidy.endsWith("%")
                ? decimal(tidy.substring(0, tidy.length() - 1)).movePointLeft(2)
                : decimal(tidy);
        if (share.signum() < 0 || share.compareTo(BigDecimal.ONE) > 0) {
            throw new BadInputException(
                    Spelling.quote(text) + " is not a share from 0% to 100%; write it as in 5% or 0.05");
        }
        return share;
    }
}
