package io.dungeonsim.web.teavm;

import java.util.List;
import org.teavm.extension.spi.substitution.SubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Takes the JDK classes that TeaVM lacks from {@code io.dungeonsim.web.jdk}. */
public final class MissingClasses implements SubstitutionPolicy {
    private static final List<String> NAMES = List.of(
            "java.io.FilterWriter",
            "java.util.StringJoiner",
            "java.util.concurrent.ConcurrentLinkedDeque",
            "java.util.concurrent.atomic.AtomicReferenceArray",
            "java.util.concurrent.locks.ReentrantLock");

    @Override
    public void contribute(SubstitutionSink sink) {
        for (String name : NAMES) {
            sink.selectClasses(name::equals)
                    .replacePackage(name.substring(0, name.lastIndexOf('.')), "io.dungeonsim.web.jdk");
        }
    }
}
