package io.dungeonsim.app.exec;

import io.dungeonsim.game.Preview;
import io.dungeonsim.json.JsonForm;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Writes the text that {@link JsonForm} gives, but faster. With {@code JsonForm} alone, a Scoundrel move by an outside
 * bot takes about twice the CPU time in Java.
 *
 * <p>It learns each record class's keys from {@code JsonForm}, on the first instance. It also remembers the text of the
 * records and enums inside views and events, which are immutable and mostly the same card objects each time. Those caches
 * belong to one bot's thread, so they are kept out of {@code JsonForm}, which all threads share.
 */
final class FastJsonForm {
    private static final int REMEMBERED = 4096;

    private final Map<Class<?>, Optional<Layout>> recordLayouts = new HashMap<>();
    private final Map<Class<?>, Optional<Layout>> eventLayouts = new HashMap<>();
    private final Map<Preview, String> previews = new HashMap<>();
    private final @Nullable Object[] parts = new Object[REMEMBERED];
    private final String[] texts = new String[REMEMBERED];

    void writeView(@Nullable Object view, StringBuilder out) {
        if (view instanceof Record record) {
            writeRecord(record, false, out);
        } else {
            write(view, out);
        }
    }

    void writeEvent(Object event, StringBuilder out) {
        if (event instanceof Record record) {
            writeRecord(record, true, out);
        } else {
            out.append(JsonForm.text(JsonForm.event(event)));
        }
    }

    void write(@Nullable Object value, StringBuilder out) {
        if (value instanceof Integer number) {
            out.append(number.intValue());
        } else if (value instanceof Preview preview) {
            out.append(previewText(preview));
        } else if (value instanceof Record || value instanceof Enum<?>) {
            writePart(value, out);
        } else if (value instanceof Optional<?> optional) {
            write(optional.orElse(null), out);
        } else if (value == null || value instanceof Boolean) {
            out.append(value);
        } else if (value instanceof List<?> items) {
            int start = out.append('[').length();
            for (Object item : items) {
                write(item, out.length() == start ? out : out.append(','));
            }
            out.append(']');
        } else {
            out.append(JsonForm.text(value));
        }
    }

    // A preview is a new object each time, so it is looked up by its value.
    private String previewText(Preview preview) {
        if (previews.size() == REMEMBERED) {
            previews.clear();
        }
        return previews.computeIfAbsent(preview, JsonForm::text);
    }

    @SuppressWarnings("ReferenceEquality")
    private void writePart(Object part, StringBuilder out) {
        int slot = System.identityHashCode(part) & (REMEMBERED - 1);
        if (parts[slot] == part) {
            out.append(texts[slot]);
            return;
        }
        int start = out.length();
        if (part instanceof Record record) {
            writeRecord(record, false, out);
        } else {
            out.append(JsonForm.text(part));
        }
        texts[slot] = out.substring(start);
        parts[slot] = part;
    }

    private void writeRecord(Record record, boolean isEvent, StringBuilder out) {
        Optional<Layout> known = (isEvent ? eventLayouts : recordLayouts)
                .computeIfAbsent(record.getClass(), type -> Layout.of(type, plain(record, isEvent)));
        if (known.isEmpty()) {
            out.append(JsonForm.text(plain(record, isEvent)));
            return;
        }
        Layout layout = known.get();
        out.append(layout.opening);
        for (int i = 0; i < layout.keys.length; i++) {
            write(layout.read(i, record), out.append(layout.keys[i]));
        }
        out.append('}');
    }

    private static Map<?, ?> plain(Record record, boolean isEvent) {
        return isEvent ? JsonForm.event(record) : (Map<?, ?>) Objects.requireNonNull(JsonForm.of(record));
    }

    /** The text that stands before a record's components, and before each of them. */
    private static final class Layout {
        private final String opening;
        private final String[] keys;
        private final Method[] accessors;

        private Layout(Method[] accessors, Map<?, ?> example) {
            this.accessors = accessors;
            Object[] names = example.keySet().toArray();
            int first = names.length - accessors.length;
            opening = first == 0 ? "{" : "{\"type\":" + JsonForm.text(example.get("type"));
            keys = new String[accessors.length];
            Arrays.setAll(keys, i -> (first + i == 0 ? "" : ",") + JsonForm.text(names[first + i]) + ":");
        }

        /** Returns nothing for a class that only {@link JsonForm} may read, or two of whose keys it would merge. */
        static Optional<Layout> of(Class<?> type, Map<?, ?> example) {
            Method[] accessors = Arrays.stream(type.getRecordComponents())
                    .map(RecordComponent::getAccessor)
                    .toArray(Method[]::new);
            boolean usable = Arrays.stream(accessors)
                    .allMatch(accessor ->
                            accessor.trySetAccessible() && !accessor.getName().equals("ofType"));
            return usable ? Optional.of(new Layout(accessors, example)) : Optional.empty();
        }

        @Nullable
        Object read(int component, Record record) {
            try {
                return accessors[component].invoke(record);
            } catch (ReflectiveOperationException broken) {
                throw new IllegalStateException("cannot read " + accessors[component], broken);
            }
        }
    }
}
