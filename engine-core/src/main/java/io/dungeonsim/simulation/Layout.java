package io.dungeonsim.simulation;

import io.dungeonsim.game.Metric;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import java.util.ArrayList;
import java.util.List;

/** Where an arm's metrics lie in its results, and the order in which output lists them. */
final class Layout {
    private final List<String> slots;
    private final String[] shown;
    private final int[] slotOfShown;
    private final int scoreSlot;

    Layout(Arm arm) {
        slots = arm.metrics().stream().map(Metric::name).toList();
        List<String> order = new ArrayList<>();
        for (String name : slots) {
            if (order.contains(name)) {
                throw new BadInputException("two metrics are called " + Spelling.quote(name));
            }
            order.add(name.equals(Metric.DECISIONS.name()) ? 0 : order.size(), name);
        }
        shown = order.toArray(new String[0]);
        slotOfShown = new int[shown.length];
        for (int i = 0; i < shown.length; i++) {
            slotOfShown[i] = slots.indexOf(shown[i]);
        }
        scoreSlot = slot(arm.scoreMetric());
    }

    int size() {
        return shown.length;
    }

    List<String> names() {
        return List.of(shown);
    }

    int scoreSlot() {
        return scoreSlot;
    }

    int slot(String name) {
        for (int slot = 0; slot < slots.size(); slot++) {
            if (Spelling.same(slots.get(slot), name)) {
                return slot;
            }
        }
        throw new BadInputException(Spelling.unknown("metric", name, names()));
    }

    /** Returns, for each slot, the slot of the same metric in another layout, or -1. */
    int[] slotsIn(Layout other) {
        return slots.stream().mapToInt(other.slots::indexOf).toArray();
    }

    GameRow row(int arm, long seed, Result result) {
        int[] values = new int[result.ending == Result.CRASHED ? 0 : shown.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = result.metrics()[slotOfShown[i]];
        }
        return new GameRow(arm, seed, result.outcome(), result.causeIfAny(), shown, values);
    }
}
