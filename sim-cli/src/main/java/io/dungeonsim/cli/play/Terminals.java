package io.dungeonsim.cli.play;

import com.google.common.base.Suppliers;
import io.dungeonsim.cli.session.Interrupt;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;
import org.jline.utils.InfoCmp;
import org.jline.utils.InfoCmp.Capability;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;

/** Finds out whether this process has a terminal, and opens it. */
final class Terminals {
    private static final String FALLBACK_TYPE = "xterm-256color";
    private static final Supplier<List<TerminalProvider>> PROVIDERS = Suppliers.memoize(
            () -> TerminalBuilder.builder().ffm(false).getProviders(null, new IllegalStateException()));

    private Terminals() {}

    static boolean hasKeyboard() {
        return isTerminal(SystemStream.Input);
    }

    static boolean hasDisplay() {
        return isTerminal(SystemStream.Output);
    }

    /** Opens the terminal, unless it is one that cannot place its cursor. */
    static Optional<FullScreenTerminal> open(boolean ascii, Interrupt interrupt) {
        try {
            Terminal terminal = TerminalBuilder.builder()
                    .system(true)
                    .type(knownType(System.getenv("TERM")))
                    .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                    .ffm(false)
                    .dumb(false)
                    .encoding(StandardCharsets.UTF_8)
                    // Probing for it would send queries that some terminals print, and swallow keys typed ahead.
                    .graphemeCluster(false)
                    .build();
            if (terminal.getStringCapability(Capability.cursor_address) == null) {
                terminal.close();
                return Optional.empty();
            }
            // Left to the JVM, these would start JLine's shutdown hook, which closes the terminal under the game.
            for (String signal : List.of("HUP", "TERM")) {
                Signals.register(signal, interrupt::request);
            }
            return Optional.of(new FullScreenTerminal(terminal, RowEncoder.of(environment(), ascii), interrupt));
        } catch (IOException | IllegalStateException unusable) {
            return Optional.empty();
        }
    }

    /** Returns a type that JLine can describe. A terminal too new for the system's terminfo is taken for an xterm. */
    static @Nullable String knownType(@Nullable String type) {
        try {
            return type == null || InfoCmp.getInfoCmp(type) != null ? type : FALLBACK_TYPE;
        } catch (IOException | IllegalArgumentException unknown) {
            return type == null || type.isEmpty() ? Terminal.TYPE_DUMB : FALLBACK_TYPE;
        } catch (InterruptedException stop) {
            Thread.currentThread().interrupt();
            return FALLBACK_TYPE;
        }
    }

    // The launcher replaces the C locale, so that Java can open any file, and passes on the user's own.
    private static Map<String, String> environment() {
        Map<String, String> environment = new HashMap<>(System.getenv());
        Optional.ofNullable(System.getProperty("dungeonsim.locale")).ifPresent(own -> environment.put("LC_ALL", own));
        return environment;
    }

    private static boolean isTerminal(SystemStream stream) {
        return PROVIDERS.get().stream()
                .findFirst()
                .filter(provider -> provider.isSystemStream(stream))
                .isPresent();
    }
}
