package io.dungeonsim.ashardalon.internal.bots.candidates;

import io.dungeonsim.ashardalon.internal.state.GameMetric;
import io.dungeonsim.ashardalon.internal.state.MoveCode;
import io.dungeonsim.ashardalon.internal.state.Position;

/** What a bot remembers between decisions: the square that it means to walk to, and the actions taken this turn. */
public final class TurnMemory {
    private int square = MoveCode.NONE;
    private int turn = -1;
    private int actions;

    public void forget() {
        square = MoveCode.NONE;
        turn = -1;
    }

    /** Remembers a candidate's square, and returns its first move. */
    public int adopt(Candidates candidates, int candidate) {
        return adopt(candidates.code(candidate), candidates.square(candidate));
    }

    public int adopt(int code, int nextSquare) {
        square = nextSquare;
        return code;
    }

    /** Returns and forgets the planned square, or returns {@link MoveCode#NONE}. */
    public int takeSquare() {
        int planned = square;
        square = MoveCode.NONE;
        return planned;
    }

    /** Like {@link #takeSquare()}, but returns {@link MoveCode#NONE} if the square is not a legal answer. */
    public int takeSquare(Position position) {
        int planned = takeSquare();
        for (int i = 0; i < position.choice.size() && planned != MoveCode.NONE; i++) {
            if (position.choice.option(i) == planned) {
                return planned;
            }
        }
        return MoveCode.NONE;
    }

    /** Counts a choice of action, and returns how many this turn has had. */
    int countAction(Position position) {
        actions = turn == position.counted(GameMetric.TURNS) ? actions + 1 : 1;
        turn = position.counted(GameMetric.TURNS);
        return actions;
    }
}
