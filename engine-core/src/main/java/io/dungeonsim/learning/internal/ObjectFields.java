package io.dungeonsim.learning.internal;

import io.dungeonsim.input.BadInputException;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields of a record or a plain class that can be read. */
final class ObjectFields {
    private static final ClassValue<ObjectFields> KNOWN = new ClassValue<>() {
        @Override
        protected ObjectFields computeValue(Class<?> type) {
            return new ObjectFields(type);
        }
    };

    private final List<AccessibleObject> readers = new ArrayList<>();
    private final List<Long> names = new ArrayList<>();
    private final long typeName;
    private int kindField = -1;

    private ObjectFields(Class<?> type) {
        // The name of a lambda's class differs from run to run.
        typeName = type.isHidden() ? 0 : type.getSimpleName().hashCode();
        if (type.isRecord()) {
            for (RecordComponent component : type.getRecordComponents()) {
                if (!component.getAccessor().trySetAccessible()) {
                    throw new BadInputException(
                            "a bot cannot read the view: export or open the package of " + type.getName());
                }
                add(component.getAccessor(), component.getName(), component.getType());
            }
            return;
        }
        // The insides of the JDK's own classes differ from one JDK to the next.
        for (Class<?> own = type; own != null && !own.getName().startsWith("java."); own = own.getSuperclass()) {
            Field[] fields = own.getDeclaredFields();
            Arrays.sort(fields, Comparator.comparing(Field::getName));
            for (Field field : fields) {
                boolean data = (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0;
                if (data && !field.isSynthetic() && !own.isHidden() && field.trySetAccessible()) {
                    add(field, field.getName(), field.getType());
                }
            }
        }
    }

    static ObjectFields of(Class<?> type) {
        return KNOWN.get(type);
    }

    int size() {
        return readers.size();
    }

    /** Returns a hash of the class's name and a field's. */
    long name(int field) {
        return names.get(field);
    }

    /** Returns the first field that holds an enum, or -1. */
    int kindField() {
        return kindField;
    }

    /** Returns a hash for an object with no fields to read. */
    long hashOfOpaque(Object value) {
        return value instanceof BitSet || value instanceof CharSequence
                ? value.toString().hashCode()
                : typeName;
    }

    @Nullable
    Object get(Object owner, int field) {
        try {
            AccessibleObject reader = readers.get(field);
            return reader instanceof Method accessor ? accessor.invoke(owner) : ((Field) reader).get(owner);
        } catch (ReflectiveOperationException problem) {
            throw new IllegalStateException(
                    "cannot read a field of " + owner.getClass().getName(), problem);
        }
    }

    private void add(AccessibleObject reader, String name, Class<?> type) {
        if (kindField < 0 && type.isEnum()) {
            kindField = readers.size();
        }
        readers.add(reader);
        names.add(HashedInputs.path(typeName, name.hashCode()));
    }
}
