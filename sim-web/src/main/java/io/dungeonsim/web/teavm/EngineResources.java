package io.dungeonsim.web.teavm;

import com.google.common.reflect.ClassPath;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Collection;
import org.teavm.extension.spi.resources.DefaultResourcesPolicy;

/** Puts every resource of the engines into the module: their built-in cards and their experts' weights. */
public final class EngineResources extends DefaultResourcesPolicy {
    @Override
    public String[] supplyResources(Collection<? extends String> classNames) {
        try {
            return ClassPath.from(environment().classLoader()).getResources().stream()
                    .map(ClassPath.ResourceInfo::getResourceName)
                    .filter(name -> name.startsWith("io/dungeonsim/")
                            && !name.startsWith("io/dungeonsim/web/")
                            && !name.endsWith(".class"))
                    .sorted()
                    .toArray(String[]::new);
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }
}
