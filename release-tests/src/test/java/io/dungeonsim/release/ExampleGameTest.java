package io.dungeonsim.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExampleGameTest {
    private static final Path MODULE = Product.ROOT.resolve("examples/delve");
    private static final String PLUGIN =
            MODULE.resolve("target/example-delve-" + Product.VERSION + ".jar").toString();

    @TempDir
    Path folder;

    @Test
    void theExampleJarRunsAndPassesTheCheck() {
        assertThat(Product.dungeonsim(folder, "run", "delve", "--plugin", PLUGIN)
                        .succeeds())
                .contains("Win rate", "no-camps");
        assertThat(Product.dungeonsim(folder, "check", "delve", "--plugin", PLUGIN)
                        .succeeds())
                .startsWith("delve passes");
    }

    @Test
    void aCopyThatForgetsTheDeckFailsTheCheckWithASeedAndAMove() throws IOException {
        Path classes = folder.resolve("classes");
        List<String> javac = new ArrayList<>(List.of("-cp", Product.JAR.toString(), "-d", classes.toString()));
        for (Path source : Product.files(MODULE.resolve("src/main"), ".java")) {
            String broken = Product.read(source).replace("deckKey = ((DelveState) other).deckKey;", "");
            javac.add(Files.writeString(folder.resolve(source.getFileName()), broken)
                    .toString());
        }
        Path jar = folder.resolve("broken.jar");
        tool("javac", javac.toArray(String[]::new));
        tool("jar", "cf", jar.toString(), "-C", classes.toString(), ".", "-C", MODULE + "/src/main/resources", ".");

        Product.Finished check = Product.dungeonsim(folder, "check", "delve", "--plugin", "broken.jar");
        assertThat(check.code()).isEqualTo(1);
        assertThat(check.out()).containsPattern("seed \\d+, move \\d+ 'draw'").contains("replay delve --seed");
    }

    private static void tool(String name, String... arguments) {
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }
}
