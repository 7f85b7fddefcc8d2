package io.dungeonsim.effect;

/** A way to combine two numbers. A condition is a number that holds unless it is 0, and a comparison gives 1 or 0. */
public enum Operator {
    /** The sum. */
    PLUS("+"),
    /** The difference. */
    MINUS("-"),
    /** The product. */
    TIMES("*"),
    /** The quotient, rounded down. Dividing by 0 gives 0. */
    DIVIDED("/"),
    /** What {@link #DIVIDED} leaves over. Dividing by 0 gives 0. */
    REMAINDER("%"),
    /** The lesser number. */
    MIN("min"),
    /** The greater number. */
    MAX("max"),
    /** Whether the left is less. */
    LESS("<"),
    /** Whether the left is less or equal. */
    AT_MOST("<="),
    /** Whether they are equal. */
    EQUAL("="),
    /** Whether they differ. */
    UNEQUAL("!="),
    /** Whether the left is greater or equal. */
    AT_LEAST(">="),
    /** Whether the left is greater. */
    MORE(">");

    private final String sign;

    Operator(String sign) {
        this.sign = sign;
    }

    /** Combines two numbers. A result too large for an int becomes the nearest int. */
    public int apply(int left, int right) {
        return switch (this) {
            case PLUS -> nearestInt((long) left + right);
            case MINUS -> nearestInt((long) left - right);
            case TIMES -> nearestInt((long) left * right);
            case DIVIDED -> right == 0 ? 0 : nearestInt(Math.floorDiv((long) left, (long) right));
            case REMAINDER -> right == 0 ? 0 : Math.floorMod(left, right);
            case MIN -> Math.min(left, right);
            case MAX -> Math.max(left, right);
            case LESS -> left < right ? 1 : 0;
            case AT_MOST -> left <= right ? 1 : 0;
            case EQUAL -> left == right ? 1 : 0;
            case UNEQUAL -> left != right ? 1 : 0;
            case AT_LEAST -> left >= right ? 1 : 0;
            case MORE -> left > right ? 1 : 0;
        };
    }

    String sign() {
        return sign;
    }

    private static int nearestInt(long value) {
        return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, value));
    }
}
