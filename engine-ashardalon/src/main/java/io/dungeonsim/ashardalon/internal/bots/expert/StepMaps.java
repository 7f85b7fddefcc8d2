package io.dungeonsim.ashardalon.internal.bots.expert;

import io.dungeonsim.ashardalon.internal.board.Bits;
import io.dungeonsim.ashardalon.internal.board.Board;
import io.dungeonsim.ashardalon.internal.board.CellSet;
import io.dungeonsim.ashardalon.internal.board.FloodFill;
import io.dungeonsim.ashardalon.internal.board.Squares;
import io.dungeonsim.ashardalon.internal.state.CompiledRules;
import io.dungeonsim.ashardalon.internal.state.Position;
import java.util.Arrays;

/** The steps from every square to the nearest of some cells, past figures but not walls. The latest maps are kept. */
final class StepMaps {
    static final int UNREACHABLE = 99;

    private static final int KEPT = 8;

    private final CellSet targets;
    private final char[] measured;
    private final byte[][] maps;
    private final long[] keys = new long[KEPT];

    private long boardKey;
    private int oldest;

    StepMaps(CompiledRules rules) {
        int capacity = rules.tileCapacity;
        targets = new CellSet(capacity);
        measured = new char[capacity];
        maps = new byte[KEPT][capacity * Squares.CELLS];
    }

    /** Starts on a position's board. */
    void open(Board board) {
        long key = board.count();
        for (int tile = 0; tile < board.count(); tile++) {
            key = mix(
                    key, (long) board.floor(tile) << 16 | (board.column(tile) & 0xff) << 8 | (board.row(tile) & 0xff));
        }
        boardKey = key;
    }

    /** Adds cells to the targets of the next map. */
    void addTarget(int tile, int cells) {
        targets.add(tile, cells);
    }

    /** Returns the steps by square, and forgets the targets. The array is good for the next few calls. */
    byte[] toTargets(Position position) {
        long key = boardKey;
        for (long rest = targets.tiles(); rest != 0; rest = Bits.rest(rest)) {
            key = mix(key, (long) Bits.first(rest) << 16 | targets.cells(Bits.first(rest)));
        }
        int slot = 0;
        while (slot < KEPT && keys[slot] != key) {
            slot++;
        }
        if (slot == KEPT) {
            slot = oldest;
            oldest = (oldest + 1) % KEPT;
            keys[slot] = key;
            flood(position, maps[slot]);
        }
        targets.clear();
        return maps[slot];
    }

    private static long mix(long key, long value) {
        long mixed = (key ^ value) * 0x9e3779b97f4a7c15L;
        return mixed ^ mixed >>> 29;
    }

    private void flood(Position position, byte[] steps) {
        FloodFill reach = position.reach.clear().from(targets);
        Arrays.fill(steps, (byte) UNREACHABLE);
        Arrays.fill(measured, (char) 0);
        int step = 0;
        do {
            for (long rest = reach.tiles(); rest != 0; rest = Bits.rest(rest)) {
                int tile = Bits.first(rest);
                for (long found = reach.cells(tile) & ~measured[tile]; found != 0; found = Bits.rest(found)) {
                    steps[Squares.of(tile, Bits.first(found))] = (byte) step;
                }
                measured[tile] = (char) reach.cells(tile);
            }
        } while (++step < UNREACHABLE && reach.step(position.settings.diagonalAcrossTiles(), null));
    }
}
