package io.dungeonsim.web.jdk;

import org.jspecify.annotations.Nullable;

/** Stands in for {@link java.util.StringJoiner}. */
final class StringJoiner {
    private final String delimiter;
    private final String prefix;
    private final String suffix;
    private @Nullable StringBuilder joined;
    private String emptyValue;

    public StringJoiner(CharSequence delimiter) {
        this(delimiter, "", "");
    }

    public StringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        this.delimiter = delimiter.toString();
        this.prefix = prefix.toString();
        this.suffix = suffix.toString();
        emptyValue = this.prefix + this.suffix;
    }

    public StringJoiner setEmptyValue(CharSequence value) {
        emptyValue = value.toString();
        return this;
    }

    public StringJoiner add(CharSequence element) {
        joined = (joined == null ? new StringBuilder(prefix) : joined.append(delimiter)).append(element);
        return this;
    }

    public int length() {
        return toString().length();
    }

    @Override
    public String toString() {
        return joined == null ? emptyValue : joined + suffix;
    }
}
