package io.dungeonsim.app.catalog;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import io.dungeonsim.display.Illustrator;
import io.dungeonsim.display.ScreenProvider;
import io.dungeonsim.game.GameType;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.strategy.StrategyPlugin;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Compiles the plug-ins that are source files into temporary folders, with their service files. From then on they are
 * plug-ins like any other, which a strategy can be compiled against and a cluster can be sent.
 */
final class SourcePlugins {
    private static final List<Class<?>> SERVICES =
            List.of(GameType.class, StrategyPlugin.class, Illustrator.class, ScreenProvider.class);

    private final List<Path> classPath = new ArrayList<>();
    private final Map<String, Path> declaredIn = new HashMap<>();
    private @Nullable Path folder;

    /** Each source file may use the jars, and the source files before it. */
    SourcePlugins(List<Path> plugins) {
        plugins.stream().filter(plugin -> !isSource(plugin)).forEach(classPath::add);
        Set<Path> seen = new HashSet<>();
        try {
            for (Path plugin : plugins) {
                if (isSource(plugin) && seen.add(plugin.toAbsolutePath().normalize())) {
                    compile(plugin);
                }
            }
        } catch (IOException problem) {
            delete();
            throw new BadInputException("cannot write a plug-in's classes to a temporary folder: " + problem, problem);
        } catch (RuntimeException problem) {
            delete();
            throw problem;
        }
    }

    /** Returns the jars and folders to load. */
    List<Path> classPath() {
        return List.copyOf(classPath);
    }

    void delete() {
        try {
            if (folder != null) {
                MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
            }
        } catch (IOException harmless) {
            // A temporary folder that is left behind must not fail a finished command.
        }
    }

    private static boolean isSource(Path plugin) {
        return plugin.toString().endsWith(".java") && !Files.isDirectory(plugin);
    }

    private void compile(Path source) throws IOException {
        Map<String, byte[]> classes = SourceCompiler.compile(source, classPath);
        if (folder == null) {
            folder = Files.createTempDirectory("dungeonsim-plugin");
        }
        Path root = folder.resolve(Integer.toString(classPath.size()));
        Path services = Files.createDirectories(root.resolve("META-INF/services"));
        for (Map.Entry<String, byte[]> compiled : classes.entrySet()) {
            Path other = declaredIn.put(compiled.getKey(), source);
            if (other != null) {
                throw new BadInputException(other + " and " + source + " both declare " + compiled.getKey());
            }
            Path file = root.resolve(compiled.getKey().replace('.', '/') + ".class");
            MoreFiles.createParentDirectories(file);
            Files.write(file, compiled.getValue());
        }
        classPath.add(root);
        boolean offersSomething = false;
        try (URLClassLoader loader = new URLClassLoader(urls(), SourcePlugins.class.getClassLoader())) {
            for (Class<?> service : SERVICES) {
                List<String> providers = classes.keySet().stream()
                        .filter(name -> provides(source, name, loader, service))
                        .toList();
                Files.write(services.resolve(service.getName()), providers);
                offersSomething |= !providers.isEmpty();
            }
        }
        if (!offersSomething) {
            throw new BadInputException(source + " adds no game: it needs a public class that implements "
                    + GameType.class.getName() + ", with a public constructor that takes nothing."
                    + " A strategy's source file goes to --strategy");
        }
    }

    private URL[] urls() throws IOException {
        URL[] urls = new URL[classPath.size()];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = classPath.get(i).toUri().toURL();
        }
        return urls;
    }

    // The class is not initialised, so none of the user's code runs here.
    private static boolean provides(Path source, String name, ClassLoader loader, Class<?> service) {
        try {
            Class<?> type = Class.forName(name, false, loader);
            return service.isAssignableFrom(type)
                    && Modifier.isPublic(type.getModifiers())
                    && !Modifier.isAbstract(type.getModifiers())
                    && Arrays.stream(type.getConstructors()).anyMatch(made -> made.getParameterCount() == 0);
        } catch (ClassNotFoundException | LinkageError | SecurityException broken) {
            throw new BadInputException(source + ": " + name + " cannot be loaded: " + broken, broken);
        }
    }
}
