package io.dungeonsim.simulation;

import io.dungeonsim.game.Game;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Counts the events of the first arm's current game, for a batch that counts parts or searches for an event. */
final class EventCounter {
    private final BatchSpec spec;
    private final List<Condition> conditions;
    private final int[] eventsSeen;
    private final Set<String> partKeys = new LinkedHashSet<>();
    private final Consumer<String> usePart = this::addUse;
    private final Consumer<String> drawPart = this::addDraw;

    EventCounter(BatchSpec spec) {
        this.spec = spec;
        conditions = spec.conditions;
        eventsSeen = new int[conditions.size()];
    }

    Arm.Worker newWorker() {
        Arm arm = spec.arms.get(0);
        boolean listens = spec.partUsage || conditions.stream().anyMatch(Condition::isAboutEvents);
        return listens && arm instanceof EventArm<?, ?> game ? listeningTo(game) : arm.newWorker();
    }

    void newGame() {
        Arrays.fill(eventsSeen, 0);
        partKeys.clear();
    }

    void countParts(NameCounts uses) {
        if (spec.partUsage) {
            uses.count(PartKeys.DRAWS_COUNTED);
            partKeys.forEach(uses::count);
        }
    }

    boolean matches(Result result) {
        for (int i = 0; i < eventsSeen.length; i++) {
            if (!conditions.get(i).holds(result, eventsSeen[i])) {
                return false;
            }
        }
        return true;
    }

    private void addUse(String id) {
        partKeys.add(id);
        partKeys.add(PartKeys.drawn(id));
    }

    private void addDraw(String id) {
        partKeys.add(PartKeys.drawn(id));
        partKeys.add(PartKeys.DRAW_REPORTED);
    }

    private Arm.Worker listeningTo(EventArm<?, ?> arm) {
        Game<?, ?, Object> game = EventPattern.hearing(arm.game());
        return arm.newWorker(event -> {
            if (spec.partUsage) {
                game.partsUsed(event, usePart);
                game.partsDrawn(event, drawPart);
            }
            for (int i = 0; i < eventsSeen.length; i++) {
                eventsSeen[i] += conditions.get(i).counts(game, event) ? 1 : 0;
            }
        });
    }
}
