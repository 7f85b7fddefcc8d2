package io.dungeonsim.web.jdk;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Stands in for reflection on records. The build makes each of the project's records implement it. */
public interface RecordComponents {
    /** Returns whether this implements a sealed interface that has other cases. */
    boolean isOneOfSeveralCases();

    /** Puts the components into a map, in their declared order. */
    void putComponents(Map<String, @Nullable Object> components);

    /** Replaces the core's {@code RecordReflection.isOneOfSeveral}. */
    static boolean isOneOfSeveral(Record record) {
        return ((RecordComponents) record).isOneOfSeveralCases();
    }

    /** Replaces the core's {@code RecordReflection.read}. */
    static void read(Record record, Map<String, @Nullable Object> components) {
        ((RecordComponents) record).putComponents(components);
    }
}
