package io.dungeonsim.app.catalog;

import io.dungeonsim.learning.BotFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A catalog's plug-ins, compiled strategies and bots, packed for another machine.
 *
 * @param pluginCount how many plug-ins there are; each is a jar or a folder, named by its number
 * @param files the bytes of the plug-ins' files, by relative path
 * @param compiled the classes of each source file
 * @param bots the bytes of each bot file
 */
public record UserCode(
        int pluginCount, Map<String, byte[]> files, Map<String, Map<String, byte[]>> compiled, Map<String, byte[]> bots)
        implements Serializable {
    public static UserCode of(Catalog catalog) {
        Map<String, byte[]> files = new TreeMap<>();
        List<Path> plugins = catalog.classPath();
        try {
            for (int i = 0; i < plugins.size(); i++) {
                Path root = plugins.get(i).toRealPath();
                try (Stream<Path> tree = Files.walk(root)) {
                    for (Path file : tree.filter(Files::isRegularFile).toList()) {
                        files.put(
                                i + "/" + root.relativize(file).toString().replace('\\', '/'),
                                Files.readAllBytes(file));
                    }
                }
            }
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
        Map<String, byte[]> bots = new TreeMap<>();
        catalog.bots().forEach((name, bot) -> bots.put(name, bot.toBytes()));
        return new UserCode(plugins.size(), files, catalog.compiled(), bots);
    }

    /** Writes the plug-ins into an empty folder, and opens a catalog of them. */
    public Catalog unpack(Path folder) throws IOException {
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Path path = folder.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.write(path, file.getValue());
        }
        List<Path> plugins = new ArrayList<>();
        for (int i = 0; i < pluginCount; i++) {
            plugins.add(folder.resolve(Integer.toString(i)));
        }
        Catalog catalog = Catalog.open(plugins);
        catalog.addCompiled(compiled);
        bots.forEach((name, bytes) -> catalog.addBot(name, BotFile.read(new ByteArrayInputStream(bytes), name)));
        return catalog;
    }
}
