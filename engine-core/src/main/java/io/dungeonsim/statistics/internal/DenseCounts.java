package io.dungeonsim.statistics.internal;

import com.google.common.io.ByteArrayDataInput;
import com.google.common.io.ByteArrayDataOutput;
import java.util.Arrays;

/** Counts integer keys in an array that grows to span the keys seen, up to a limit. */
final class DenseCounts {
    private static final int SLACK = 8;

    private final int limit;
    private long[] counts = new long[0];
    private int first;

    interface Visitor {
        void visit(int key, long count);
    }

    /** Takes keys from {@code -limit} to {@code limit}. */
    DenseCounts(int limit) {
        this.limit = limit;
    }

    /** Counts a key if it is in the window already. */
    boolean tryCount(int key) {
        int index = key - first;
        long[] window = counts;
        if (index >= 0 && index < window.length) {
            window[index]++;
            return true;
        }
        return false;
    }

    void add(int key, long count) {
        if (key < first || key >= first + counts.length) {
            widen(key, key, SLACK + counts.length / 2);
        }
        counts[key - first] += count;
    }

    void addAll(DenseCounts other) {
        if (other.counts.length > 0) {
            widen(other.first, other.first + other.counts.length - 1, 0);
            other.forEach(this::add);
        }
    }

    /** Visits the keys that were counted, in rising order. */
    void forEach(Visitor visitor) {
        for (int i = 0; i < counts.length; i++) {
            if (counts[i] != 0) {
                visitor.visit(first + i, counts[i]);
            }
        }
    }

    void write(ByteArrayDataOutput out) {
        out.writeInt((int) Arrays.stream(counts).filter(count -> count != 0).count());
        forEach((key, count) -> {
            out.writeShort(key);
            out.writeLong(count);
        });
    }

    void read(ByteArrayDataInput in) {
        for (int left = in.readInt(); left > 0; left--) {
            add(in.readShort(), in.readLong());
        }
    }

    private void widen(int least, int greatest, int slack) {
        boolean empty = counts.length == 0;
        int last = first + counts.length - 1;
        int from = empty || least < first ? Math.max(-limit, least - slack) : first;
        int to = empty || greatest > last ? Math.min(limit, greatest + slack) : last;
        if (from != first || to != last) {
            long[] wider = new long[to - from + 1];
            System.arraycopy(counts, 0, wider, empty ? 0 : first - from, counts.length);
            counts = wider;
            first = from;
        }
    }
}
