package io.dungeonsim.game;

import java.util.Arrays;
import java.util.Objects;

/** A reusable list of move codes. It allocates only to grow. */
public final class MoveList {
    private int[] codes = new int[64];
    private int size;

    /** Makes an empty list. */
    public MoveList() {}

    /** Replaces the contents with the legal moves of a state that is not over. */
    public void fill(State<?, ?, ?> state) {
        size = 0;
        state.legalMoves(this);
    }

    /** Empties the list. */
    public void clear() {
        size = 0;
    }

    /** Appends a move. */
    public void add(int code) {
        if (size == codes.length) {
            codes = Arrays.copyOf(codes, size * 2);
        }
        codes[size++] = code;
    }

    /** Appends the first {@code count} moves of an array. */
    public void addAll(int[] moves, int count) {
        Objects.checkFromIndexSize(0, count, moves.length);
        if (size + count > codes.length) {
            codes = Arrays.copyOf(codes, Math.max(size + count, codes.length * 2));
        }
        System.arraycopy(moves, 0, codes, size, count);
        size += count;
    }

    /** Appends a move if it is legal. This is faster than an {@code if} where {@code legal} is hard to predict. */
    public void addIf(boolean legal, int code) {
        if (size == codes.length) {
            codes = Arrays.copyOf(codes, size * 2);
        }
        codes[size] = code;
        size += legal ? 1 : 0;
    }

    /**
     * Appends up to four moves whose codes are below 256, without a branch on how many they are.
     *
     * @param packed the codes, one in each byte from the lowest
     */
    public void addPacked(int packed, int count) {
        int at = size;
        if (at + Integer.BYTES > codes.length) {
            codes = Arrays.copyOf(codes, codes.length * 2);
        }
        int[] into = codes;
        into[at] = packed & 0xff;
        into[at + 1] = packed >>> 8 & 0xff;
        into[at + 2] = packed >>> 16 & 0xff;
        into[at + 3] = packed >>> 24;
        size = at + Objects.checkIndex(count, Integer.BYTES + 1);
    }

    /** Returns the number of moves. */
    public int size() {
        return size;
    }

    /** Returns the code at an index. */
    public int get(int index) {
        return codes[Objects.checkIndex(index, size)];
    }

    /** Returns the index of a code, or -1. */
    public int indexOf(int code) {
        for (int i = 0; i < size; i++) {
            if (codes[i] == code) {
                return i;
            }
        }
        return -1;
    }
}
