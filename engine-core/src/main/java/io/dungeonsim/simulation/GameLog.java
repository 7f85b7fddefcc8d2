package io.dungeonsim.simulation;

import com.google.common.io.ByteArrayDataInput;
import com.google.common.io.ByteArrayDataOutput;
import io.dungeonsim.game.Outcome;

/** What a tally keeps of one game in a batch {@link Batch#withLogs() with logs}. It is immutable. */
public final class GameLog {
    private static final int ENDINGS = 4;
    private static final int BITS_IN_A_BYTE = 7;
    private static final int MORE_FOLLOWS = 1 << BITS_IN_A_BYTE;

    private final int ending;
    private final int[] moves;

    GameLog(int ending, int[] moves) {
        this.ending = ending;
        this.moves = moves;
    }

    /** Returns the outcome. */
    public Outcome outcome() {
        return Result.outcome(ending);
    }

    /** Returns what the worker gave to {@link Result#logMoves}. It is empty if it gave nothing, or the game crashed. */
    public int[] moves() {
        return moves.clone();
    }

    // A game without moves takes one byte, and so do most moves.
    void write(ByteArrayDataOutput out) {
        writeNumber(out, moves.length * ENDINGS + ending);
        for (int move : moves) {
            writeNumber(out, move);
        }
    }

    static GameLog read(ByteArrayDataInput in) {
        int heading = readNumber(in);
        int[] moves = new int[heading / ENDINGS];
        for (int i = 0; i < moves.length; i++) {
            moves[i] = readNumber(in);
        }
        return new GameLog(heading % ENDINGS, moves);
    }

    private static void writeNumber(ByteArrayDataOutput out, int number) {
        int rest = number;
        for (; rest >>> BITS_IN_A_BYTE != 0; rest >>>= BITS_IN_A_BYTE) {
            out.writeByte(rest | MORE_FOLLOWS);
        }
        out.writeByte(rest);
    }

    private static int readNumber(ByteArrayDataInput in) {
        int number = 0;
        int next = MORE_FOLLOWS;
        for (int shift = 0; next >= MORE_FOLLOWS; shift += BITS_IN_A_BYTE) {
            next = in.readUnsignedByte();
            number |= (next % MORE_FOLLOWS) << shift;
        }
        return number;
    }
}
