package io.dungeonsim.learning.internal;

import io.dungeonsim.learning.Inputs;
import java.lang.reflect.Array;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns any view into a network's inputs, by hashing the path to each of its fields. A field in a list has two paths:
 * one with its place, and one that all places share. Saved bots depend on every detail here.
 */
public final class ViewEncoder {
    public static final int INPUTS = HashedInputs.SIZE;
    private static final int DEEPEST = 8;
    private static final int PLACES = 32;
    private static final long ABSENT = -1;
    private static final long SIZE = -2;
    private static final long ANY_PLACE = -3;

    private final HashedInputs table = new HashedInputs();
    private int fields;

    /** Replaces the inputs with those of a view, and returns a hash of them. */
    public long encode(@Nullable Object view, Inputs inputs) {
        fields = 0;
        read(view, 0, 0, 0);
        return table.drainTo(inputs);
    }

    /** Returns how many fields the last view had. */
    public int fieldsRead() {
        return fields;
    }

    private void read(@Nullable Object value, long placed, long shared, int depth) {
        if (value instanceof Integer number) {
            number(number, placed, shared);
        } else if (value == null || isWord(value)) {
            word(value == null ? ABSENT : hash(value), placed, shared);
        } else if (value instanceof Number number) {
            number(number.doubleValue(), placed, shared);
        } else if (depth >= DEEPEST) {
            fields++;
        } else if (value instanceof Record) {
            object(value, placed, shared, depth);
        } else if (value instanceof Collection<?> items) {
            collection(items, placed, shared, depth);
        } else if (value instanceof Map<?, ?> map) {
            map(map, placed, shared, depth);
        } else if (value instanceof Optional<?> optional) {
            read(optional.orElse(null), placed, shared, depth + 1);
        } else if (value instanceof OptionalInt optional) {
            read(optional.isPresent() ? optional.getAsInt() : null, placed, shared, depth);
        } else if (value instanceof OptionalLong optional) {
            read(optional.isPresent() ? optional.getAsLong() : null, placed, shared, depth);
        } else if (value instanceof OptionalDouble optional) {
            read(optional.isPresent() ? optional.getAsDouble() : null, placed, shared, depth);
        } else if (value.getClass().isArray()) {
            int length = Array.getLength(value);
            number(length, HashedInputs.path(placed, SIZE), HashedInputs.path(shared, SIZE));
            for (int i = 0; i < length; i++) {
                item(Array.get(value, i), i, placed, shared, depth);
            }
        } else {
            object(value, placed, shared, depth);
        }
    }

    private void object(Object value, long placed, long shared, int depth) {
        ObjectFields type = ObjectFields.of(value.getClass());
        // What a card's numbers mean depends on its kind, so the kind is part of their paths.
        long kind = depth > 0 && type.kindField() >= 0 ? hash(type.get(value, type.kindField())) : 0;
        if (type.size() == 0) {
            word(type.hashOfOpaque(value), placed, shared);
        }
        for (int i = 0; i < type.size(); i++) {
            long name = HashedInputs.path(type.name(i), i == type.kindField() ? 0 : kind);
            read(type.get(value, i), HashedInputs.path(placed, name), HashedInputs.path(shared, name), depth + 1);
        }
    }

    private void collection(Collection<?> items, long placed, long shared, int depth) {
        number(items.size(), HashedInputs.path(placed, SIZE), HashedInputs.path(shared, SIZE));
        // A set's order may differ from run to run.
        boolean ordered = items instanceof List || !(items instanceof Set);
        int place = 0;
        for (Object item : items) {
            item(item, ordered ? place++ : PLACES, placed, shared, depth);
        }
    }

    private void item(@Nullable Object item, int place, long placed, long shared, int depth) {
        long own = HashedInputs.path(placed, place < PLACES ? place : ANY_PLACE);
        read(item, own, HashedInputs.path(shared, ANY_PLACE), depth + 1);
    }

    private void map(Map<?, ?> map, long placed, long shared, int depth) {
        number(map.size(), HashedInputs.path(placed, SIZE), HashedInputs.path(shared, SIZE));
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            long own = HashedInputs.path(placed, keyHash(entry.getKey(), depth));
            read(entry.getValue(), own, HashedInputs.path(shared, ANY_PLACE), depth + 1);
        }
    }

    private void number(double value, long placed, long shared) {
        fields++;
        table.addNumber(placed, value);
        if (shared != placed) {
            table.addNumber(shared, value);
        }
    }

    private void word(long word, long placed, long shared) {
        fields++;
        table.addWord(placed, word);
        if (shared != placed) {
            table.addWord(shared, word);
        }
    }

    private static boolean isWord(Object value) {
        return value instanceof Enum
                || value instanceof Boolean
                || value instanceof String
                || value instanceof Character;
    }

    // An enum's own hash code differs from run to run.
    private static long hash(@Nullable Object word) {
        return word instanceof Enum<?> constant ? constant.name().hashCode() : word == null ? ABSENT : word.hashCode();
    }

    private static long keyHash(@Nullable Object key, int depth) {
        if (key == null || isWord(key)) {
            return hash(key);
        }
        if (key instanceof Number number) {
            return Double.doubleToLongBits(number.doubleValue());
        }
        long hash = 0;
        if (key instanceof Record && depth < DEEPEST) {
            ObjectFields type = ObjectFields.of(key.getClass());
            for (int i = 0; i < type.size(); i++) {
                hash = HashedInputs.path(hash, keyHash(type.get(key, i), depth + 1));
            }
        }
        return hash;
    }
}
