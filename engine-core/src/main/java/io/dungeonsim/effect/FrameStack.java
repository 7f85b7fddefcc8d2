package io.dungeonsim.effect;

import java.util.Arrays;
import java.util.List;

/**
 * The frames that wait to run, as plain ints, with the next on top. A frame's code is the index of an effect, or the
 * complement of the number of a game's step.
 */
final class FrameStack {
    private static final int CODE = 0;
    private static final int SCRIPT = 1;
    private static final int SELF = 2;
    private static final int TARGET = 3;
    private static final int SUBJECT = 4;
    private static final int AMOUNT = 5;
    private static final int PROGRESS_LOW = 6;
    private static final int PROGRESS_HIGH = 7;
    private static final int WIDTH = 8;
    private static final int FIRST_CAPACITY = 32;

    private int[] ints = new int[FIRST_CAPACITY * WIDTH];
    private int size;
    /** The frames from here up were queued in the order they should run, so they must still be reversed. */
    private int settled;

    int frames() {
        return size / WIDTH;
    }

    boolean isEmpty() {
        return size == 0;
    }

    void clear() {
        size = 0;
        settled = 0;
    }

    void queue(int code, int script, int self, int target, int subject, int amount, long progress) {
        reserve(size + WIDTH);
        ints[size + CODE] = code;
        ints[size + SCRIPT] = script;
        ints[size + SELF] = self;
        ints[size + TARGET] = target;
        ints[size + SUBJECT] = subject;
        ints[size + AMOUNT] = amount;
        ints[size + PROGRESS_LOW] = (int) progress;
        ints[size + PROGRESS_HIGH] = (int) (progress >>> Integer.SIZE);
        size += WIDTH;
    }

    /** Turns the queued frames over, so that the first one queued is on top. */
    void settle() {
        for (int low = settled, high = size - WIDTH; low < high; low += WIDTH, high -= WIDTH) {
            for (int i = 0; i < WIDTH; i++) {
                int kept = ints[low + i];
                ints[low + i] = ints[high + i];
                ints[high + i] = kept;
            }
        }
        settled = size;
    }

    /** Loads the top frame, and returns its code. */
    int peek(Frame frame) {
        int top = size - WIDTH;
        frame.script = ints[top + SCRIPT];
        frame.self = ints[top + SELF];
        frame.target = ints[top + TARGET];
        frame.subject = ints[top + SUBJECT];
        frame.amount = ints[top + AMOUNT];
        frame.progress = progress(top);
        return ints[top + CODE];
    }

    int pop(Frame frame) {
        int code = peek(frame);
        size -= WIDTH;
        settled = size;
        return code;
    }

    /** Renames two places as each other. If the second is nowhere, the first is forgotten. */
    void exchange(int one, int other, List<? extends Effect<?>> effects) {
        int kept = 0;
        int keptSettled = 0;
        for (int at = 0; at < size; at += WIDTH) {
            for (int field = at + SELF; field <= at + SUBJECT; field++) {
                ints[field] = exchanged(ints[field], one, other);
            }
            long places = progress(at);
            if (places != 0 && effects.get(ints[at + CODE]).progressIsPlaces()) {
                long first = Selector.setOf(one);
                long second = Selector.setOf(other);
                places = (places & ~first & ~second)
                        | ((places & first) == 0 ? 0 : second)
                        | ((places & second) == 0 ? 0 : first);
                if (places == 0) {
                    // With no progress the frame would start again, so it is dropped.
                    continue;
                }
                ints[at + PROGRESS_LOW] = (int) places;
                ints[at + PROGRESS_HIGH] = (int) (places >>> Integer.SIZE);
            }
            System.arraycopy(ints, at, ints, kept, WIDTH);
            kept += WIDTH;
            keptSettled = at < settled ? kept : keptSettled;
        }
        size = kept;
        settled = keptSettled;
    }

    static int exchanged(int place, int one, int other) {
        return place == Frame.NOWHERE ? place : place == one ? other : place == other ? one : place;
    }

    void copyFrom(FrameStack other) {
        load(other.ints, 0, other.size);
        settled = other.settled;
    }

    int length() {
        return size;
    }

    void save(int[] into, int at) {
        System.arraycopy(ints, 0, into, at, size);
    }

    void load(int[] from, int at, int length) {
        reserve(length);
        System.arraycopy(from, at, ints, 0, length);
        size = length;
        settled = length;
    }

    private long progress(int at) {
        return (long) ints[at + PROGRESS_HIGH] << Integer.SIZE | (ints[at + PROGRESS_LOW] & 0xffffffffL);
    }

    private void reserve(int length) {
        if (length > ints.length) {
            ints = Arrays.copyOf(ints, Math.max(length, 2 * ints.length));
        }
    }
}
