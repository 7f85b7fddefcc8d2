package io.dungeonsim.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.cli.session.Session;
import io.dungeonsim.input.Node;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One command line, run in this process. Arguments are turned into text, and a collection among them is spread out. */
public record Invocation(int exitCode, String out, String err) {
    public static Invocation run(Object... args) {
        return runWithInput("", args);
    }

    public static Invocation runWithInput(String input, Object... args) {
        return runIn(session -> {}, input, args);
    }

    /** Lets a test reach the session first, for example to interrupt it. */
    public static Invocation runIn(Consumer<Session> prepare, String input, Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Session session = Session.of(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)), out, err);
        prepare.accept(session);
        int exitCode = Cli.run(session, words(args));
        return new Invocation(exitCode, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    public static String[] words(Object... args) {
        return Arrays.stream(args)
                .flatMap(arg ->
                        arg instanceof Collection<?> several ? Stream.of(words(several.toArray())) : Stream.of(arg))
                .map(String::valueOf)
                .toArray(String[]::new);
    }

    /** Asserts the exit code 0, and returns standard output. */
    public String succeeds() {
        assertThat(exitCode).as(err).isZero();
        return out;
    }

    /** Parses standard output. Keys are in lower case there: {@code json().get("winrate")}. */
    public Node json() {
        return Node.parse(out, "output.json");
    }

    /** Asserts the exit code 2, no results, and a message with some words and no stack trace. */
    public void isRefused(String... words) {
        assertThat(exitCode).as(err).isEqualTo(2);
        assertThat(out).isEmpty();
        assertThat(err).contains(words).doesNotContain("Exception", "\tat ");
    }
}
