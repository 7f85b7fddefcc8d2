package io.dungeonsim.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Suppliers;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.spi.ToolProvider;

/** The test game Walk, built once as a jar whose classes are on no class path. */
public final class WalkPlugin {
    private static final Supplier<Path> JAR = Suppliers.memoize(WalkPlugin::build);

    private WalkPlugin() {}

    public static Path jar() {
        return JAR.get();
    }

    /** Returns the arguments that name the game. */
    public static List<Object> walk() {
        return List.of("walk", "--plugin", jar());
    }

    private static Path build() {
        try (InputStream text = WalkPlugin.class.getResourceAsStream("Walk.java.txt")) {
            Path folder = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "walk plug-in");
            Path source = Files.write(folder.resolve("Walk.java"), text.readAllBytes());
            Path classes = folder.resolve("classes");
            Path services = Files.createDirectories(classes.resolve("META-INF/services"));
            Files.writeString(services.resolve("io.dungeonsim.game.GameType"), "walk.Walk\n");
            Path jar = folder.resolve("walk.jar");
            tool("javac", "-proc:none", "-cp", System.getProperty("java.class.path"), "-d", classes, source);
            tool("jar", "--create", "--file", jar, "-C", classes, ".");
            return jar;
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    private static void tool(String name, Object... args) {
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, Invocation.words(args)))
                .isZero();
    }
}
