package io.dungeonsim.cli.play;

import io.dungeonsim.cli.session.Interrupt;
import io.dungeonsim.display.TextCanvas;
import java.io.IOError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.utils.InfoCmp.Capability;

/** A terminal in full-screen mode. It paints canvases and reads keys, and closing it restores the user's settings. */
final class FullScreenTerminal implements AutoCloseable {
    private static final int POLL_MILLIS = 100;
    private static final int USUAL_COLUMNS = 80;
    private static final int USUAL_ROWS = 24;

    private final Terminal terminal;
    private final RowEncoder encoder;
    private final Interrupt interrupt;
    private final Attributes original;
    private final Keyboard keyboard;
    private final List<String> painted = new ArrayList<>();
    private TextCanvas shown = new TextCanvas(0, 0);
    private volatile boolean needsRepaint = true;
    private boolean hungUp;

    FullScreenTerminal(Terminal terminal, RowEncoder encoder, Interrupt interrupt) {
        this.terminal = terminal;
        this.encoder = encoder;
        this.interrupt = interrupt;
        keyboard = new Keyboard(terminal.reader(), this::keyUnder);
        terminal.handle(Terminal.Signal.INT, signal -> interrupt.request());
        terminal.handle(Terminal.Signal.QUIT, signal -> interrupt.request());
        terminal.handle(Terminal.Signal.WINCH, signal -> needsRepaint = true);
        // Suspending would hand the shell a terminal that still reports the mouse.
        terminal.handle(Terminal.Signal.TSTP, signal -> needsRepaint = true);
        original = terminal.enterRawMode();
        Attributes raw = terminal.getAttributes();
        // Ctrl-C then arrives as a key, and Ctrl-Z stops no other process of the job.
        raw.setLocalFlag(Attributes.LocalFlag.ISIG, false);
        terminal.setAttributes(raw);
        terminal.puts(Capability.enter_ca_mode);
        terminal.puts(Capability.cursor_invisible);
        terminal.trackMouse(Terminal.MouseTracking.Normal);
    }

    /** Returns whether the player has interrupted, or the terminal has hung up. */
    boolean isEnding() {
        return hungUp || interrupt.isRequested();
    }

    /** Returns {@link #isEnding()} after checking for Ctrl-C. Use it while no keys are being read. */
    boolean checkEnding() {
        try {
            if (keyboard.isInterruptNext()) {
                interrupt.request();
            }
        } catch (IOException | IOError closed) {
            hungUp = true;
        }
        return isEnding();
    }

    /** Lets a painter fill a canvas of the terminal's size, and sends the rows that have changed. */
    void paint(Consumer<TextCanvas> painter) {
        int width = shown.width();
        int height = shown.height();
        try {
            if (needsRepaint) {
                needsRepaint = false;
                Size size = terminal.getSize();
                width = size.getColumns() > 0 ? size.getColumns() : USUAL_COLUMNS;
                height = size.getRows() > 0 ? size.getRows() : USUAL_ROWS;
                painted.clear();
                terminal.puts(Capability.clear_screen);
            }
        } catch (IOError | UncheckedIOException closed) {
            hungUp = true;
            return;
        }
        shown = new TextCanvas(width, height);
        painter.accept(shown);
        int colours = Objects.requireNonNullElse(terminal.getNumericCapability(Capability.max_colors), 0);
        for (int y = 0; y < height; y++) {
            // Writing to the very last cell scrolls some terminals.
            String row = encoder.row(shown, y, y == height - 1 ? width - 1 : width, colours);
            if (y == painted.size()) {
                painted.add("");
            }
            if (!row.equals(painted.set(y, row))) {
                terminal.puts(Capability.cursor_address, y, 0);
                terminal.writer().write(row);
            }
        }
        terminal.flush();
    }

    /** Waits for a key. It returns nothing if the window must be painted again first, or is ending. */
    Optional<String> nextKey() {
        while (!needsRepaint && !isEnding()) {
            String key;
            try {
                key = keyboard.read(POLL_MILLIS).orElse("");
            } catch (IOException | IOError closed) {
                key = Keyboard.END_OF_INPUT;
            }
            switch (key) {
                case "" -> {}
                case Keyboard.END_OF_INPUT -> hungUp = true;
                case Keyboard.INTERRUPT -> interrupt.request();
                case Keyboard.REDRAW -> needsRepaint = true;
                default -> {
                    return Optional.of(key);
                }
            }
        }
        return Optional.empty();
    }

    @Override
    public void close() {
        try (terminal) {
            terminal.trackMouse(Terminal.MouseTracking.Off);
            if (!terminal.puts(Capability.exit_ca_mode)) {
                terminal.puts(Capability.clear_screen);
            }
            terminal.puts(Capability.cursor_normal);
            terminal.flush();
            terminal.setAttributes(original);
        } catch (IOException | IOError | UncheckedIOException | IllegalStateException closed) {
            // After a hang-up there is no terminal left to restore.
            hungUp = true;
        }
    }

    private Optional<String> keyUnder(int x, int y) {
        return x >= 0 && x < shown.width() && y >= 0 && y < shown.height() ? shown.keyAt(x, y) : Optional.empty();
    }
}
