package io.dungeonsim.learning;

import io.dungeonsim.chance.Rng;
import io.dungeonsim.learning.Experience.Entry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Keeps the latest {@linkplain Experience#example examples}, so that they can be learnt again in a random order. */
final class RecentExamples {
    /** An example, with a copy of its inputs. */
    record Example(Inputs inputs, Entry entry) {}

    private final int capacity;
    private final List<Example> examples = new ArrayList<>();
    private final Rng random = new Rng(1);
    private int oldest;

    RecentExamples(int capacity) {
        this.capacity = capacity;
    }

    /** Adds a game's examples in place of the oldest, and returns how many it had. */
    int addAll(Experience game) {
        int added = 0;
        for (int i = 0; i < game.entries(); i++) {
            if (game.entry(i).kind == Experience.Kind.EXAMPLE) {
                add(copy(game.inputs, game.entry(i)));
                added++;
            }
        }
        return added;
    }

    Example pick() {
        return random.pick(examples);
    }

    private void add(Example example) {
        if (examples.size() < capacity) {
            examples.add(example);
        } else {
            examples.set(oldest, example);
            oldest = (oldest + 1) % capacity;
        }
    }

    private static Example copy(Inputs all, Entry original) {
        Inputs inputs = new Inputs();
        inputs.indices = Arrays.copyOfRange(all.indices, original.from, original.to);
        inputs.values = Arrays.copyOfRange(all.values, original.from, original.to);
        inputs.size = original.to - original.from;
        Entry entry = new Entry();
        entry.to = inputs.size;
        entry.output = original.output;
        entry.value = original.value;
        return new Example(inputs, entry);
    }
}
