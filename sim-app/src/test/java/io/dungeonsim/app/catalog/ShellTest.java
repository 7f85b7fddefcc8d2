package io.dungeonsim.app.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.input.TerminalText;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@DisabledOnOs(OS.WINDOWS)
class ShellTest {
    @Test
    void anyNameReachesTheProgramWholeAndNoControlCharacterIsPrinted() throws IOException {
        assertSurvive(
                "sh",
                List.of(
                        "two\nlines.yaml",
                        "\nfirst",
                        "e\u001b[2Jsc7\u00017",
                        "it's \"quoted\" $HOME `id` \\n !! 100%s\t)",
                        "-dash\r",
                        "zażółć 🐉.yaml",
                        "🐉\u202e\u009b.yaml",
                        ""));
    }

    @Test
    void aNameThatEndsInALineFeedKeepsIt() throws IOException {
        assertSurvive("bash", List.of("it's \\ last\n\n", "\n"));
    }

    @Test
    void aFileIsNeverTakenForAnOptionOrAFileOfArguments() {
        assertThat(Shell.path(Path.of("-x.yaml"))).isEqualTo("./-x.yaml");
        assertThat(Shell.path(Path.of("@x.yaml"))).isEqualTo("./@x.yaml");
        assertThat(Shell.path(Path.of("a/-x.yaml"))).isEqualTo("a/-x.yaml");
    }

    private static void assertSurvive(String shell, List<String> words) throws IOException {
        String command = Shell.command(words);
        assertThat(TerminalText.line(command)).isEqualTo(command);
        Process process = new ProcessBuilder(shell).start();
        try (OutputStream script = process.getOutputStream()) {
            script.write(("printf '<%s>' " + command).getBytes(StandardCharsets.UTF_8));
        }
        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .isEqualTo("<" + String.join("><", words) + ">");
    }
}
