package io.dungeonsim.app.exec;

import com.google.common.util.concurrent.Uninterruptibles;
import io.dungeonsim.input.TerminalText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;

/** Drains a process's standard error, so that the process never blocks on it, and keeps the end. */
final class ErrorTail {
    private static final int KEPT_BYTES = 4096;
    private static final int SHOWN_LINES = 12;
    private static final Duration TIME_TO_DRAIN = Duration.ofSeconds(1);

    private final byte[] tail = new byte[KEPT_BYTES];
    private final Thread reader;
    private int size;

    ErrorTail(InputStream errors) {
        reader = new Thread(() -> drain(errors), "dungeonsim-bot-errors");
        reader.setDaemon(true);
        reader.start();
    }

    /** Returns the last lines, to end a message with. Call it once the process has been stopped. */
    String describe() {
        Uninterruptibles.joinUninterruptibly(reader, TIME_TO_DRAIN);
        List<String> lines = text().lines().filter(line -> !line.isBlank()).toList();
        return lines.isEmpty()
                ? ""
                : lines.subList(Math.max(0, lines.size() - SHOWN_LINES), lines.size()).stream()
                        .map(line -> "\n    | " + TerminalText.line(line))
                        .collect(Collectors.joining("", "; its standard error ends:", ""));
    }

    private synchronized String text() {
        return new String(tail, 0, size, StandardCharsets.UTF_8);
    }

    private void drain(InputStream errors) {
        byte[] chunk = new byte[KEPT_BYTES];
        try (errors) {
            for (int count = errors.read(chunk); count >= 0; count = errors.read(chunk)) {
                keep(chunk, count);
            }
        } catch (IOException closed) {
            // The process has been stopped, and what it wrote before is kept.
        }
    }

    private synchronized void keep(byte[] chunk, int count) {
        int kept = Math.min(size, KEPT_BYTES - count);
        System.arraycopy(tail, size - kept, tail, 0, kept);
        System.arraycopy(chunk, 0, tail, kept, count);
        size = kept + count;
    }
}
