package io.dungeonsim.app.render;

import io.dungeonsim.app.report.Figures;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;

/** A JSON object that keeps its fields in order. A value is anything that {@link Plain#of} takes. */
public final class Json {
    private static final int FORMAT = 1;

    private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

    private Json() {}

    public static Json object() {
        return new Json();
    }

    /** Starts a command's result, with the version of the format. */
    public static Json document() {
        return object().put("format", FORMAT);
    }

    /** Adds a field. Write seeds as strings: JavaScript would round them. */
    public Json put(String name, @Nullable Object value) {
        fields.put(name, value);
        return this;
    }

    /** Prints this indented. */
    public void print(PrintWriter out) {
        out.println(Writer.text(this, true));
    }

    /** Returns this on one line. */
    @Override
    public String toString() {
        return Writer.text(this, false);
    }

    Map<String, @Nullable Object> fields() {
        return fields;
    }

    // A class of its own, so that Jackson loads only when JSON is written.
    private static final class Writer extends ObjectWriteContext.Base {
        private static final JsonFactory FACTORY = new JsonFactory();

        static String text(Json json, boolean indented) {
            StringWriter text = new StringWriter();
            try (JsonGenerator generator =
                    FACTORY.createGenerator(indented ? new Writer() : ObjectWriteContext.empty(), text)) {
                write(Plain.of(json), generator);
            }
            return text.toString();
        }

        @Override
        public PrettyPrinter getPrettyPrinter() {
            Separators separators = Separators.createDefaultInstance()
                    .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                    .withObjectEmptySeparator("")
                    .withArrayEmptySeparator("");
            DefaultIndenter lines = new DefaultIndenter("  ", "\n");
            return new DefaultPrettyPrinter(separators)
                    .withObjectIndenter(lines)
                    .withArrayIndenter(lines);
        }

        private static void write(@Nullable Object value, JsonGenerator out) {
            if (value instanceof Map<?, ?> map) {
                out.writeStartObject();
                map.forEach((name, field) -> write(field, out.writeName(name.toString())));
                out.writeEndObject();
            } else if (value instanceof List<?> list) {
                out.writeStartArray();
                list.forEach(item -> write(item, out));
                out.writeEndArray();
            } else if (value instanceof Double number) {
                out.writeNumber(Figures.data(number));
            } else if (value instanceof Number number) {
                out.writeNumber(number.toString());
            } else if (value instanceof Boolean flag) {
                out.writeBoolean(flag);
            } else if (value == null) {
                out.writeNull();
            } else {
                out.writeString(value.toString());
            }
        }
    }
}
