package io.dungeonsim.internal;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Stands in for methods of Java 9 and later that Android API 26 lacks, in the code that plays, saves or asks a bot. */
public final class Backports {
    private static final CharMatcher WHITESPACE = CharMatcher.forPredicate(Character::isWhitespace);
    private static final int BUFFER = 8192;

    private Backports() {}

    /** Collects as {@code Stream.toList} does. */
    public static <T> Collector<T, ?, List<T>> toUnmodifiableList() {
        return Collectors.collectingAndThen(Collectors.<T>toList(), Collections::unmodifiableList);
    }

    /** Does what a chain of {@code Optional.or} does. */
    @SafeVarargs
    public static <T> Optional<T> firstPresent(Optional<T> first, Supplier<Optional<T>>... others) {
        Optional<T> found = first;
        for (int i = 0; i < others.length && !found.isPresent(); i++) {
            found = others[i].get();
        }
        return found;
    }

    /** Does what {@code Optional.stream} does. */
    public static <T> Stream<T> stream(Optional<T> optional) {
        return optional.isPresent() ? Stream.of(optional.get()) : Stream.empty();
    }

    /** Does what {@code String.strip} does. */
    public static String strip(String text) {
        return WHITESPACE.trimFrom(text);
    }

    /** Does what {@code String.stripTrailing} does. */
    public static String stripTrailing(String text) {
        return WHITESPACE.trimTrailingFrom(text);
    }

    /** Does what {@code String.isBlank} does. */
    public static boolean isBlank(String text) {
        return WHITESPACE.matchesAllOf(text);
    }

    /** Does what {@code String.repeat} does. */
    @SuppressWarnings("InlineMeInliner") // It would be inlined to the method that Android lacks.
    public static String repeat(String text, int count) {
        return Strings.repeat(text, count);
    }

    /** Does what {@code String.lines} does. */
    public static Stream<String> lines(String text) {
        List<String> lines = new ArrayList<>(List.of(text.split("\r\n|\r|\n", -1)));
        if (lines.get(lines.size() - 1).isEmpty()) {
            lines.remove(lines.size() - 1);
        }
        return lines.stream();
    }

    /** Does what {@code InputStream.readAllBytes} does. */
    public static byte[] readAllBytes(InputStream in) throws IOException {
        return readNBytes(in, Integer.MAX_VALUE);
    }

    /** Does what {@code InputStream.readNBytes} does. */
    public static byte[] readNBytes(InputStream in, int most) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        byte[] buffer = new byte[BUFFER];
        while (all.size() < most) {
            int read = in.read(buffer, 0, Math.min(BUFFER, most - all.size()));
            if (read < 0) {
                break;
            }
            all.write(buffer, 0, read);
        }
        return all.toByteArray();
    }
}
