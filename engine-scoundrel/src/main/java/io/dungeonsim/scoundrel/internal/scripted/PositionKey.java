package io.dungeonsim.scoundrel.internal.scripted;

import java.util.Arrays;

/** A reusable list of the numbers that tell one position from another, for searches. */
public final class PositionKey {
    private int[] numbers = new int[128];
    private int size;

    public void clear() {
        size = 0;
    }

    public PositionKey add(int number) {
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
}
