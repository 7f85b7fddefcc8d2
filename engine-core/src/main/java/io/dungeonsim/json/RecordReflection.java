package io.dungeonsim.json;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads records by reflection. WebAssembly has none, so its build replaces this class with one of the same methods. */
final class RecordReflection {
    // Reflection is slow, and a long game has millions of records of a few classes.
    private static final ClassValue<Layout> LAYOUTS = new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
            return new Layout(type);
        }
    };

    private static final class Layout {
        private final Method[] accessors;
        private boolean isOneOfSeveral;

        Layout(Class<?> type) {
            RecordComponent[] components = type.getRecordComponents();
            accessors = new Method[components.length];
            for (int i = 0; i < components.length; i++) {
                accessors[i] = components[i].getAccessor();
                accessors[i].trySetAccessible();
            }
            for (Class<?> parent : type.getInterfaces()) {
                isOneOfSeveral |= parent.isSealed() && parent.getPermittedSubclasses().length > 1;
            }
        }
    }

    private RecordReflection() {}

    /** Returns whether a record implements a sealed interface that has other cases. */
    static boolean isOneOfSeveral(Record record) {
        return LAYOUTS.get(record.getClass()).isOneOfSeveral;
    }

    /** Puts a record's components into a map, in their declared order. */
    static void read(Record record, Map<String, @Nullable Object> components) {
        for (Method accessor : LAYOUTS.get(record.getClass()).accessors) {
            try {
                components.put(accessor.getName(), accessor.invoke(record));
            } catch (IllegalAccessException closed) {
                throw new IllegalStateException(
                        "cannot read " + record.getClass().getName() + ": open its package to io.dungeonsim.core",
                        closed);
            } catch (ReflectiveOperationException broken) {
                throw new IllegalStateException("cannot read " + accessor, broken);
            }
        }
    }
}
