package io.dungeonsim.app.protocol;

import com.google.common.primitives.Longs;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * The fields of an object from {@link JsonReader}. A field that is null counts as absent. Each accessor throws a {@link
 * BadInputException} that names the field.
 */
public final class Fields {
    private final Map<?, ?> values;

    public Fields(Map<?, ?> values) {
        this.values = values;
    }

    /** Refuses any other field, so that a misspelt one is not silently ignored. */
    public Fields allowOnly(Collection<String> known) {
        for (Object name : values.keySet()) {
            if (!known.contains(name)) {
                throw new BadInputException(Spelling.unknown("field", String.valueOf(name), known));
            }
        }
        return this;
    }

    public Optional<Object> find(String name) {
        return Optional.ofNullable(values.get(name));
    }

    public Object get(String name) {
        return find(name).orElseThrow(() -> error(name, "is missing"));
    }

    public Optional<String> findText(String name) {
        return find(name).map(value -> text(name, value));
    }

    public String text(String name) {
        return text(name, get(name));
    }

    /** Returns a list of strings, which is empty if the field is absent. */
    public List<String> texts(String name) {
        List<String> texts = new ArrayList<>();
        if (find(name).isPresent()) {
            list(name).forEach(item -> texts.add(text(name, item)));
        }
        return texts;
    }

    public List<?> list(String name) {
        if (get(name) instanceof List<?> items) {
            return items;
        }
        throw error(name, "must be an array");
    }

    public boolean flag(String name) {
        if (find(name).orElse(false) instanceof Boolean flag) {
            return flag;
        }
        throw error(name, "must be true or false");
    }

    public OptionalLong findWhole(String name, long min, long max) {
        return find(name).isPresent() ? OptionalLong.of(whole(name, get(name), min, max)) : OptionalLong.empty();
    }

    public int integer(String name, int min, int max, int fallback) {
        return (int) findWhole(name, min, max).orElse(fallback);
    }

    /** Reads a whole number. It may be written as {@code 3.0}, as Godot does, or as a string, as a long seed must be. */
    public static long whole(String name, @Nullable Object value, long min, long max) {
        Long number = null;
        if (value instanceof Long exact) {
            number = exact;
        } else if (value instanceof String digits) {
            number = Longs.tryParse(digits);
        } else if (value instanceof BigDecimal decimal && Math.abs((long) decimal.scale()) < Long.SIZE) {
            number = Longs.tryParse(decimal.stripTrailingZeros().toPlainString());
        }
        if (number == null || number < min || number > max) {
            throw error(name, "must be a whole number from " + min + " to " + max);
        }
        return number;
    }

    public static BadInputException error(String name, String problem) {
        return new BadInputException("\"" + name + "\" " + problem);
    }

    private static String text(String name, @Nullable Object value) {
        if (value instanceof String text) {
            return text;
        }
        throw error(name, "must hold text");
    }
}
