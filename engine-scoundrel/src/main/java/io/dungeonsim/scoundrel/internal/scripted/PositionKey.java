package io.dungeonsim.scoundrel.internal.scripted;

import java.util.Arrays;
import java.util.Set;

/** A reusable list of the numbers that tell one position from another, for searches. */
public final class PositionKey {
    private int[] numbers = new int[128];
    private int size;

    public void clear() {
        size = 0;
    }

    PositionKey add(int number) {
        if (size == numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * size);
        }
        numbers[size++] = number;
        return this;
    }

    /** Returns a hash of the numbers and of one more. */
    public long hash(long extra) {
        long hash = extra;
        for (int i = 0; i < size; i++) {
            hash = Long.rotateLeft((hash + numbers[i]) * 0x9e3779b97f4a7c15L, 29);
        }
        return hash;
    }

    /** Returns the numbers in a short form that is equal only if they are. */
    public String exact() {
        StringBuilder text = new StringBuilder(2 * size);
        for (int i = 0; i < size; i++) {
            // Seven bits to a character, with the eighth set where more follow.
            int rest = numbers[i];
            for (; rest >>> 7 != 0; rest >>>= 7) {
                text.append((char) ((rest & 0x7f) | 0x80));
            }
            text.append((char) rest);
        }
        return text.toString();
    }

    /** Adds what the player can see that decides how play goes on, apart from the deck and the numbers of rooms and flees. */
    public void addVisible(ScriptedState state) {
        add(state.hp).add(state.maxHp).add(state.limit).add(state.potionsLeft).add(state.dungeon);
        add((state.canFlee ? 1 : 0) | (state.paused ? 2 : 0) | (state.fleesInARow > 0 ? 4 : 0));
        state.table.writeTo(this);
        for (int counter = 0; counter < state.rules.counters; counter++) {
            add(state.runner.counter(counter));
        }
        add(state.runner.isAsking() ? 1 : 0);
        if (state.runner.isAsking()) {
            add(state.move)
                    .add(state.playedValue)
                    .add(state.blocked)
                    .add((state.fromPack ? 1 : 0) | (state.attacking ? 2 : 0) | (state.dying ? 4 : 0));
            for (int number : state.runner.save()) {
                add(number);
            }
        }
    }

    /** Adds all that decides how play goes on. Two states of one seed with equal keys go on alike. */
    public void addAll(ScriptedState state) {
        Set<String> reads = state.rules.usage.reads();
        add(state.rules.switches.fleeShuffled || reads.contains("flees") ? state.flees : 0);
        add(reads.contains("room") ? state.rooms : 0).add(state.runner.draws());
        state.deck.writeTo(this);
        addVisible(state);
    }
}
