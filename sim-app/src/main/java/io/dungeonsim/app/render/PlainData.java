package io.dungeonsim.app.render;

import com.google.common.base.CaseFormat;
import com.google.common.collect.FluentIterable;
import com.google.common.collect.Iterables;
import io.dungeonsim.input.Spelling;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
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
import org.jspecify.annotations.Nullable;

/** Turns any game's views and events into maps, lists, strings, numbers and flags, by reflection on records. */
final class PlainData {
    private static final String TYPE = "type";

    // Reflection is slow, and a long game has millions of records of a few classes.
    private static final ClassValue<Shape> SHAPES = new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            List<Method> accessors = Arrays.stream(type.getRecordComponents())
                    .map(RecordComponent::getAccessor)
                    .toList();
            accessors.forEach(accessor -> accessor.setAccessible(true));
            return new Shape(typeName(type), isOneOfSeveral(type), accessors);
        }
    };

    private record Shape(String typeName, boolean isOneOfSeveral, List<Method> accessors) {}

    private PlainData() {}

    /** Converts records, enums, collections, arrays, maps and optionals. Anything else gives its text. */
    static @Nullable Object of(@Nullable Object value) {
        if (value instanceof Double || value instanceof Float) {
            double number = ((Number) value).doubleValue();
            return Double.isFinite(number) ? number : null;
        } else if (value == null
                || value instanceof Number
                || value instanceof Boolean
                || value instanceof Json.Lines) {
            return value;
        } else if (value instanceof Json json) {
            return of(json.fields());
        } else if (value instanceof Enum<?> constant) {
            return constant.toString().equals(constant.name()) ? Spelling.fold(constant.name()) : constant.toString();
        } else if (value instanceof Optional<?> optional) {
            return of(optional.orElse(null));
        } else if (value instanceof OptionalInt optional) {
            return optional.isPresent() ? optional.getAsInt() : null;
        } else if (value instanceof OptionalLong optional) {
            return optional.isPresent() ? optional.getAsLong() : null;
        } else if (value instanceof OptionalDouble optional) {
            return optional.isPresent() ? of(optional.getAsDouble()) : null;
        } else if (value instanceof Map<?, ?> map) {
            return entries(map);
        } else if (value instanceof Collection<?> || value instanceof FluentIterable<?>) {
            return items((Iterable<?>) value);
        } else if (value.getClass().isArray()) {
            List<@Nullable Object> items = new ArrayList<>();
            for (int i = 0; i < Array.getLength(value); i++) {
                items.add(of(Array.get(value, i)));
            }
            return items;
        } else if (value instanceof Record record) {
            return components(record, false);
        }
        return value.toString();
    }

    /** Converts an event, which always becomes a map with a {@code type} such as {@code card-drawn}. */
    static Map<String, @Nullable Object> event(Object event) {
        if (event instanceof Record record) {
            return components(record, true);
        }
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        if (event instanceof Enum<?> constant) {
            fields.put(TYPE, Spelling.fold(constant.name()));
        } else {
            fields.put(TYPE, typeName(event.getClass()));
            fields.put("text", event.toString());
        }
        return fields;
    }

    private static Map<String, @Nullable Object> components(Record record, boolean isEvent) {
        Shape shape = SHAPES.get(record.getClass());
        boolean typed = isEvent || shape.isOneOfSeveral();
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        if (typed) {
            fields.put(TYPE, shape.typeName());
        }
        for (Method accessor : shape.accessors()) {
            String name = typed && accessor.getName().equals(TYPE) ? "ofType" : accessor.getName();
            try {
                fields.put(name, of(accessor.invoke(record)));
            } catch (ReflectiveOperationException broken) {
                throw new IllegalStateException("cannot read " + accessor, broken);
            }
        }
        return fields;
    }

    private static Map<String, @Nullable Object> entries(Map<?, ?> map) {
        Map<String, @Nullable Object> entries = isHashOrdered(map) ? new TreeMap<>() : new LinkedHashMap<>();
        map.forEach((key, value) -> entries.put(String.valueOf(key instanceof Enum<?> ? of(key) : key), of(value)));
        return entries;
    }

    // Each item is converted as it is read, so that a long list is never held twice.
    @SuppressWarnings("NullAway") // Guava lets the function return null.
    private static <T> Iterable<@Nullable Object> items(Iterable<T> source) {
        Iterable<@Nullable Object> items = Iterables.transform(source, PlainData::of);
        if (!(source instanceof Set<?> && isHashOrdered(source))) {
            return items;
        }
        List<@Nullable Object> sorted = new ArrayList<>();
        items.forEach(sorted::add);
        sorted.sort(Comparator.comparing(String::valueOf));
        return sorted;
    }

    // Set.of and Map.of change their order from one process to the next.
    private static boolean isHashOrdered(Object container) {
        return (container instanceof HashMap<?, ?> && !(container instanceof LinkedHashMap<?, ?>))
                || (container instanceof HashSet<?> && !(container instanceof LinkedHashSet<?>))
                || container.getClass().getName().startsWith("java.util.ImmutableCollections");
    }

    private static boolean isOneOfSeveral(Class<?> type) {
        for (Class<?> parent : type.getInterfaces()) {
            if (parent.isSealed() && parent.getPermittedSubclasses().length > 1) {
                return true;
            }
        }
        return false;
    }

    private static String typeName(Class<?> type) {
        return CaseFormat.UPPER_CAMEL.to(CaseFormat.LOWER_HYPHEN, type.getSimpleName());
    }
}
