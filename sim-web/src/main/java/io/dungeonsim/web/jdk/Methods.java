package io.dungeonsim.web.jdk;

import java.io.BufferedReader;
import java.io.InputStream;
import java.io.StringReader;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stands in for single methods. Each takes, as its first argument, the object that the missing method belongs to. */
public final class Methods {
    private Methods() {}

    /** Stands in for {@link String#lines}. */
    public static Stream<String> lines(String text) {
        return new BufferedReader(new StringReader(text)).lines();
    }

    /** Stands in for {@link Matcher#replaceAll(Function)}. */
    @SuppressWarnings("JdkObsolete") // TeaVM's Matcher appends to nothing else.
    public static String replaceAll(Matcher matcher, Function<MatchResult, String> replacer) {
        StringBuffer replaced = new StringBuffer();
        matcher.reset();
        while (matcher.find()) {
            matcher.appendReplacement(replaced, replacer.apply(matcher));
        }
        return matcher.appendTail(replaced).toString();
    }

    /** Stands in for {@link Class#getResourceAsStream}. */
    public static @Nullable InputStream getResourceAsStream(Class<?> owner, String name) {
        return Resources.open(owner, name);
    }

    /** Stands in for {@link Pattern#asPredicate}. */
    public static Predicate<String> asPredicate(Pattern pattern) {
        return text -> pattern.matcher(text).find();
    }
}
