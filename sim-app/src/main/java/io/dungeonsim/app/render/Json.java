package io.dungeonsim.app.render;

import com.google.common.collect.FluentIterable;
import io.dungeonsim.app.report.Figures;
import io.dungeonsim.json.JsonForm;
import io.dungeonsim.strategy.StrategySpec;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;

/**
 * A JSON object that keeps its fields in order, and the writer of all JSON output. A value may be a record, enum,
 * collection, array, map or optional; anything else is written as its text. A lazy view of a collection, such as Guava's
 * {@code transform} gives, is written one item at a time.
 */
public final class Json {
    private static final int FORMAT = 1;

    private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

    /** An array that has each item on one line, even where the rest is indented. */
    public record Lines(Iterable<Json> items) {}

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

    /** Adds the fields {@code strategy}, {@code strategyVersion} and {@code clairvoyant}. */
    public Json putStrategy(StrategySpec<?, ?> strategy) {
        return put("strategy", strategy.label())
                .put("strategyVersion", strategy.type().version())
                .put("clairvoyant", strategy.type().isClairvoyant());
    }

    /** Returns a game's event as an object with a {@code type}, such as {@code card-drawn}. */
    public static Json event(Object event) {
        Json json = object();
        json.fields.putAll(JsonForm.event(event));
        return json;
    }

    /** Returns any value as JSON on one line. */
    public static String text(@Nullable Object value) {
        StringWriter text = new StringWriter();
        Output.print(value, text, false);
        return text.toString();
    }

    /** Prints this indented. */
    public void print(PrintWriter out) {
        Output.print(this, out, true);
        out.println();
    }

    /** Prints this on one line. */
    public void printLine(PrintWriter out) {
        Output.print(this, out, false);
        out.println();
    }

    @Override
    public String toString() {
        return text(this);
    }

    Map<String, @Nullable Object> fields() {
        return fields;
    }

    // A class of its own, so that Jackson loads only when JSON is written.
    private static final class Output extends ObjectWriteContext.Base {
        private static final JsonFactory FACTORY = JsonFactory.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET, StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
                .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
                .build();

        static void print(@Nullable Object value, Writer out, boolean indented) {
            try (JsonGenerator generator =
                    FACTORY.createGenerator(indented ? new Output() : ObjectWriteContext.empty(), out)) {
                write(value, generator);
            }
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
            writePlain(JsonForm.of(value, Output::isConvertedLater), out);
        }

        // A list's items are converted as they are written, so that a long list is never held twice.
        private static boolean isConvertedLater(Object value) {
            return value instanceof Json
                    || value instanceof Lines
                    || value instanceof FluentIterable<?>
                    || (value instanceof Collection<?> && !(value instanceof Set<?>));
        }

        private static void writePlain(@Nullable Object value, JsonGenerator out) {
            if (value instanceof Json json) {
                write(json.fields, out);
            } else if (value instanceof Map<?, ?> map) {
                out.writeStartObject();
                map.forEach((name, field) -> writePlain(field, out.writeName(name.toString())));
                out.writeEndObject();
            } else if (value instanceof Lines lines) {
                out.writeStartArray();
                lines.items().forEach(item -> out.writeRawValue(item.toString()));
                out.writeEndArray();
            } else if (value instanceof Iterable<?> items) {
                out.writeStartArray();
                items.forEach(item -> write(item, out));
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
