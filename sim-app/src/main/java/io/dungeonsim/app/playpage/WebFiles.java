package io.dungeonsim.app.playpage;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.dungeonsim.input.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Optional;

/** The files that {@code sim-web} builds: the WebAssembly module, the page's scripts and styles, and Preact. */
public final class WebFiles implements AutoCloseable {
    static final String MODULE = "module/engines.wasm";
    private static final String FOLDER = "io/dungeonsim/web/";

    private final URLClassLoader loader;

    private WebFiles(URLClassLoader loader) {
        this.loader = loader;
    }

    /** Returns the files in the program's own jar, if it was built with them. */
    public static Optional<WebFiles> bundled() {
        ClassLoader own = WebFiles.class.getClassLoader();
        return Optional.ofNullable(own.getResource(FOLDER + MODULE))
                .map(found -> new WebFiles(new URLClassLoader(new URL[0], own)));
    }

    /** Opens the jar of {@code sim-web}, or a folder laid out like it. */
    public static WebFiles at(Path place) {
        try {
            return new WebFiles(new URLClassLoader(new URL[] {place.toUri().toURL()}, null));
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    boolean has(String name) {
        return loader.getResource(FOLDER + name) != null;
    }

    byte[] bytes(String name) {
        try (InputStream in = loader.getResourceAsStream(FOLDER + name)) {
            if (in == null) {
                throw new BadInputException("the files for browsers lack " + name + "; build them again");
            }
            return in.readAllBytes();
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    String text(String name) {
        return new String(bytes(name), UTF_8).replace("\r\n", "\n");
    }

    @Override
    public void close() {
        try {
            loader.close();
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }
}
