package io.dungeonsim.app.environment;

import io.dungeonsim.game.Encoding;
import io.dungeonsim.json.JsonForm;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.ObjDoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The encoding of a game that has none of its own. Each number in the view's JSON has a column, and so has each value
 * of a word. What a survey did not meet is hashed into spare columns.
 */
final class FieldEncoding<M, V> implements Encoding<M, V> {
    private static final int MOST_COLUMNS = 1024;
    private static final int SPARE_COLUMNS = 32;
    private static final int MOST_WORDS = 64;
    private static final int MOST_LETTERS = 256;

    private final List<String> names = new ArrayList<>();
    private final Map<String, Integer> columns = new HashMap<>();
    // A text with many values, such as a board drawn as a string, is read letter by letter.
    private final Set<String> spelt = new HashSet<>();

    FieldEncoding(List<Survey.Position<M, V>> survey) {
        Map<String, Set<String>> words = new HashMap<>();
        for (Survey.Position<M, V> position : survey) {
            walk("view", JsonForm.of(position.view()), (path, number) -> {}, (path, word) -> {
                Set<String> seen = words.computeIfAbsent(path, key -> new HashSet<>());
                if (!spelt.contains(path) && seen.add(word) && seen.size() > MOST_WORDS) {
                    spelt.add(path);
                }
            });
        }
        Map<String, Integer> counts = new HashMap<>();
        survey.forEach(position -> read(position.view(), (name, value) -> counts.merge(name, 1, Integer::sum)));
        names.addAll(Survey.commonest(counts, MOST_COLUMNS));
        names.forEach(name -> columns.put(name, columns.size()));
        for (int i = 0; i < SPARE_COLUMNS; i++) {
            names.add("other." + i);
        }
    }

    @Override
    public List<String> observationNames() {
        return List.copyOf(names);
    }

    @Override
    public void observe(V view, float[] values) {
        read(view, (name, value) -> {
            int column = columns.getOrDefault(name, columns.size() + Math.floorMod(name.hashCode(), SPARE_COLUMNS));
            values[column] = (float) Math.max(Integer.MIN_VALUE, Math.min(values[column] + value, Integer.MAX_VALUE));
        });
    }

    @Override
    public List<String> actionNames() {
        return List.of();
    }

    @Override
    public int action(V view, M move) {
        return NO_ACTION;
    }

    private void read(V view, ObjDoubleConsumer<String> numbers) {
        walk("view", JsonForm.of(view), numbers, (path, word) -> {
            if (!spelt.contains(path)) {
                numbers.accept(path + "=" + word, 1);
                return;
            }
            for (int i = 0; i < Math.min(word.length(), MOST_LETTERS); i++) {
                numbers.accept(path + "." + i + "=" + word.charAt(i), 1);
            }
        });
    }

    private static void walk(
            String path, @Nullable Object value, ObjDoubleConsumer<String> numbers, BiConsumer<String, String> words) {
        if (value instanceof Number number) {
            numbers.accept(path, number.doubleValue());
        } else if (value instanceof Boolean flag) {
            numbers.accept(path, flag ? 1 : 0);
        } else if (value instanceof Map<?, ?> fields) {
            fields.forEach((name, field) -> walk(path + "." + name, field, numbers, words));
        } else if (value instanceof List<?> items) {
            numbers.accept(path + ".size", items.size());
            for (int i = 0; i < items.size(); i++) {
                walk(path + "." + i, items.get(i), numbers, words);
            }
        } else if (value != null) {
            words.accept(path, value.toString());
        }
    }
}
