package io.dungeonsim.internal;

import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Writes maps, lists, strings, numbers, booleans and nulls as JSON on one line. YAML's flow style has the same form. */
public final class JsonWriter {
    private final String comma;
    private final String colon;
    private final BiConsumer<String, StringBuilder> strings;

    /** Takes what follows each comma and colon, and how to append a string or a key. */
    public JsonWriter(String space, BiConsumer<String, StringBuilder> strings) {
        comma = "," + space;
        colon = ":" + space;
        this.strings = strings;
    }

    public String text(@Nullable Object plain) {
        StringBuilder out = new StringBuilder();
        write(plain, out);
        return out.toString();
    }

    private void write(@Nullable Object plain, StringBuilder out) {
        String separator = "";
        if (plain instanceof Map<?, ?> map) {
            out.append('{');
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                write(entry.getKey(), out.append(separator));
                write(entry.getValue(), out.append(colon));
                separator = comma;
            }
            out.append('}');
        } else if (plain instanceof List<?> items) {
            out.append('[');
            for (Object item : items) {
                write(item, out.append(separator));
                separator = comma;
            }
            out.append(']');
        } else if (plain instanceof String text) {
            strings.accept(text, out);
        } else {
            out.append(plain);
        }
    }
}
