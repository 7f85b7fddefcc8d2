package io.dungeonsim.effect;

import java.util.Arrays;

/**
 * The frames that wait to run, packed in three longs each, with the next on top. A frame's code is the index of an
 * effect, or the complement of the number of a game's step.
 */
final class FrameStack {
    /** The code, with the script above it. */
    private static final int WHAT = 0;
    /** A byte each for self, target and subject, with the amount in the upper half. */
    private static final int ABOUT = 1;

    private static final int PROGRESS = 2;
    private static final int WIDTH = 3;
    private static final int FIRST_CAPACITY = 32;
    private static final int TARGET_SHIFT = 8;
    private static final int SUBJECT_SHIFT = 16;

    private long[] words = new long[FIRST_CAPACITY * WIDTH];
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
        int at = size;
        reserve(at + WIDTH);
        long[] into = words;
        into[at + WHAT] = join(code, script);
        into[at + ABOUT] = about(self, target, subject, amount);
        into[at + PROGRESS] = progress;
        size = at + WIDTH;
    }

    /** Turns the queued frames over, so that the first one queued is on top. */
    void settle() {
        if (size - settled > WIDTH) {
            for (int low = settled, high = size - WIDTH; low < high; low += WIDTH, high -= WIDTH) {
                for (int i = 0; i < WIDTH; i++) {
                    long kept = words[low + i];
                    words[low + i] = words[high + i];
                    words[high + i] = kept;
                }
            }
        }
        settled = size;
    }

    /** Loads the top frame, and returns its code. */
    int peek(Frame frame) {
        int top = size - WIDTH;
        long what = words[top + WHAT];
        long about = words[top + ABOUT];
        frame.progress = words[top + PROGRESS];
        frame.script = upper(what);
        frame.self = (byte) about;
        frame.target = (byte) (about >> TARGET_SHIFT);
        frame.subject = (byte) (about >> SUBJECT_SHIFT);
        frame.amount = upper(about);
        return (int) what;
    }

    int pop(Frame frame) {
        int code = peek(frame);
        size -= WIDTH;
        settled = size;
        return code;
    }

    /** Renames two places as each other. If the second is nowhere, the first is forgotten. */
    void exchange(int one, int other, Effect<?>[] effects) {
        int kept = 0;
        int keptSettled = 0;
        for (int at = 0; at < size; at += WIDTH) {
            long what = words[at + WHAT];
            long about = words[at + ABOUT];
            long progress = words[at + PROGRESS];
            if (progress != 0 && effects[(int) what].progressIsPlaces()) {
                long first = Selector.setOf(one);
                long second = Selector.setOf(other);
                progress = (progress & ~first & ~second)
                        | ((progress & first) == 0 ? 0 : second)
                        | ((progress & second) == 0 ? 0 : first);
                if (progress == 0) {
                    // With no progress the frame would start again, so it is dropped.
                    continue;
                }
            }
            words[kept + WHAT] = what;
            words[kept + ABOUT] = about(
                    exchanged((byte) about, one, other),
                    exchanged((byte) (about >> TARGET_SHIFT), one, other),
                    exchanged((byte) (about >> SUBJECT_SHIFT), one, other),
                    upper(about));
            words[kept + PROGRESS] = progress;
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
        reserve(other.size);
        System.arraycopy(other.words, 0, words, 0, other.size);
        size = other.size;
        settled = other.settled;
    }

    /** Returns how many ints {@link #save} writes. */
    int length() {
        return 2 * size;
    }

    void save(int[] into, int at) {
        for (int i = 0; i < size; i++) {
            into[at + 2 * i] = (int) words[i];
            into[at + 2 * i + 1] = upper(words[i]);
        }
    }

    void load(int[] from, int at, int length) {
        size = length / 2;
        settled = size;
        reserve(size);
        for (int i = 0; i < size; i++) {
            words[i] = join(from[at + 2 * i], from[at + 2 * i + 1]);
        }
    }

    private static long about(int self, int target, int subject, int amount) {
        return join((self & 0xff) | (target & 0xff) << TARGET_SHIFT | (subject & 0xff) << SUBJECT_SHIFT, amount);
    }

    private static long join(int lower, int upper) {
        return (long) upper << Integer.SIZE | (lower & 0xffffffffL);
    }

    private static int upper(long word) {
        return (int) (word >> Integer.SIZE);
    }

    private void reserve(int length) {
        if (length > words.length) {
            words = Arrays.copyOf(words, Math.max(length, 2 * words.length));
        }
    }
}
