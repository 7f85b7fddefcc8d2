package io.dungeonsim.app.exec;

import io.dungeonsim.json.JsonForm;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.io.JsonStringEncoder;

/**
 * Writes views as {@link JsonForm} does, but faster. Most of a view is the same card objects as in the last one, and a
 * view is immutable, so the text of each record inside it is remembered.
 */
final class ViewWriter {
    private static final int REMEMBERED = 4096;

    private final @Nullable Object[] records = new Object[REMEMBERED];
    private final String[] texts = new String[REMEMBERED];

    @SuppressWarnings("ReferenceEquality")
    void write(@Nullable Object view, StringBuilder out) {
        writePlain(JsonForm.of(view, part -> part instanceof Record && part != view), out);
    }

    private void writePlain(@Nullable Object value, StringBuilder out) {
        if (value instanceof Record record) {
            out.append(text(record));
        } else if (value instanceof List<?> items) {
            out.append('[');
            for (int i = 0; i < items.size(); i++) {
                writePlain(items.get(i), i == 0 ? out : out.append(','));
            }
            out.append(']');
        } else if (value instanceof Map<?, ?> fields) {
            int start = out.append('{').length();
            fields.forEach((name, field) -> {
                writePlain(name, out.length() == start ? out : out.append(','));
                writePlain(field, out.append(':'));
            });
            out.append('}');
        } else if (value instanceof String text) {
            JsonStringEncoder.getInstance().quoteAsString(text, out.append('"'));
            out.append('"');
        } else {
            out.append(value);
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private String text(Record record) {
        int slot = System.identityHashCode(record) & (REMEMBERED - 1);
        if (records[slot] != record) {
            texts[slot] = JsonForm.text(record);
            records[slot] = record;
        }
        return texts[slot];
    }
}
