package io.dungeonsim.cli.play;

import io.dungeonsim.input.BadInputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** Reads lines until the player quits. It reads on another thread, because a blocked read would not notice Ctrl-C. */
final class InterruptibleLineReader {
    private static final int LONGEST_LINE = 1 << 20;
    private static final int POLL_MILLIS = 50;

    private final BlockingQueue<Optional<String>> lines = new ArrayBlockingQueue<>(1);
    private final BooleanSupplier quitting;

    InterruptibleLineReader(InputStream in, BooleanSupplier quitting) {
        this.quitting = quitting;
        Thread thread = new Thread(
                () -> readAll(new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8))), "moves");
        thread.setDaemon(true);
        thread.start();
    }

    /** Returns the next line, or nothing at the end of input or on an interrupt. */
    Optional<String> next() {
        try {
            while (!quitting.getAsBoolean()) {
                Optional<String> line = lines.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
                if (line != null) {
                    if (line.orElse("").length() > LONGEST_LINE) {
                        throw new BadInputException(
                                "standard input has a line of over " + LONGEST_LINE + " characters");
                    }
                    return line.map(text -> text.replace("\uFEFF", ""));
                }
            }
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
        }
        return Optional.empty();
    }

    private void readAll(Reader in) {
        try {
            Optional<String> line;
            do {
                line = read(in);
                lines.put(line);
            } while (line.isPresent());
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
        }
    }

    private static Optional<String> read(Reader in) {
        StringBuilder line = new StringBuilder();
        try {
            int next = in.read();
            while (next >= 0 && next != '\n' && line.length() <= LONGEST_LINE) {
                line.append((char) next);
                next = in.read();
            }
            return next < 0 && line.isEmpty() ? Optional.empty() : Optional.of(line.toString());
        } catch (IOException hungUp) {
            return Optional.empty();
        }
    }
}
