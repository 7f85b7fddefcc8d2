package io.dungeonsim.app.replaypage;

import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.app.render.html.Samples;
import io.dungeonsim.cli.Invocation;
import io.dungeonsim.input.TextFiles;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayPageTest {
    @TempDir
    private Path folder;

    @Test
    void aReplayThatDivergesSaysSo() {
        Path file = folder.resolve("game.json");
        Invocation.run("replay", "scoundrel", "--strategy", "greedy", "--save", file)
                .succeeds();
        TextFiles.write(file, TextFiles.read(file).replaceFirst("\"[0-9a-f]{8}\"]", "\"00000000\"]"));
        Path page = folder.resolve("page.html");
        assertThat(Invocation.run("replay", file, "--html", page).exitCode()).isOne();
        assertThat(TextFiles.read(page)).contains("<h1>Diverged from its record", "00000000");
    }

    @Test
    void anIllustratorThatFailsGivesWayToTheTextBoard() {
        String page = ReplaySamples.page(ReplaySamples.played("scoundrel", 1), ReplaySamples.illustrator(view -> {
            throw new IllegalStateException("out of ink");
        }));
        assertThat(page).contains("The text board is shown", "out of ink", "<pre>", "HP 20/20");
    }

    @Test
    void aMoveAddsLittleToAnAshardalonReplay() {
        String command = "replay ashardalon --strategy greedy --set party.heroes=quinn,vistra,keyleth,tarak,heskan";
        int start = Samples.page(folder, command, "--until", 0).length();
        String whole = Samples.page(folder, command);
        long moves = Pattern.compile("<li>").matcher(whole).results().count();
        assertThat(moves).isGreaterThan(50);
        assertThat((whole.length() - start) / moves).isLessThan(1500);
    }
}
