package io.dungeonsim.web.jdk;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for the class path's resources: built-in cards and experts' weights. The host supplies them, so that a page
 * need not carry those of the other games.
 */
public final class Resources {
    private static final Map<String, String> SUPPLIED = new HashMap<>();

    private Resources() {}

    /** Supplies a resource, given its path in the jar and its bytes in Base64. */
    public static void supply(String path, String base64) {
        SUPPLIED.put(path, base64);
    }

    static @Nullable InputStream open(Class<?> owner, String name) {
        String folder = owner.getName().substring(0, owner.getName().lastIndexOf('.') + 1);
        String base64 = SUPPLIED.get(name.startsWith("/") ? name.substring(1) : folder.replace('.', '/') + name);
        return base64 == null
                ? null
                : new ByteArrayInputStream(Base64.getDecoder().decode(base64));
    }
}
