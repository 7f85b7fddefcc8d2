package io.dungeonsim.ashardalon.internal.state;

import io.dungeonsim.ashardalon.Question;
import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.game.MoveList;
import java.util.Arrays;

/** The pending decision. An effect offers its answers here, then {@linkplain Position#ask asks}. */
public final class Choice {
    private boolean pending;
    private Question question = Question.ACTION;
    private int seat;
    private int figure;
    private int askerSlot;

    private int[] options = new int[16];
    private int size;

    void copyFrom(Choice other) {
        pending = other.pending;
        question = other.question;
        seat = other.seat;
        figure = other.figure;
        askerSlot = other.askerSlot;
        size = other.size;
        if (options.length < size) {
            options = new int[other.options.length];
        }
        System.arraycopy(other.options, 0, options, 0, size);
    }

    void clear() {
        pending = false;
        size = 0;
    }

    void open(Question asked, int askedSeat, int aboutFigure, int slot) {
        pending = true;
        question = asked;
        seat = askedSeat;
        figure = aboutFigure;
        askerSlot = slot;
    }

    public boolean isPending() {
        return pending;
    }

    public Question question() {
        return question;
    }

    public int seat() {
        return seat;
    }

    /** Returns the figure that is moved, placed or otherwise concerned, or -1. */
    public int figure() {
        return figure;
    }

    int askerSlot() {
        return askerSlot;
    }

    public int size() {
        return size;
    }

    public int option(int index) {
        return options[index];
    }

    public void addTo(MoveList moves) {
        moves.addAll(options, size);
    }

    public void offer(int code) {
        if (size == options.length) {
            options = Arrays.copyOf(options, size * 2);
        }
        options[size++] = code;
    }

    public void offerOnce(int code) {
        for (int i = 0; i < size; i++) {
            if (options[i] == code) {
                return;
            }
        }
        offer(code);
    }

    /** Offers each member of a set of tiles or figures. */
    public void offerAll(MoveCode kind, long set) {
        offerRun(kind.of(0), set);
    }

    public void offerSquares(int tile, int cells) {
        offerRun(MoveCode.SQUARE.of(Squares.of(tile, 0)), cells);
    }

    /** Offers some sides of a tile, given as bits. */
    public void offerEdges(int tile, int sides) {
        offerRun(MoveCode.EDGE.of(tile * Squares.SIDES), sides);
    }

    /** Offers a first code plus each member of a set. */
    private void offerRun(int first, long set) {
        int at = size;
        size += Long.bitCount(set);
        if (size > options.length) {
            options = Arrays.copyOf(options, size * 2);
        }
        int[] into = options;
        for (long rest = set; rest != 0; rest = Bits.rest(rest)) {
            into[at++] = first + Bits.first(rest);
        }
    }
}
