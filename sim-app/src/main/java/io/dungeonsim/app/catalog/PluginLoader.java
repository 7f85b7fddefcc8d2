package io.dungeonsim.app.catalog;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;

/** Loads the classes of plug-ins, with their {@link HaltCalls calls of halt} redirected. */
final class PluginLoader extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    PluginLoader(URL[] urls, ClassLoader parent) {
        super("plug-ins", urls, parent);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try (InputStream in = getResourceAsStream(name.replace('.', '/') + ".class")) {
            byte[] original = in == null ? new byte[0] : in.readAllBytes();
            byte[] changed = HaltCalls.redirect(original);
            // The usual way also gives a class its jar's manifest and signers.
            return changed.length == original.length
                    ? super.findClass(name)
                    : defineClass(name, changed, 0, changed.length);
        } catch (IOException problem) {
            throw new ClassNotFoundException(name, problem);
        }
    }
}
