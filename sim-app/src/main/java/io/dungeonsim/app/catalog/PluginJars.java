package io.dungeonsim.app.catalog;

import io.dungeonsim.input.BadInputException;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/** Opens plug-ins. A class loader would pass over a missing or damaged jar in silence. */
final class PluginJars {
    private static final String SERVICES = "META-INF/services";
    private static final String OURS = "io.dungeonsim.";

    private PluginJars() {}

    static URLClassLoader open(List<Path> plugins, ClassLoader parent) {
        URL[] urls = new URL[plugins.size()];
        boolean offersSomething = false;
        for (int i = 0; i < urls.length; i++) {
            Path plugin = plugins.get(i);
            if (!Files.exists(plugin)) {
                throw new BadInputException("cannot read " + plugin + ": no such file");
            }
            try {
                offersSomething |= declaresService(plugin);
                urls[i] = plugin.toUri().toURL();
            } catch (IOException problem) {
                throw new BadInputException("cannot read " + plugin + ": it is not a jar, or is damaged", problem);
            }
        }
        // The other jars may be libraries that the plug-in needs.
        if (!offersSomething) {
            throw new BadInputException(plugins.get(0) + " adds no game or strategy: name its classes in " + SERVICES
                    + "/io.dungeonsim.game.GameType or " + SERVICES + "/io.dungeonsim.strategy.StrategyPlugin");
        }
        return new PluginLoader(urls, parent);
    }

    private static boolean declaresService(Path plugin) throws IOException {
        if (!Files.isDirectory(plugin)) {
            try (ZipFile jar = new ZipFile(plugin.toFile())) {
                return jar.stream().anyMatch(entry -> entry.getName().startsWith(SERVICES + "/" + OURS));
            }
        }
        if (!Files.isDirectory(plugin.resolve(SERVICES))) {
            return false;
        }
        try (Stream<Path> services = Files.list(plugin.resolve(SERVICES))) {
            return services.anyMatch(file -> String.valueOf(file.getFileName()).startsWith(OURS));
        }
    }
}
