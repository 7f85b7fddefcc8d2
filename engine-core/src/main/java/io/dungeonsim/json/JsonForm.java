package io.dungeonsim.json;

import io.dungeonsim.input.Spelling;
import io.dungeonsim.internal.JsonWriter;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.io.JsonStringEncoder;

/**
 * The JSON form of any game's views, moves and events, as the command line prints it.
 *
 * <ul>
 *   <li>A record is an object of its components. An event, or a case of a sealed interface that has several, starts
 *       with a {@code type} such as {@code card-drawn}; its own component of that name becomes {@code ofType}.
 *   <li>An enum is its text, or else its name in lower case with {@code -} for {@code _}.
 *   <li>A collection or an array is an array, and a map is an object. Those in hash order are sorted.
 *   <li>An optional is its value or {@code null}. A number that is not finite is {@code null}.
 *   <li>Anything else is its {@code toString()}.
 * </ul>
 *
 * <p>On the module path, a record must be public in an exported package, or in one opened to {@code io.dungeonsim.core}.
 */
public final class JsonForm {
    private static final String TYPE = "type";
    private static final JsonWriter WRITER = new JsonWriter("", JsonForm::quote);

    private JsonForm() {}

    /** Returns a value as JSON on one line. For an event, pass what {@link #event} returns. */
    public static String text(@Nullable Object value) {
        return WRITER.text(of(value));
    }

    /** Returns a value as plain data: maps with string keys, lists, strings, numbers, booleans and nulls. */
    public static @Nullable Object of(@Nullable Object value) {
        return of(value, kept -> false);
    }

    /** The same, but leaves as they are the values that a test accepts, for a writer that has its own form for them. */
    public static @Nullable Object of(@Nullable Object value, Predicate<Object> keep) {
        if (value instanceof Double || value instanceof Float) {
            double number = ((Number) value).doubleValue();
            return Double.isFinite(number) ? number : null;
        } else if (value == null || value instanceof Number || value instanceof Boolean || keep.test(value)) {
            return value;
        } else if (value instanceof Enum<?> constant) {
            return constant.toString().equals(constant.name()) ? Spelling.fold(constant.name()) : constant.toString();
        } else if (value instanceof Optional<?> optional) {
            return of(optional.orElse(null), keep);
        } else if (value instanceof OptionalInt optional) {
            return optional.isPresent() ? optional.getAsInt() : null;
        } else if (value instanceof OptionalLong optional) {
            return optional.isPresent() ? optional.getAsLong() : null;
        } else if (value instanceof OptionalDouble optional) {
            return optional.isPresent() ? of(optional.getAsDouble()) : null;
        } else if (value instanceof Map<?, ?> map) {
            return entries(map, keep);
        } else if (value instanceof Collection<?> collection) {
            return items(collection, keep);
        } else if (value.getClass().isArray()) {
            List<@Nullable Object> items = new ArrayList<>();
            for (int i = 0; i < Array.getLength(value); i++) {
                items.add(of(Array.get(value, i), keep));
            }
            return items;
        } else if (value instanceof Record record) {
            return components(record, RecordReflection.isOneOfSeveral(record), keep);
        }
        return value.toString();
    }

    /** Returns an event as plain data. It always has a {@code type}; one that is no record or enum has a {@code text}. */
    public static Map<String, @Nullable Object> event(Object event) {
        if (event instanceof Record record) {
            return components(record, true, kept -> false);
        }
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        if (event instanceof Enum<?> constant) {
            fields.put(TYPE, Spelling.fold(constant.name()));
        } else {
            fields.put(TYPE, typeName(event));
            fields.put("text", event.toString());
        }
        return fields;
    }

    private static Map<String, @Nullable Object> components(Record record, boolean typed, Predicate<Object> keep) {
        Map<String, @Nullable Object> components = new LinkedHashMap<>();
        RecordReflection.read(record, components);
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        if (typed) {
            fields.put(TYPE, typeName(record));
        }
        components.forEach((name, value) -> fields.put(typed && name.equals(TYPE) ? "ofType" : name, of(value, keep)));
        return fields;
    }

    private static Map<String, @Nullable Object> entries(Map<?, ?> map, Predicate<Object> keep) {
        Map<String, @Nullable Object> entries = isHashOrdered(map) ? new TreeMap<>() : new LinkedHashMap<>();
        map.forEach((key, value) ->
                entries.put(String.valueOf(key instanceof Enum<?> ? of(key) : key), of(value, keep)));
        return entries;
    }

    private static List<@Nullable Object> items(Collection<?> source, Predicate<Object> keep) {
        boolean sorted = source instanceof Set<?> && isHashOrdered(source);
        List<@Nullable Object> items = new ArrayList<>(source.size());
        source.forEach(item -> items.add(sorted ? of(item) : of(item, keep)));
        if (sorted) {
            items.sort(Comparator.comparing(String::valueOf));
        }
        return items;
    }

    // Set.of and Map.of change their order from one process to the next. TeaVM calls their classes TemplateCollections.
    private static boolean isHashOrdered(Object container) {
        String name = container.getClass().getName();
        return (container instanceof HashMap<?, ?> && !(container instanceof LinkedHashMap<?, ?>))
                || (container instanceof HashSet<?> && !(container instanceof LinkedHashSet<?>))
                || name.startsWith("java.util.ImmutableCollections")
                || name.startsWith("java.util.TemplateCollections");
    }

    private static String typeName(Object value) {
        String simple = value.getClass().getSimpleName();
        StringBuilder name = new StringBuilder(simple.length() + 4);
        for (int i = 0; i < simple.length(); i++) {
            char letter = simple.charAt(i);
            boolean capital = letter >= 'A' && letter <= 'Z';
            name.append(capital && i > 0 ? "-" : "").append(capital ? Character.toLowerCase(letter) : letter);
        }
        return name.toString();
    }

    private static void quote(String text, StringBuilder out) {
        JsonStringEncoder.getInstance().quoteAsString(text, out.append('"'));
        out.append('"');
    }
}
