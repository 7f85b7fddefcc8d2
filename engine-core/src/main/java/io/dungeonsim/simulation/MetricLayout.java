package io.dungeonsim.simulation;

import io.dungeonsim.game.Metric;
import io.dungeonsim.input.BadInputException;
import io.dungeonsim.input.Spelling;
import java.util.ArrayList;
import java.util.List;

/** Maps an arm's metric names to their slots in a {@link Result}, and to the order in which output lists them. */
final class MetricLayout {
    private final List<String> slots;
    private final String[] listed;
    private final int[] slotOfListed;
    private final int scoreSlot;

    MetricLayout(Arm arm) {
        slots = arm.metrics().stream().map(Metric::name).toList();
        List<String> order = new ArrayList<>();
        for (String name : slots) {
            if (order.contains(name)) {
                throw new BadInputException("two metrics are called " + Spelling.quote(name));
            }
            order.add(name.equals(Metric.DECISIONS.name()) ? 0 : order.size(), name);
        }
        listed = order.toArray(new String[0]);
        slotOfListed = new int[listed.length];
        for (int i = 0; i < listed.length; i++) {
            slotOfListed[i] = slots.indexOf(listed[i]);
        }
        scoreSlot = slot(arm.scoreMetric());
    }

    int size() {
        return listed.length;
    }

    List<String> names() {
        return List.of(listed);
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
    int[] slotsIn(MetricLayout other) {
        return slots.stream().mapToInt(other.slots::indexOf).toArray();
    }

    GameRow row(int arm, long seed, Result result) {
        int[] values = new int[result.ending == Result.CRASHED ? 0 : listed.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = result.metrics()[slotOfListed[i]];
        }
        return new GameRow(arm, seed, result.outcome(), result.causeIfAny(), listed, values);
    }
}
