package io.dungeonsim.shrink;

import java.util.Arrays;

/**
 * Tells one crash from another: by what was thrown, and by the line that threw it. The message is left out, since it
 * often names cards that a shorter game does not have.
 *
 * @param line the first line outside the JDK and Guava, or nothing if the JVM dropped the stack trace
 */
record CrashSite(String type, String line) {
    static CrashSite of(Throwable crash) {
        // A stack overflows at whichever line of the recursion it happens to be.
        String line = crash instanceof StackOverflowError
                ? ""
                : Arrays.stream(crash.getStackTrace())
                        .filter(frame -> !frame.getClassName().matches("(java|jdk|com\\.google\\.common)\\..*"))
                        .findFirst()
                        .map(frame -> frame.getClassName() + "." + frame.getMethodName() + "(" + frame.getFileName()
                                + ":" + frame.getLineNumber() + ")")
                        .orElse("");
        return new CrashSite(crash.getClass().getName(), line);
    }

    boolean matches(Throwable crash) {
        CrashSite other = of(crash);
        return type.equals(other.type) && (line.isEmpty() || other.line.isEmpty() || line.equals(other.line));
    }

    @Override
    public String toString() {
        return line.isEmpty() ? type : type + " at " + line;
    }
}
