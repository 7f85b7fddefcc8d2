package io.dungeonsim.ashardalon.internal.bots;

import io.dungeonsim.ashardalon.internal.state.Code;
import io.dungeonsim.ashardalon.internal.state.Table;
import io.dungeonsim.ashardalon.internal.state.Tally;

/** What a bot remembers between decisions: the square that it means to walk to, and the actions taken this turn. */
public final class TurnMemory {
    private int square = Code.NONE;
    private int turn = -1;
    private int actions;

    public void forget() {
        square = Code.NONE;
        turn = -1;
    }

    /** Remembers a candidate's square, and returns its first move. */
    public int adopt(Candidates candidates, int candidate) {
        return adopt(candidates.code(candidate), candidates.square(candidate));
    }

    int adopt(int code, int nextSquare) {
        square = nextSquare;
        return code;
    }

    /** Returns and forgets the planned square, or returns {@link Code#NONE}. */
    int takeSquare() {
        int planned = square;
        square = Code.NONE;
        return planned;
    }

    /** Like {@link #takeSquare()}, but returns {@link Code#NONE} if the square is not a legal answer. */
    public int takeSquare(Table table) {
        int planned = takeSquare();
        for (int i = 0; i < table.choice.size() && planned != Code.NONE; i++) {
            if (table.choice.option(i) == planned) {
                return planned;
            }
        }
        return Code.NONE;
    }

    /** Counts a choice of action, and returns how many this turn has had. */
    int countAction(Table table) {
        actions = turn == table.counted(Tally.TURNS) ? actions + 1 : 1;
        turn = table.counted(Tally.TURNS);
        return actions;
    }
}
