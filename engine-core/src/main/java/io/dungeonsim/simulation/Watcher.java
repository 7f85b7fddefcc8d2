package io.dungeonsim.simulation;

import io.dungeonsim.game.Game;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Listens to the first arm's events on one thread, where a batch counts parts or searches for an event. */
final class Watcher {
    private final Question question;
    private final List<Condition> conditions;
    private final int[] eventsSeen;
    private final Set<String> partsUsed = new LinkedHashSet<>();
    private final Consumer<String> usePart = partsUsed::add;

    Watcher(Question question) {
        this.question = question;
        conditions = question.conditions;
        eventsSeen = new int[conditions.size()];
    }

    Arm.Worker newWorker() {
        Arm arm = question.arms.get(0);
        boolean listens = question.partUsage || conditions.stream().anyMatch(Condition::isAboutEvents);
        return listens && arm instanceof GameArm<?, ?, ?> game ? listeningTo(game) : arm.newWorker();
    }

    void newGame() {
        Arrays.fill(eventsSeen, 0);
        partsUsed.clear();
    }

    void countParts(NameCounts uses) {
        if (!partsUsed.isEmpty()) {
            partsUsed.forEach(uses::count);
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

    private <E> Arm.Worker listeningTo(GameArm<?, ?, E> arm) {
        Game<?, ?, E> game = arm.game();
        return arm.newWorker(event -> {
            if (question.partUsage) {
                game.partsUsed(event, usePart);
            }
            for (int i = 0; i < eventsSeen.length; i++) {
                eventsSeen[i] += conditions.get(i).counts(game, event) ? 1 : 0;
            }
        });
    }
}
