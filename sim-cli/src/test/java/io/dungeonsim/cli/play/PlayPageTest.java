package io.dungeonsim.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.dungeonsim.cli.Invocation;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code play --html}, with stand-ins for the files of {@code sim-web}. That module's tests play the real pages. */
class PlayPageTest {
    private static final Map<String, String> FILES = Map.ofEntries(
            Map.entry("module/engines.wasm", "the module"),
            Map.entry("module/wasm-gc-runtime.js", ""),
            Map.entry("preact/preact.module.js", ""),
            Map.entry("preact/hooks.module.js", ""),
            Map.entry("preact/LICENSE", "Preact's licence"),
            Map.entry("page/licences.txt", ""),
            Map.entry("page/shell/base.css", "base{}"),
            Map.entry("page/shell/hint-worker.js", ""),
            Map.entry("page/shell/main.js", ""),
            Map.entry("page/shell/main.css", "shell{}"),
            Map.entry("page/games/scoundrel/game.js", "import {\n  a,\n} from \"../../shell/main.js\";\n"),
            Map.entry("page/games/scoundrel/game.css", "game{}"));

    @TempDir
    Path folder;

    private Path page;

    @BeforeEach
    void writeStandIns() throws IOException {
        for (Map.Entry<String, String> entry : FILES.entrySet()) {
            Path file = folder.resolve("io/dungeonsim/web").resolve(entry.getKey());
            Files.createDirectories(file.getParent());
            Files.writeString(file, entry.getValue());
        }
        System.setProperty("dungeonsim.web", folder.toString());
        page = folder.resolve("game.html");
    }

    @AfterEach
    void forgetThem() {
        System.clearProperty("dungeonsim.web");
    }

    private String find(String pattern) throws IOException {
        return Pattern.compile(pattern)
                .matcher(Files.readString(page))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    private String unpacked(String id) throws IOException {
        byte[] packed = Base64.getDecoder().decode(find("id=\"" + id + "\">([^<]*)"));
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(packed))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    @Test
    void aPageHoldsTheRulesTheModuleAndOnlyItsOwnGamesResources() throws IOException {
        Invocation.run("play", "scoundrel", "--seed", 7, "--set", "cards.JD.name=</script>", "--html", page)
                .succeeds();

        assertThat(find("id=\"page-data\">([^<]*)")).contains("\\u003c/script>", "\"opening\":\"seed\"");
        assertThat(unpacked("module")).isEqualTo("the module");
        assertThat(unpacked("resources")).contains("io/dungeonsim/scoundrel/").doesNotContain("ashardalon", ".class");
        assertThat(page).content().contains("base{}shell{}game{}", "Preact's licence", "default-src");
        assertThat(new String(Base64.getDecoder().decode(find("game.js\":\"[^,]*,([^\"]*)")), UTF_8))
                .contains("} from \"page/shell/main.js\";");
    }

    @Test
    void aPluginsGameIsRefusedBeforeAnythingIsBuilt() {
        System.clearProperty("dungeonsim.web");

        Invocation.run("play", "tictactoe", "--plugin", "../examples/games/TicTacToe.java", "--html", page)
                .isRefused("only the built-in games", "'tictactoe' comes from a plug-in");
        assertThat(page).doesNotExist();
    }

    @Test
    void optionsOfTheTerminalAreRefused() {
        Invocation.run("play", "scoundrel", "--html", page, "--lines").isRefused("--lines", "--html");
    }

    @Test
    void aPageNeverReplacesTheSaveThatItResumes() {
        Path save = folder.resolve("save.json");
        Invocation.run("replay", "scoundrel", List.of("--moves", "flee", "--save", save))
                .succeeds();

        Invocation.run("play", "--resume", save, "--html", save).isRefused("--resume");
        assertThat(save).content().startsWith("{");
    }
}
